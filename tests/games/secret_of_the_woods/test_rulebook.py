"""The book's examples, played by the rules, and the entries that `r` opens."""

import pytest

from spytui.games.catalog import CATALOG
from spytui.games.secret_of_the_woods.wording import WORDING
from spytui.reference.answers import answer
from spytui.reference.book import Book
from spytui.reference.layout import as_text
from spytui.rules.names import Names
from spytui.rules.secret_of_the_woods.cards import Card, secret_score
from tests.rules.secret_of_the_woods.scenes import play, scene, seen

WOODS = next(game for game in CATALOG if game.id == "secret-of-the-woods")


def text(topic):
    return Book(WOODS).entry(topic).body


def test_the_example_turns_go_as_told():
    game = scene("hare", "hare hare plant", deck="bird " * 5 + "bug " * 5)
    told = text("example")
    assert f"The deck has {seen(game, None).deck} cards" in told
    after = seen(play(game, "1 play fox", "1 use fox", "* night bug"), None)
    assert f"and scores {after.player(1).points}. She" in told
    assert f"night leaves {after.deck} cards" in told
    after = seen(play(game, "2 use hare", "2 draw", "* draw 2 bird"), None)
    assert f"Hare and scores {after.player(2).points}," in told
    assert f"That leaves {after.deck} cards" in told


def test_the_example_scores_add_up_as_told():
    game = scene("fox hare hare bug", "hare hare hare plant", deck="bird")
    game.state.points.update({1: 12, 2: 15})
    outcome = play(game, "1 draw", "* draw 1 bird").state.outcome()
    (ann, ben), area, told = outcome.scores, game.state.areas[2], text("example-scoring")
    assert f"Mice add {ann - 12}, for {ann}." in told
    assert f"Fox adds {ben - 15}, for {ben}:" in told
    assert outcome.winners == (2,)
    assert f"Ben {secret_score(Card.BIRD, area)} for his {len(set(area))} kinds" in told
    assert f"secret Bug {secret_score(Card.BUG, area)}." in told


@pytest.mark.parametrize(("words", "title"), [("woods brid", "Bird"), ("fox", "Fox")])
def test_a_cards_name_finds_it_first(words, title):
    first = answer(CATALOG, words.split(), False, 200).rows[0]
    assert as_text([first], styled=False).startswith(title)


@pytest.mark.parametrize(
    ("steps", "topic"),
    [
        ((), "turn"),
        (("1 use bug 2",), "bug"),
        (("1 use bird 2",), "bird"),
        (("1 use mice", "* top fox"), "mice"),
    ],
)
def test_each_step_opens_its_own_entry(steps, topic):
    game = play(scene("bug bird mice", ""), *steps)
    assert WORDING.topic(seen(game, 1), None) == topic


def test_a_card_that_cannot_be_used_still_opens_its_entry():
    prompt = WORDING.prompt(scene("", "").view(1), Names(("Ann", "Ben"), 1), None)
    assert {choice.topic for choice in prompt.choices if choice.refusal} == set(Card)
