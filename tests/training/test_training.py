import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice
from math import exp
from pickle import dumps

import numpy as np
import pytest
from click.testing import CliRunner

from spytui.bots.encoding import flags, one_of
from spytui.bots.features import Features
from spytui.bots.learned import Appraisal
from spytui.bots.network import odds
from spytui.bots.weights import read_weights, shipped
from spytui.games.catalog import CATALOG
from spytui.rules.chance import Rng
from spytui.rules.contract import Outcome
from tests.conformance.toy import TOY
from tests.variants import EDITIONS, SPECS, variants_of
from training.__main__ import main
from training.experience import lambda_returns
from training.learner import Learner, Schedule, untrained
from training.losses import FORECAST, SHARES
from training.run import features_digest, provenance_of, task_of, train
from training.self_play import Task, play_games

TASK = task_of(TOY, TOY.bot().features, 2)


def fresh(decisions, seed=1):
    return Learner(Schedule(decisions, seed), untrained(TASK, seed))


def arrays_of(learner):
    network = learner.weights(provenance_of(TOY, TASK, learner.schedule)).network
    return [array for part in network.stored for array in part]


def logistic(log_odds):
    return 1 / (1 + exp(-log_odds))


@pytest.mark.parametrize(("spec", "edition"), EDITIONS, ids=lambda each: getattr(each, "id", each))
def test_the_weights_were_trained_for_this_game_edition_and_features(spec, edition):
    tactics = spec.bot()
    made = tactics.weights(edition).provenance
    digest = features_digest(task_of(spec, tactics.features, edition))
    wanted = (spec.id, edition, tactics.training_decisions[edition - 1], digest)
    assert (made.game, made.edition, made.decisions, made.features) == wanted, "run scripts/train"


def test_a_changed_feature_changes_the_digest():
    class Reversed(TASK.features):
        def view(self):
            return super().view()[::-1]

    assert features_digest(TASK._replace(features=Reversed)) != features_digest(TASK)


def test_all_the_weights_together_are_under_three_megabytes():
    files = [shipped(spec.bot().__module__, each) for spec, each in EDITIONS if spec in CATALOG]
    assert 0 < sum(file.stat().st_size for file in files) < 3_000_000


def test_training_meets_every_seat_count_and_option():
    for spec in SPECS:
        met = [(each.seats, each.options) for each in task_of(spec, spec.bot().features, 1).setups]
        assert all((each.seats, each.options) in met for each in variants_of(spec))


@pytest.mark.parametrize(
    ("trace", "settled", "slip", "follows_the_game"),
    [
        (0, True, False, False),
        (1, True, False, True),
        (0, False, False, True),
        (1, True, True, False),
    ],
)
def test_a_target_is_the_result_or_the_next_estimate_from_the_movers_side(
    trace, settled, slip, follows_the_game
):
    two_seats = TASK._replace(setups=TASK.setups[:1])
    game = play_games(two_seats, untrained(TASK, 1), 1, Rng(3))[0]
    game.decisions = [replace(each, settled=settled, slip=slip) for each in game.decisions]
    sides, winners = [each.side for each in game.decisions], game.state.outcome().winners
    first_wins, expected = np.linspace(0.1, 0.9, len(sides)), np.zeros((len(sides), FORECAST))
    expected[:, 1] = np.where(sides, 1 - first_wins, first_wins)
    expected[:, 2] = 1 - expected[:, 1]
    result = (1 in winners) / len(winners)

    targets = lambda_returns([game], expected, trace)

    wanted = np.full(len(sides), result) if follows_the_game else np.append(first_wins[1:], result)
    assert targets[:, 1] == pytest.approx(np.where(sides, 1 - wanted, wanted))
    first, second = game.state.outcome().scores
    lead = (first - second) * (-1) ** sides[-1] / game.clear_lead
    assert targets[-1, SHARES : SHARES + 2] == pytest.approx([lead / 2, -lead / 2])


