from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pickle import dumps

import numpy as np
import pytest
from click.testing import CliRunner

from spytui.bots.encoding import flags, one_of
from spytui.bots.features import Features
from spytui.bots.learned import LearnedTactics, move_scores
from spytui.bots.network import odds
from spytui.bots.odds import logistic
from spytui.bots.weights import read_weights, shipped
from spytui.games.catalog import CATALOG
from spytui.rules.chance import Rng
from spytui.rules.contract import Outcome
from tests.conformance.toy import TOY
from tests.variants import SPECS, variants_of
from training.__main__ import main
from training.experience import lambda_returns
from training.learner import Learner, Schedule, untrained
from training.run import features_digest, provenance_of, task_of, train
from training.self_play import Task, play_games

TASK = task_of(TOY, TOY.bot().features)
LEARNED = [spec for spec in SPECS if isinstance(spec.bot(), LearnedTactics)]


def fresh(decisions, seed=1):
    return Learner(Schedule(decisions, seed), untrained(TASK, seed))


def policy_of(learner):
    return learner.weights(provenance_of(TOY, TASK, learner.schedule)).policy


@pytest.mark.parametrize("spec", LEARNED, ids=lambda spec: spec.id)
def test_the_weights_were_trained_for_this_game_edition_and_features(spec):
    tactics = spec.bot()
    made = tactics.weights.provenance
    digest = features_digest(task_of(spec, tactics.features))
    wanted = (spec.id, spec.rules().version, tactics.training_decisions, digest)
    assert (made.game, made.edition, made.decisions, made.features) == wanted, "run scripts/train"


def test_a_changed_feature_changes_the_digest():
    class Reversed(TASK.features):
        def view(self):
            return super().view()[::-1]

    assert features_digest(TASK._replace(features=Reversed)) != features_digest(TASK)


def test_all_the_weights_together_are_under_three_megabytes():
    files = [shipped(spec.bot().__module__) for spec in LEARNED if spec in CATALOG]
    assert 0 < sum(file.stat().st_size for file in files) < 3_000_000


def test_training_meets_every_seat_count_and_option():
    for spec in LEARNED:
        met = [(each.seats, each.options) for each in task_of(spec, spec.bot().features).setups]
        assert all((each.seats, each.options) in met for each in variants_of(spec))


@pytest.mark.parametrize("trace", [0, 1])
def test_a_target_is_the_result_or_the_next_estimate_from_the_movers_side(trace):
    two_seats = TASK._replace(setups=TASK.setups[:1])
    game = play_games(two_seats, untrained(TASK, 1)[0], 1, Rng(3))[0]
    sides, winners = [each.side for each in game.decisions], game.state.outcome().winners
    first_wins = np.linspace(0.1, 0.9, len(sides))
    own = np.where(sides, 1 - first_wins, first_wins)
    result = (1 in winners) / len(winners)

    targets = lambda_returns([game], np.array([0 * own, own, 1 - own]).T, trace)

    wanted = np.full(len(sides), result) if trace else np.append(first_wins[1:], result)
    assert targets[:, 1] == pytest.approx(np.where(sides, 1 - wanted, wanted))


@pytest.mark.slow
def test_a_seed_gives_the_same_weights_after_a_stop_and_with_more_workers(tmp_path):
    stopped = fresh(3000)
    with ThreadPoolExecutor(1) as pool:
        assert len(list(islice(stopped.rounds(TASK, pool), 3))) == 3
    (checkpoint := tmp_path / "stopped").write_bytes(dumps(stopped))

    resumed = train(TASK, fresh(3000, seed=2), checkpoint, jobs=1)
    whole = train(TASK, fresh(3000), tmp_path / "whole", jobs=2)

    assert all(map(np.array_equal, policy_of(resumed).stored, policy_of(whole).stored))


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
    monkeypatch.setattr("training.experience._MINIBATCH", 200)  # enough steps from so few games
    task = Task(Pennies(), PenniesFeatures, TASK.setups[:1])
    learner = Learner(Schedule(40_000, 1, entropy=(0.6, 0.5), reading=0), untrained(task, 1))
    with ThreadPoolExecutor(1) as pool:
        list(learner.rounds(task, pool))
    weights = learner.weights(provenance_of(TOY, TASK, learner.schedule))
    first = second = 0.5
    for _ in range(500):  # to the quantal response equilibrium, in the share of heads
        first += (logistic((1.5 * second - 1) / weights.provenance.temperature) - first) / 20
        second += (logistic((1 - 1.5 * first) / weights.provenance.temperature) - second) / 20
    assert second > 0.65
    for seat, wanted in ((1, first), (2, second)):
        scores = move_scores(weights.policy, PenniesFeatures(None, seat), Pennies().moves(seat))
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
