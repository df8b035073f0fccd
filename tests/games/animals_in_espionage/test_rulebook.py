"""The rulebook of Animals in Espionage agrees with its rules."""

import pytest

from spytui.games.catalog import CATALOG
from spytui.reference.answers import answer
from spytui.reference.book import Book
from spytui.reference.layout import as_text
from spytui.rules.animals_in_espionage.cards import labels
from tests.rules.animals_in_espionage.scenes import FIRST_HAND, at_the_guess, draws, scene

GAME_ID = "animals-in-espionage"


def text_of(topic):
    spec = next(spec for spec in CATALOG if spec.id == GAME_ID)
    return " ".join(Book(spec).entry(topic).body.split())


def test_the_example_round_is_worth_what_it_says():
    split = "1 split fox3 monkey1 / lion2 owl1"
    game = scene(*draws(1, FIRST_HAND), split, "2 add right", "2 take right")
    ada, bo = (game.view(seat).position.score(seat) for seat in (1, 2))
    table, text = game.view(None).position.rounds[0], text_of("example-round")
    assert f"{labels(table.left)} on the left; {labels(table.right)} on the right" in text
    assert f"adds {table.added.label} to the {table.added_to} pile" in text
    assert f"{ada.total} to Ada: {ada.identity} for her identity and {ada.spy} for her spy" in text
    assert f"{bo.total} to Bo: {bo.identity} for his identity, {bo.spy} for his spy" in text
    assert f"{bo.double} for the double agent" in text


def test_the_example_count_ends_as_it_says():
    game = at_the_guess()
    game.play(1, "guess lion 1")
    game.play(2, "guess owl 1")
    ada, bo = (game.view(None).position.score(seat) for seat in (1, 2))
    text = text_of("example-count")
    assert f"| Identity, in own pile | {ada.identity} | {bo.identity} |" in text
    assert f"| Spy, in the other's pile | {ada.spy} | {bo.spy} |" in text
    assert f"| Double agent, in own pile | {ada.double} | {bo.double} |" in text
    assert f"| Wager | {ada.guess:+} | {bo.guess:+} |" in text
    assert f"| Total | {ada.total} | {bo.total} |" in text
    assert game.outcome.winners == (2,)
    assert f"Bo wins on double-agent points, {bo.double} to {ada.double}." in text


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("animals tie", "Ties"),
        ("walrus", "Walrus"),
        ("animals mole", "Mole"),
        ("animals fox", "Fox"),
    ],
)
def test_a_plain_word_finds_its_own_entry(words, title):
    first = as_text(answer(CATALOG, words.split(), False, 78).rows[:1], styled=False)
    assert first.split()[0] == title
