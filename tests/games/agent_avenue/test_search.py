from collections import Counter

import pytest

from spytui.bots.contract import tactics_for
from spytui.bots.levels import Bot
from spytui.games.agent_avenue.bot.foresight import turn_of
from spytui.rules.agent_avenue.cards import Agent
from spytui.rules.chance import Rng
from spytui.rules.names import Names
from tests.rules.agent_avenue.scenes import play, scene

TACTICS = tactics_for("agent-avenue")
CODEBREAKERS = "codebreaker codebreaker"
DAREDEVILS = "daredevil daredevil"


def choices(game, seat, seeds=3):
    return Counter(Bot("hard", seed, 0.02).choose(game.view(seat)) for seed in range(seeds))


def why(game, seat, move):
    return TACTICS.explain(game.view(seat), move, Names(("Ada", "Bo"), seat)).why


def test_hard_makes_the_offer_that_wins_either_way():
    game = scene(agents_in_play=(CODEBREAKERS, ""), progress=(5, 0))
    assert set(choices(game, 1)) <= {"offer codebreaker daredevil", "offer daredevil codebreaker"}
    assert why(game, 1, "offer codebreaker daredevil") == "You win whichever card they take."


def test_hard_refuses_a_third_daredevil():
    game = play(scene(agents_in_play=("", DAREDEVILS)), "1 offer daredevil enforcer")
    assert set(choices(game, 2)) == {"take down"}
    assert why(game, 2, "take up") == "You lose whichever card is hidden."


def test_hard_varies_its_play_from_one_hand():
    assert len(choices(scene(), 1, seeds=10)) > 1


def test_a_hand_that_holds_a_fork_is_judged_a_win():
    game = scene(agents_in_play=(CODEBREAKERS, ""), progress=(5, 0))
    assert TACTICS.search_model(game.view(1)).evaluate(game.state) == [1, 0]


def test_a_rival_is_not_expected_to_hide_the_card_that_would_win_us_the_game():
    game = play(scene(agents_in_play=("", CODEBREAKERS)), "1 offer enforcer sentinel")
    mind = TACTICS.search_model(game.view(2))
    world = mind.sample_world(Rng(1))
    world.hands[1].cards = [Agent.SABOTEUR] * 4
    world.face_down = Agent.CODEBREAKER
    reckless = mind.likelihood(world)
    world.face_down = Agent.SENTINEL
    assert 0 < reckless < mind.likelihood(world) / 2


def test_a_reason_gives_both_ways_that_an_offer_can_fall():
    assert why(scene(), 1, "offer daredevil enforcer") == (
        "If they take face up, you move +1 and they +2; if face down, you move +2 and they +1."
    )


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_hard_knows_which_turn_is_the_last_before_the_cards_run_out(seats):
    world, rng = scene(seats=seats, deck="enforcer saboteur sentinel").state.copy(), Rng(1)
    sides, expected = list(world.sides), turn_of(world).turns_left
    while not world.outcome():
        assert turn_of(world).turns_left == expected - world.turn + 1
        world.sides = list(sides)
        seat = world.to_act()[0]
        world.apply(seat, world.moves(seat)[0], rng, None)
    assert world.turn == expected
