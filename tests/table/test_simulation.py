import multiprocessing

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.referee import Referee
from spytui.table.simulation import Plan, simulate


@pytest.fixture
def on_cores(monkeypatch):
    def run(cores, plan):
        monkeypatch.setattr("spytui.table.simulation.usable_cores", lambda: cores)
        return simulate(plan)

    return run


def test_the_same_seed_gives_the_same_games_on_any_number_of_cores(on_cores):
    plan = Plan(
        CATALOG.find("agent-avenue"), ("easy", "random", "random"), {}, 5, 9, keep_records=True
    )
    games = list(on_cores(1, plan))
    assert games == list(on_cores(3, plan))
    assert len({game.record.steps for game in games}) == 9


def test_the_games_of_a_lost_worker_are_played_again_with_the_same_results(on_cores):
    plan = Plan(CATALOG.find("agent-avenue"), ("random", "random"), {}, 5, 120, keep_records=True)
    others, games = set(multiprocessing.active_children()), []
    for played in on_cores(2, plan):
        games.append(played)
        if played.number == 1:
            (set(multiprocessing.active_children()) - others).pop().kill()
    assert games == list(on_cores(1, plan))


def test_teammates_take_joint_decisions_in_turns():
    plan = Plan(CATALOG.find("agent-avenue"), ("random",) * 4, {}, 1, 1, keep_records=True)
    (played,) = simulate(plan)
    referee = Referee.replay(played.record)
    for side in referee.sides:
        deciders = [d.seat for d in referee.decisions if d.to_act == side]
        assert deciders[:2] == list(side)
