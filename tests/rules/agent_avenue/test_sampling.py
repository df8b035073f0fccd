"""Sampled worlds fit all that the table has seen, and no more than that."""

from collections import Counter

import pytest

from spytui.rules.agent_avenue import GAME
from spytui.rules.agent_avenue.cards import COPIES
from spytui.rules.agent_avenue.clues import surely_held
from spytui.rules.chance import Rng
from spytui.rules.options import Setup
from tests.rules.agent_avenue.scenes import at_market, play, scene


def worlds(game, viewer=2, count=150):
    rng, position = Rng(1), game.view(viewer).position
    return [GAME.sample(position, rng) for _ in range(count)]


def hands(game):
    """What seat 2 samples for seat 1's hand."""
    return [world.hands[1].cards for world in worlds(game)]


def holding(cards, market, **rigging):
    """Seat 1 is to buy with just these four cards, and the deck is whole."""
    game = at_market(market, **rigging)
    state = game.state
    state.deck += state.hands[1].cards
    wanted = [next(card for card in COPIES if card == name) for name in cards.split()]
    for card in wanted:
        state.deck.remove(card)
    state.hands[1].cards = sorted(wanted)
    return game


def test_the_face_down_card_may_be_any_other_name():
    hidden = {world.face_down for world in worlds(play(scene(), "1 offer enforcer sentinel"))}
    assert hidden >= set(COPIES) - {"enforcer"}


def test_two_alike_show_that_the_rest_of_the_hand_was_that_name():
    game = play(scene("sentinel " * 4), "1 offer sentinel sentinel", "2 take up")
    assert all(cards.count("sentinel") >= 2 for cards in hands(game))


def test_a_stolen_agent_is_known_to_be_in_the_hand():
    game = at_market("mind-control", agents_in_play=("", "sidekick"))
    play(game, "1 buy mind-control", "1 steal sidekick")
    assert all("sidekick" in cards for cards in hands(game))
    assert surely_held(game.view(2).position.hand(1).readings) == ["sidekick"]


def test_a_discard_may_or_may_not_have_been_the_stolen_agent():
    game = at_market("mind-control", agents_in_play=("", "sidekick"))
    play(game, "1 buy mind-control", "1 steal sidekick", "2 offer enforcer saboteur", "1 take up")
    play(game, "1 discard sentinel")
    sampled = [world.hands[1] for world in worlds(game)]
    assert {"sidekick" in held.cards for held in sampled} == {True, False}
    assert all("sidekick" in (*held.cards, *held.discards) for held in sampled)


def test_the_twin_shown_for_double_trouble_is_known_to_be_in_the_hand():
    game = holding("enforcer enforcer sentinel saboteur", "double-trouble")
    play(game, "1 buy double-trouble", "1 recruit enforcer")
    assert all("enforcer" in cards for cards in hands(game))


def test_an_unusable_outpost_shows_that_there_is_no_sentinel():
    game = play(holding("enforcer enforcer mole saboteur", "outpost"), "1 buy outpost")
    assert not any("sentinel" in cards for cards in hands(game))


def test_an_unusable_double_trouble_shows_that_there_is_no_pair():
    game = holding("enforcer sentinel mole saboteur", "double-trouble")
    assert all(len(set(cards)) == 4 for cards in hands(play(game, "1 buy double-trouble")))


def test_an_unusable_secret_recruit_shows_that_every_card_is_a_kind_in_play():
    cards = "enforcer enforcer daredevil daredevil"
    game = holding(cards, "secret-recruit", agents_in_play=("enforcer", ""))
    play(game, "1 buy secret-recruit")
    assert {card for cards in hands(game) for card in cards} == {"enforcer", "daredevil"}


@pytest.mark.parametrize("card", ["outpost", "secret-recruit", "double-trouble"])
def test_a_card_that_awaits_its_recruit_shows_that_the_hand_has_one(card):
    rigging = {"agents_in_play": ("enforcer saboteur double-agent codebreaker", "")}
    game = play(holding("sentinel sentinel mole saboteur", card, **rigging), f"1 buy {card}")
    assert all(world.moves(1) for world in worlds(game))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_world_looks_the_same_has_every_card_and_can_be_played_on(seats):
    rng = Rng(seats)
    for _ in range(12):
        state = GAME.start(Setup(seats, {"mode": "advanced"}, GAME.version), rng, None)
        while actors := state.to_act():
            viewer = rng.choice([None, *range(1, seats + 1)])
            world = GAME.sample(state.view(viewer), rng)
            assert world.view(viewer) == state.view(viewer)
            assert all(world.moves(seat) for seat in actors)
            piles = [world.deck, filter(None, (world.face_up, world.face_down))]
            piles += [side.agents for side in world.sides]
            piles += [(*held.cards, *held.discards) for held in world.hands.values()]
            assert Counter(card for pile in piles for card in pile) == COPIES
            seat = rng.choice(actors)
            state.apply(seat, rng.choice(state.moves(seat)), rng, None)
