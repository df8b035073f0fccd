"""Self-play policy gradient (PPO) with a strong entropy term, which keeps play mixed."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future
from statistics import fmean
from typing import NamedTuple

import numpy as np

from spytui.bots.network import Layers
from spytui.bots.weights import Provenance, Weights
from spytui.rules.chance import Rng
from training.experience import Minibatch, Shard, gather
from training.losses import FORECAST
from training.model import TrunkPass, new_head, new_trunk, quantised
from training.optimiser import Optimiser
from training.self_play import Playing, Task

_SHARDS, _SHARD_DECISIONS = 2, 1500
"""Fixed, so that the number of workers changes nothing."""
_FEWEST_ROUNDS = 20
_SUMMARY = 192
_POLICY, _VALUE, _READER = (_SUMMARY, 80, 40), (_SUMMARY, 128, 64), (_SUMMARY, 64, 32)
_EPOCHS = 2
_RATE, _SHORT_RUN = 0.004, 250_000
"""A run of more decisions than this takes smaller steps."""
_FIRST_MIXING = 8
"""Entropy's weight at the start, as a multiple of its last."""
# Each at the start, and at the end.
_SLIPS = (0.12, 0.04)
"""The share of moves made at random. People make blunders that self-play would never show."""
_TRACE = (0.92, 0.6)
"""λ falls as the value earns trust."""
_GREED = (1.0, 0.1)
"""Scores teach sooner than wins do, and keep play sensible once a game is as good as decided."""


class Schedule(NamedTuple):
    decisions: int
    seed: int
    mixing: float = 0.05
    """Entropy's weight at the end, against the spread of the advantages."""
    reading: float = 0.15
    """The share of decisions that the reader learns from by the end. Early play says little."""


class Report(NamedTuple):
    entropy: float
    value_error: float
    reading_gain: float


def untrained(task: Task, seed: int) -> Layers:
    game, rng = Playing(task, Rng(seed), reading=0), np.random.default_rng(seed)
    game.advance()
    view, move, secrets = map(len, (game.asked.view, game.asked.moves[0], game.asked.secrets[0]))
    return Layers(
        new_trunk(view, _SUMMARY, rng),
        new_head(move, _POLICY, 1, rng),
        new_head(secrets, _VALUE, FORECAST, rng),
        new_head(secrets, _READER, 1, rng),
    )


class Learner:
    """All that a run has reached. Pickled between rounds, it goes on as if never stopped."""

    def __init__(self, schedule: Schedule, start: Layers) -> None:
        self.schedule = schedule
        self._trunk = Optimiser(start.trunk)
        self._policy, self._value, self._reader = (Optimiser(head) for head in start[1:])
        self._round = self.decisions = 0
        self._temperature = 0.0
        self._next = self._shards()

    @property
    def done(self) -> float:
        return min(self.decisions / self.schedule.decisions, 1)

    @property
    def _layers(self) -> Layers:
        return Layers(self._trunk.part, self._policy.part, self._value.part, self._reader.part)

    def rounds(self, task: Task, pool: Executor) -> Iterator[Report]:
        """Each round is played while the one before is learned from, so that no core waits."""

        def start() -> list[Future[list[Minibatch]]]:
            return [pool.submit(gather, task, shard) for shard in self._next]

        pending = start()
        while self.done < 1:
            self._round += 1
            self._next = self._shards()
            ready, pending = pending, start()
            yield self._learn([minibatch for shard in ready for minibatch in shard.result()])

    def weights(self, provenance: Provenance) -> Weights:
        temperature = round(self._temperature, 5)
        return Weights(provenance._replace(temperature=temperature), quantised(self._layers))

    def _now(self, first: float, last: float) -> float:
        return float(first * (last / first) ** self.done)

    def _shards(self) -> list[Shard]:
        size = min(_SHARD_DECISIONS, self.schedule.decisions // (_SHARDS * _FEWEST_ROUNDS) + 1)
        reading = self.schedule.reading * self.done**2
        slips, trace, greed = (self._now(*each) for each in (_SLIPS, _TRACE, _GREED))
        seeds = (f"{self.schedule.seed} {self._round} {shard}" for shard in range(_SHARDS))
        return [Shard(self._layers, size, reading, slips, trace, greed, seed) for seed in seeds]

    def _learn(self, minibatches: Sequence[Minibatch]) -> Report:
        spread = fmean(float(each.plays.advantages.std()) for each in minibatches)
        self._temperature = spread * self.schedule.mixing * self._now(_FIRST_MIXING, 1)
        rate = _RATE * max(1 - self.done, 0.02)
        rate *= min(_SHORT_RUN / self.schedule.decisions, 1) ** (1 / 3)
        reports = [self._step(each, rate, reading=True) for each in minibatches]
        for each in [*minibatches] * (_EPOCHS - 1):
            self._step(each, rate, reading=False)
        self.decisions += sum(len(each.views) for each in minibatches)
        return Report(*map(fmean, zip(*reports, strict=True)))

    def _step(self, minibatch: Minibatch, rate: float, reading: bool) -> Report:
        layers, gain = self._layers, 0.0
        run = TrunkPass(layers.trunk, minibatch.views)
        policy = minibatch.plays.gradient(layers.policy, run.summaries, self._temperature)
        value = minibatch.results.gradient(layers.value, run.summaries)
        summaries = policy.summaries + value.summaries
        if reading and minibatch.readings:
            # Its few, noisy samples would swamp the trunk, so it only listens.
            reader = minibatch.readings.gradient(layers.reader, run.summaries[minibatch.read])
            self._reader.step(reader.head, rate)
            gain = reader.figure
        self._trunk.step(run.gradient(summaries), rate)
        self._policy.step(policy.head, rate)
        self._value.step(value.head, rate)
        return Report(policy.figure, value.figure, gain)
