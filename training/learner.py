"""Self-play policy gradient (PPO) with a strong entropy term, which keeps play mixed."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future
from statistics import fmean
from typing import NamedTuple

import numpy as np

from spytui.bots.network import Layers
from spytui.bots.weights import MOST_SIDES, Provenance, Weights
from spytui.rules.chance import Rng
from training.experience import Minibatch, Shard, gather
from training.model import new_layers, quantised
from training.optimiser import Optimiser
from training.self_play import Playing, Task

_SHARDS, _SHARD_DECISIONS = 2, 6000
"""Fixed, so that the number of workers changes nothing."""
_FEWEST_ROUNDS = 20
_CHOOSER_WIDTHS, _VALUE_WIDTHS = (160, 96, 48), (192, 128, 48)
_EPOCHS = 2
_RATE = 0.0008
_SLIPS = (0.15, 0.04)
"""The share of moves made at random, at the start and at the end. People make blunders that
self-play would never show."""
_TRACE = (0.8, 0.45)
"""λ at the start and at the end. It falls as the value earns trust."""


class Schedule(NamedTuple):
    decisions: int
    seed: int
    entropy: tuple[float, float] = (0.25, 0.05)
    """Its weight at the start and at the end, against the spread of the advantages."""
    reading: float = 0.15
    """The share of decisions that the reader learns from by the end. Early play says little."""


class Progress(NamedTuple):
    entropy: float
    value_error: float
    reading_gain: float


def untrained(task: Task, seed: int) -> tuple[Layers, Layers, Layers]:
    game, rng = Playing(task, Rng(seed), reading=0), np.random.default_rng(seed)
    game.advance()
    view, move, secrets = map(len, (game.asked.view, game.asked.moves[0], game.asked.secrets[0]))
    return (
        new_layers(view, move, _CHOOSER_WIDTHS, 1, rng),
        new_layers(view, secrets, _VALUE_WIDTHS, 1 + MOST_SIDES, rng),
        new_layers(view, secrets, _CHOOSER_WIDTHS, 1, rng),
    )


class Learner:
    """All that a run has reached. Pickled between rounds, it goes on as if never stopped."""

    def __init__(self, schedule: Schedule, start: Sequence[Layers]) -> None:
        self.schedule = schedule
        self._policy, self._value, self._reader = map(Optimiser, start)
        self._round = self.decisions = 0
        self._temperature = 0.0
        self._next = self._shards()

    @property
    def done(self) -> float:
        return min(self.decisions / self.schedule.decisions, 1)

    def rounds(self, task: Task, pool: Executor) -> Iterator[Progress]:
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
        networks = (quantised(each.layers) for each in (self._policy, self._value, self._reader))
        return Weights(provenance._replace(temperature=round(self._temperature, 5)), *networks)

    def _shards(self) -> list[Shard]:
        size = min(_SHARD_DECISIONS, self.schedule.decisions // (_SHARDS * _FEWEST_ROUNDS) + 1)
        reading, trace = self.schedule.reading * self.done**2, _between(*_TRACE, self.done)
        slips = _between(*_SLIPS, self.done)
        seeds = (f"{self.schedule.seed} {self._round} {shard}" for shard in range(_SHARDS))
        return [
            Shard(self._policy.layers, self._value.layers, size, reading, slips, trace, seed)
            for seed in seeds
        ]

    def _learn(self, minibatches: Sequence[Minibatch]) -> Progress:
        spread = fmean(float(each.plays.advantages.std()) for each in minibatches)
        self._temperature = spread * _between(*self.schedule.entropy, self.done)
        rate = _RATE * max(1 - self.done, 0.02)
        entropies, errors, gains = [], [], []
        for plays, results, _ in [*minibatches] * _EPOCHS:
            gradient, entropy = plays.gradient(self._policy.layers, self._temperature)
            self._policy.step(gradient, rate)
            entropies.append(entropy)
            gradient, error = results.gradient(self._value.layers)
            self._value.step(gradient, rate)
            errors.append(error)
        for readings in filter(None, (each.readings for each in minibatches)):
            gradient, gain = readings.gradient(self._reader.layers)
            self._reader.step(gradient, rate)
            gains.append(gain)
        self.decisions += sum(len(each.plays.chosen) for each in minibatches)
        return Progress(fmean(entropies), fmean(errors), fmean(gains or [0]))


def _between(first: float, last: float, done: float) -> float:
    return float(first * (last / first) ** done)
