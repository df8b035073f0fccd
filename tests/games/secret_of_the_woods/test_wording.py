"""What Secret of the Woods asks and notes."""

from spytui.games.secret_of_the_woods.wording import WORDING
from spytui.games.secret_of_the_woods.wording.prompts import PLAYING, Spot
from spytui.plain.speech import say_grid
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING
from spytui.rules.secret_of_the_woods.cards import Card
from tests.games.walking import SHORT, text_of
from tests.rules.secret_of_the_woods.scenes import play, scene


def test_a_kind_has_one_digit_whether_it_is_used_or_played():
    view, names = scene("hare", "").view(1), Names(SHORT[:2], 1)
    uses = {choice.target: choice.key for choice in WORDING.prompt(view, names, None).choices}
    plays = WORDING.prompt(view, names, PLAYING).choices
    assert [play.key for play in plays] == [uses[Spot.USE, play.target[1]] for play in plays]


def test_the_question_about_your_own_secret_is_a_sentence():
    view = play(scene("bird", ""), "1 use bird 1").view(1)
    assert WORDING.prompt(view, Names(SHORT[:2], 1), None).question.startswith("Your secret is")


def test_a_look_starts_on_a_secret_that_you_do_not_know():
    view = scene("bug", "").view(1)
    assert WORDING.prompt(view, Names(SHORT[:2], 1), Card.BUG).cursor == (Spot.SECRET, 2)


def choice_of(game, target, draft=None, seat=1):
    prompt = WORDING.prompt(game.view(seat), Names(SHORT[: game.seats], seat), draft)
    return next(choice for choice in prompt.choices if choice.target == target)


def test_a_play_says_what_it_would_change():
    detail = choice_of(scene("hare", ""), (Spot.HAND, Card.HARE)).detail
    assert "A Fox then scores 2, not 1. Your secret is then worth 4, not 2." in detail


def test_the_ending_breaks_the_score_down():
    game = play(scene("fox", "hare", deck="bug"), "1 use fox", "1 use fox", "* night bug")
    score, secrets = WORDING.ending(game.view(ALL_SEEING), Names(SHORT[:2], 1))
    assert next(say_grid(score)) == "You: in play 2, secret +2, total 4."
    assert secrets[0].lines[0] == "A secret Mice: 2 for 1 card."


def test_the_notes_say_which_parts_of_the_cards_are_ours():
    notes = text_of(WORDING.notes(scene("", "").view(1), Names(SHORT[:2], 1)))
    assert "House rules:\nCounting in all areas" in notes
