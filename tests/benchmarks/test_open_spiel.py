import pytest

from spytui import Match
from spytui.rules.chance import Rng

pyspiel = pytest.importorskip("pyspiel")

from benchmarks.open_spiel.adapter import SpielGame  # noqa: E402
from benchmarks.open_spiel.rivals import Ismcts  # noqa: E402

TABLES = [
    ("agent-avenue", 4, {"mode": "advanced"}),
    ("animals-in-espionage", 2, {"mole": True, "walrus": True}),
]


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table[0])
def test_the_adapter_passes_random_sim_test(table):
    pyspiel.random_sim_test(SpielGame(*table), num_sims=1, serialize=False, verbose=False)


def test_a_resampled_world_keeps_what_the_seat_knows_and_nothing_else():
    state, rng = SpielGame("agent-avenue", 2, {}).new_initial_state(), Rng(1)
    assert sorted(odds * 38 for _, odds in state.chance_outcomes()) == [1, 1, *[6] * 6]
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    worlds = [state.resample_from_infostate(0, rng.random) for _ in range(5)]
    assert {w.information_state_string(0) for w in worlds} == {state.information_state_string(0)}
    assert len({world.information_state_string(1) for world in worlds}) > 1


def test_ismcts_keeps_to_its_allowance():
    view = Match.new("agent-avenue", 2, {}, 1).view(1)
    counted, hurried = Ismcts(1, most=20), Ismcts(1, seconds=-1)
    assert {counted.choose(view), hurried.choose(view)} <= set(view.moves)
    assert (counted.simulations, hurried.simulations) == (20, 2)
