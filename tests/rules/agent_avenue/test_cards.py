from collections import Counter

import pytest

from tests.rules.agent_avenue.scenes import progress, recruits, result, scene


def moves_of(agent, copies):
    other = "sidekick" if agent == "mole" else "mole"
    return [
        progress(recruits(agent, other, agents_in_play=(f"{agent} " * held, "")))[0]
        for held in range(copies)
    ]


def test_the_deck_has_six_of_each_agent_but_one_sidekick_and_one_mole():
    cards = Counter(scene().view(None).position.unseen())
    assert (cards.pop("sidekick"), cards.pop("mole")) == (1, 1)
    assert list(cards.values()) == [6] * 6


def test_double_agent_moves_back_one_then_six_forward_then_back_one():
    assert moves_of("double-agent", 4) == [-1, 6, -1, -1]


def test_enforcer_moves_one_then_two_then_three():
    assert moves_of("enforcer", 4) == [1, 2, 3, 3]


def test_codebreaker_never_moves():
    assert moves_of("codebreaker", 3) == [0, 0, 0]


def test_saboteur_moves_back_one_twice_then_back_two():
    assert moves_of("saboteur", 4) == [-1, -1, -2, -2]


def test_daredevil_moves_two_then_three_then_not_at_all():
    assert moves_of("daredevil", 3) == [2, 3, 0]


def test_sentinel_stands_still_then_moves_two_then_six():
    assert moves_of("sentinel", 4) == [0, 2, 6, 6]


def test_sidekick_moves_four():
    assert moves_of("sidekick", 1) == [4]


def test_mole_moves_back_three():
    assert moves_of("mole", 1) == [-3]


def test_each_side_counts_only_its_own_copies():
    game = recruits("enforcer", "sentinel", agents_in_play=("sentinel", "enforcer"))
    assert progress(game) == (1, 0)


@pytest.mark.parametrize("agent", ["codebreaker", "daredevil"])
def test_two_of_a_set_end_nothing(agent):
    assert result(recruits(agent, "enforcer", agents_in_play=(agent, ""))) is None


def test_pawns_start_at_home_and_go_round_a_loop_of_fourteen():
    assert [side.space for side in scene().view(None).position.sides] == [0, 7]
    game = recruits("mole", "sidekick", progress=(0, 3))
    assert [side.space for side in game.view(None).position.sides] == [11, 0]
