"""What Agent Avenue says that a choice would do."""

import re
from dataclasses import replace

import pytest

from spytui.games.agent_avenue.wording import WORDING
from spytui.games.agent_avenue.wording.effects import effect
from spytui.games.agent_avenue.wording.prompts import FaceUp, Spot
from spytui.rules.agent_avenue.cards import Agent
from spytui.rules.names import Names
from tests.games.walking import SHORT
from tests.rules.agent_avenue.scenes import play, scene


@pytest.mark.parametrize(
    ("agent", "rigging", "words"),
    [
        ("enforcer", {}, "+1"),
        ("enforcer", {"agents_in_play": ("enforcer", "")}, "+2"),
        ("enforcer", {"progress": (6, 0)}, "+1 catch"),
        ("saboteur", {"progress": (0, 6)}, "−1 caught"),
        ("codebreaker", {"agents_in_play": ("codebreaker codebreaker", "")}, "wins"),
        ("daredevil", {"agents_in_play": ("daredevil daredevil", "")}, "loses"),
        ("daredevil", {"market": ""}, "+2 market"),
        ("enforcer", {"progress": (6, 3), "gear": ("", "security-system")}, "loses"),
    ],
)
def test_an_agent_is_labelled_with_what_it_would_do(agent, rigging, words):
    assert effect(scene(**rigging).view(1).position, 0, Agent(agent)).short == words


@pytest.mark.parametrize(("active", "words"), [(0, "+1 catch"), (1, "loses")])
def test_a_catch_on_a_guarded_home_goes_to_the_side_whose_turn_it_is(active, words):
    position = scene(progress=(6, 0), gear=("", "security-system")).view(1).position
    assert effect(replace(position, active=active), 0, Agent.ENFORCER).short == words


def test_an_offer_shows_both_ways_that_it_can_go():
    game = scene(agents_in_play=("codebreaker codebreaker", ""))
    text = choice_of(game, (Spot.HAND, 2), draft=FaceUp(0)).detail
    assert "If they take face up: you +1, they 0. Face down: YOU WIN." in text


def test_a_take_counts_the_hidden_cards_that_would_lose():
    game = scene(agents_in_play=("", "daredevil daredevil"))
    play(game, "1 offer enforcer sentinel")
    text = choice_of(game, Spot.FACE_DOWN, seat=2).detail
    assert re.search(r"You get one of \d+ unseen cards: 4 would lose you the game", text)


def test_an_ending_is_not_promised_while_a_market_card_could_change_it():
    game = scene(market="", agents_in_play=("codebreaker codebreaker", ""))
    assert "Face down: YOU MAY WIN." in choice_of(game, (Spot.HAND, 1), draft=FaceUp(0)).detail
    assert "Face down: YOU WIN." in choice_of(game, (Spot.HAND, 2), draft=FaceUp(0)).detail
    play(game, "1 offer daredevil codebreaker")
    assert "could lose you the game" in choice_of(game, Spot.FACE_UP, seat=2).detail


def test_a_take_names_the_hidden_card_when_only_one_is_unseen():
    game = play(scene(agents_in_play=("", "daredevil daredevil")), "1 offer enforcer daredevil")
    view = game.view(2)
    rest = view.position.unseen()
    rest.remove(Agent.DAREDEVIL)
    hands = (view.position.hand(1), replace(view.position.hand(2), discards=tuple(rest)))
    view = replace(view, position=replace(view.position, hands=hands))
    _, down = WORDING.prompt(view, Names(("Ada", "Bo"), 2), None).choices
    assert down.detail == "You get the Daredevil, and you lose the game."


def choice_of(game, target, draft=None, seat=1):
    prompt = WORDING.prompt(game.view(seat), Names(SHORT[: game.seats], seat), draft)
    return next(choice for choice in prompt.choices if choice.target == target)


def test_no_next_move_is_given_once_a_third_daredevil_has_lost():
    game = scene(agents_in_play=("", "daredevil daredevil"))
    position = play(game, "1 offer daredevil enforcer", "2 take up").view(1).position
    assert game.outcome and not effect(position, 1, Agent.DAREDEVIL).short