def test_features_are_alike_whichever_processor_the_blas_is_tuned_for():
    """Animals' are the only ones that it adds up."""
    script = (
        "from spytui.games.catalog import CATALOG; from training.run import *;"
        "spec = CATALOG.find('animals'); task = task_of(spec, spec.bot().features, 1);"
        "print(features_digest(task))"
    )
    oldest = os.environ | {"OPENBLAS_CORETYPE": "Nehalem"}
    digest = subprocess.check_output([sys.executable, "-c", script], env=oldest, text=True)
    assert digest.strip() == CATALOG.find("animals").bot().weights(1).provenance.features


@pytest.mark.slow
def test_a_seed_gives_the_same_weights_after_a_stop_and_with_more_workers(tmp_path):
    stopped = fresh(3000)
    with ThreadPoolExecutor(1) as pool:
        assert len(list(islice(stopped.rounds(TASK, pool), 3))) == 3
    (checkpoint := tmp_path / "stopped").write_bytes(dumps(stopped))

    resumed = train(TASK, fresh(3000, seed=2), checkpoint, jobs=1)
    whole = train(TASK, fresh(3000), tmp_path / "whole", jobs=2)

    assert all(map(np.array_equal, arrays_of(resumed), arrays_of(whole)))


class Pennies:
    """Matching pennies, in which a match on heads is worth half to seat 1, and "edge" loses."""

    version, options = 1, ()

    def __init__(self):
        self.coins, self.winner = [], None

    def sides(self, seats):
        return ((1,), (2,))

    def start(self, setup, chance, log):
        return Pennies()

    def to_act(self):
        return () if self.winner else (len(self.coins) + 1,)

    def moves(self, seat):
        return ("heads", "tails", "edge")

    def view(self, seat):
        return None

    def apply(self, seat, move, chance, log):
        self.coins.append(move)
        if move == "edge":
            self.winner = 3 - seat
        elif seat == 2:
            winners = {("tails", "tails"): (1,), ("heads", "heads"): (1, 2)}
            self.winner = chance.choice(winners.get(tuple(self.coins), (2,)))

    def outcome(self):
        return Outcome((self.winner,), None, "coins")


class PenniesFeatures(Features):
    def view(self):
        return one_of(self.seat - 1, 2)

    def moves(self, legal):
        return {move: one_of(index, 3) for index, move in enumerate(legal)}

    def secrets(self, world):
        return flags(coin in world.coins for coin in ("heads", "tails"))


@pytest.mark.slow
def test_self_play_finds_the_mixed_equilibrium_and_avoids_a_blunder(monkeypatch):
    # So few games must make many rounds, with little annealing, to settle.
    monkeypatch.setattr("training.learner._SHARD_DECISIONS", 150)
    monkeypatch.setattr("training.learner._FIRST_MIXING", 1)
    task = Task(Pennies(), PenniesFeatures, TASK.setups[:1])
    learner = Learner(Schedule(40_000, 1, mixing=0.5, reading=0), untrained(task, 1))
    with ThreadPoolExecutor(1) as pool:
        list(learner.rounds(task, pool))
    weights = learner.weights(provenance_of(TOY, TASK, learner.schedule))
    first = second = 0.5
    for _ in range(500):  # to the quantal response equilibrium, in the share of heads
        first += (logistic((1.5 * second - 1) / weights.provenance.temperature) - first) / 20
        second += (logistic((1 - 1.5 * first) / weights.provenance.temperature) - second) / 20
    assert second > 0.65
    for seat, wanted in ((1, first), (2, second)):
        features = PenniesFeatures(None, seat)
        scores = Appraisal(weights.network, features, Pennies().moves(seat)).policy
        heads, tails, edge = odds(list(scores.values()))
        assert heads / (heads + tails) == pytest.approx(wanted, abs=0.1)
        assert edge < 0.75 * min(heads, tails)


@pytest.mark.slow
def test_the_command_writes_a_file_that_names_its_game_edition_and_seed(tmp_path):
    out = tmp_path / "weights"
    ran = CliRunner().invoke(main, ["avenue", "--seed=7", "--decisions=200", f"--out={out}"])
    assert ran.exit_code == 0, ran.output
    assert read_weights(out).provenance[:4] == ("agent-avenue", 1, 7, 200)


def test_the_command_refuses_an_unknown_game():
    ran = CliRunner().invoke(main, ["chess"])
    assert ran.exit_code == 2 and "there is no game" in ran.output
