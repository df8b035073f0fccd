"""What Spy 'n Battle says before a choice, and of captures."""

from spytui.games.spy_n_battle.lines import LINES
from spytui.games.spy_n_battle.wording import WORDING
from spytui.games.spy_n_battle.wording.drafts import Placing, Step
from spytui.plain.speech import say_grid
from spytui.rules.names import Names
from spytui.rules.spy_n_battle.cards import Loss
from spytui.rules.spy_n_battle.grid import NAMED
from tests.games.walking import SHORT, text_of
from tests.rules.spy_n_battle.scenes import CAST, play, scene

ADA = Names(CAST[:2], 1)


BREWING = "d5:A3 e5:A3 f5:B10"


def test_a_cards_odds_count_the_rivals_unseen_cards():
    # Seven beats all but the two tens of sixteen cards.
    choice = choice_of(scene(BREWING), ("hand", 1), Placing(NAMED["g5"]))
    assert "A battle follows in row 5 (88% you win)." in choice.detail


def test_an_attack_shows_what_it_would_beat():
    choice = choice_of(play(scene("e5:A6 f5:# f6:B3"), "place e6 6"), "f6", Step.ATTACK)
    assert "your 6 beats 8, ties with 6 and loses to 2." in choice.detail


def test_a_dummy_says_which_cards_it_would_part():
    choice = choice_of(scene("e5:A6 e6:A6 f6:B3 g6:B3 g5:B6"), "f5", Step.DUMMY)
    assert "A dummy on f5 parts the cards in row 5." in choice.detail


def test_the_cursor_goes_to_stop_once_peeking_can_show_nothing_new():
    view = play(scene("e5:A6 f5:B3"), "place d5 6", "peek f5").view(1)
    assert WORDING.prompt(view, ADA, None).cursor is Step.PASS


def choice_of(game, target, draft=None, seat=1):
    prompt = WORDING.prompt(game.view(seat), Names(SHORT[: game.seats], seat), draft)
    return next(choice for choice in prompt.choices if choice.target == target)


def test_the_notes_count_each_rivals_unseen_cards_in_a_table():
    view = play(scene("e5:A6 f5:B3"), "place d5 6", "peek f5").view(1)
    assert list(say_grid(WORDING.notes(view, ADA)[0].grid)) == ["Bo: 10s 2, 6s 6, 3s 5, 1s 2."]


def test_captures_are_told_by_their_number_and_their_worth():
    game = scene()
    game.state.losses = (Loss(2, 10, 1), Loss(2, 6, 1))
    assert "Captured 2 cards worth 4 from Bo" in text_of(WORDING.notes(game.view(1), ADA))
    score = WORDING.ending(game.view(1), ADA).score
    assert next(say_grid(score)) == "You: cards captured 2, worth 4, bonus +4, total 8."


def test_line_mode_names_a_square_once():
    game = scene("e5:A6 f5:B3")
    details = {c.target: c.detail for c in LINES.prompt(game.view(1), ADA, None).choices}
    assert details["e4"].startswith("It lets you peek")
    view = play(game, "place e4 6").view(1)
    details = {c.target: c.detail for c in LINES.prompt(view, ADA, Step.ACTION).choices}
    assert details["f5"] == "It holds a rival's card, not yet seen."
