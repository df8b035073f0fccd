import pytest

from spytui.match.telling import story, verdict
from spytui.rules.names import Names
from tests.rules.agent_avenue.scenes import at_market, play, recruits, scene


def names(viewer):
    return Names(("Ada", "Bo", "Cy", "Di"), viewer)


def told(game, viewer, *steps):
    start = len(game.events)
    return " ".join(story(play(game, *steps).view(viewer), names(viewer), start))


def test_the_offerer_is_told_of_both_cards_and_the_draw():
    assert told(scene(deck="mole"), 1, "1 offer enforcer sentinel") == (
        "You offered an Enforcer face up and a Sentinel face down. You drew Mole."
    )


@pytest.mark.parametrize("viewer", [2, None])
def test_others_are_told_of_no_discard_draw_or_face_down_card(viewer):
    assert told(scene(), viewer, "1 discard daredevil", "1 offer enforcer sentinel") == (
        "Ada discarded a card face down and drew another. "
        "Ada offered an Enforcer face up and a card face down."
    )


def test_a_teammate_is_not_told_the_face_down_card():
    assert told(scene(seats=4, deck=""), 1, "2 lead 1", "1 up enforcer", "2 down saboteur") == (
        "You will lay the face-up card. You laid an Enforcer face up. Bo laid a card face down."
    )


def test_a_take_tells_both_agents_and_why_they_move_so():
    game = play(scene(agents_in_play=("", "sentinel")), "1 offer codebreaker sentinel")
    assert told(game, 1, "2 take down") == (
        "Bo took the face-down Sentinel: +2 for a second. You got the Codebreaker: no move."
    )


def test_a_getaway_is_told_apart_from_the_agents_move():
    game = scene(market="", gear=("", "getaway-car"), progress=(0, -1))
    assert "+1, then +3 by Getaway Car" in told(game, 1, "1 offer enforcer sentinel", "2 take up")


@pytest.mark.parametrize(
    ("card", "choices", "line"),
    [
        ("watchtower", [], "Ada took Watchtower from the black market: “"),
        ("surveillance-truck", [], "The truck moved Ada +1."),
        ("smoke-screen", [], "Ada recruited an Enforcer off the deck: +1."),
        ("outpost", [], "Outpost had nothing to act on."),
        ("double-trouble", ["1 recruit enforcer"], "an Enforcer, and showed another: +1."),
        ("spycation", ["1 recall daredevil", "1 keep"], "Ada kept the Daredevil in hand."),
        ("spycation", ["1 recall daredevil", "1 recruit daredevil"], "a Daredevil again: +2."),
        ("mind-control", ["1 steal codebreaker"], "Ada took a Codebreaker from you into hand."),
    ],
)
def test_what_a_market_card_did_is_told(card, choices, line):
    game = at_market(card, "mole saboteur", deck="enforcer " * 5)
    assert line in told(game, 2, f"1 buy {card}", *choices)


@pytest.mark.parametrize(
    ("ours", "held", "start", "why"),
    [
        ("enforcer", "", 3, "Ada caught you."),
        ("codebreaker", "codebreaker " * 2, 0, "Ada recruited three Codebreakers."),
        ("daredevil", "daredevil " * 2, 0, "Ada recruited three Daredevils."),
        (
            "daredevil",
            "daredevil " * 2,
            4,
            "Ada caught you. Both sides had a claim, and a tie goes to the side whose turn it is.",
        ),
    ],
)
def test_the_verdict_says_why_the_game_ended(ours, held, start, why):
    game = recruits(ours, "mole", agents_in_play=(held, ""), progress=(start, 0))
    assert verdict(game.view(2), names(2)) == why
