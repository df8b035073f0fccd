from tests.games.agent_avenue.bot.helpers import CODEBREAKERS, DAREDEVILS, why
from tests.rules.agent_avenue.scenes import play, scene


def test_a_reason_gives_both_ways_that_an_offer_can_fall():
    assert why(scene(), 1, "offer daredevil enforcer") == (
        "If they take face up, you move +1 and they +2; if face down, you move +2 and they +1."
    )


def test_a_take_is_set_against_the_other_take():
    game = play(scene(agents_in_play=("", CODEBREAKERS)), "1 offer enforcer sentinel")
    assert why(game, 2, "take down") == "It wins if they hid a Codebreaker."
    assert why(game, 2, "take up").startswith("It fails only if they hid a Codebreaker;")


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
