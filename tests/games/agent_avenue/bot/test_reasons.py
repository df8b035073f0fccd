import pytest

from spytui.rules.agent_avenue.cards import Gear
from tests.games.agent_avenue.bot.helpers import CODEBREAKERS, DAREDEVILS, why
from tests.rules.agent_avenue.scenes import at_market, play, scene


def test_an_offer_and_its_mirror_say_which_take_each_hopes_for():
    assert why(scene(), 1, "offer daredevil enforcer") == (
        "It shows the faster card: you gain 1 if they leave it; if not, they gain 1."
    )
    assert why(scene(), 1, "offer enforcer daredevil").startswith("It hides the faster card")


def test_an_offer_that_may_lose_is_called_a_bluff():
    game = scene(agents_in_play=(DAREDEVILS, ""))
    assert why(game, 1, "offer daredevil enforcer").startswith("A bluff: if they take the face-up")


def test_a_second_codebreaker_counts_though_it_moves_nobody():
    game = scene(agents_in_play=("codebreaker", ""))
    assert "you get a second Codebreaker" in why(game, 1, "offer enforcer codebreaker")
    play(game, "1 offer codebreaker enforcer")
    assert why(game, 2, "take up").startswith("It denies them a second Codebreaker")


def test_a_quiet_take_gives_the_other_cards_figure_too():
    game = play(scene(), "1 offer daredevil enforcer")
    assert "; the other card, −" in why(game, 2, "take up")


def test_a_take_is_set_against_the_other_take():
    game = play(scene(agents_in_play=("", CODEBREAKERS)), "1 offer enforcer sentinel")
    assert why(game, 2, "take down") == "It wins if they hid a Codebreaker."
    assert why(game, 2, "take up") == "It misses a win only if they hid a Codebreaker."


def test_a_take_whose_other_way_surely_loses_says_so():
    game = play(scene(agents_in_play=("", DAREDEVILS)), "1 offer daredevil enforcer")
    assert why(game, 2, "take down") == "The other card loses you the game, whichever is hidden."


def test_a_discard_says_what_is_wrong_with_its_card():
    game = scene(
        "codebreaker daredevil saboteur saboteur", agents_in_play=(DAREDEVILS, CODEBREAKERS)
    )
    assert "wins them the game" in why(game, 1, "discard codebreaker")
    assert "loses you the game" in why(game, 1, "discard daredevil")
    assert "You hold 2" in why(game, 1, "discard saboteur")


@pytest.mark.parametrize(
    ("gear", "table", "words"),
    [
        ("surveillance-truck", {"progress": (0, -4)}, "and win."),
        ("distraction-device", {}, "Your next Saboteur would move you +1, not −1."),
        ("mind-control", {"agents_in_play": ("", CODEBREAKERS)}, "since 3 win them the game"),
        ("smoke-screen", {"agents_in_play": (CODEBREAKERS, "")}, "would win"),
    ],
)
def test_a_purchase_says_what_the_card_would_do_now(gear, table, words):
    assert words in why(at_market(gear, **table), 1, f"buy {gear}")


@pytest.mark.parametrize("gear", Gear)
def test_the_reason_for_any_purchase_fits_its_line_and_is_not_the_cards_text(gear):
    reason = why(at_market(gear.value), 1, f"buy {gear}")
    assert len(reason) <= 90 and reason != gear.effect
