"""Playing many games in step, so that the policy scores all their decisions at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from spytui.bots.features import Features
from spytui.bots.network import Layers, rows
from spytui.rules.chance import Rng
from spytui.rules.contract import Game, Move
from spytui.rules.options import Setup
from spytui.rules.seats import Seat
from training.model import Candidates, HeadPass, TrunkPass

_AT_ONCE = 32
_DECOYS = 4
"""How many sampled worlds the reader must tell the true one from."""


class Task(NamedTuple):
    """What is to be learned."""

    game: Game[Any]
    features: type[Features[Any, Any]]
    setups: Sequence[Setup]
    """Each game is one of these, at random."""
    rival: Layers | None = None
    """A frozen policy for all sides but one. With none, the learner plays them all."""


def all_setups(game: Game[Any], seats: range, edition: int) -> list[Setup]:
    """Every seat count and option, with the fewest seats and the defaults as half the list."""
    names = [option.name for option in game.options]
    usual, *others = (
        Setup(count, dict(zip(names, values, strict=True)), edition)
        for count in seats
        for values in product(*(option.values for option in game.options))
    )
    return [usual] * max(len(others), 1) + others


@dataclass(slots=True)
class Decision:
    side: int
    view: bytes
    moves: list[bytes]
    secrets: list[bytes]
    """The true world's, and then any decoys'."""
    settled: bool
    chosen: int = 0
    log_chance: float = 0
    slip: bool = False


class Playing:
    """One game, and the learner's decisions in it."""

    def __init__(self, task: Task, rng: Rng, reading: float) -> None:
        setup = rng.choice(task.setups)
        self._task, self._rng, self._reading = task, rng, reading
        self.sides, self.clear_lead = task.game.sides(setup.seats), task.features.clear_lead
        self._side_of = {seat: index for index, side in enumerate(self.sides) for seat in side}
        self.learner = rng.choice(self.sides) if task.rival else tuple(self._side_of)
        self.state = task.game.start(setup, rng, None)
        self.decisions: list[Decision] = []
        self._seat: Seat
        self._moves: list[Move]
        self.asked: Decision

    @property
    def asks_learner(self) -> bool:
        return self._seat in self.learner

    def advance(self) -> bool:
        """Play on to the next real choice, if the game has one left."""
        state, rng = self.state, self._rng
        while seats := state.to_act():
            self._seat = seat = rng.choice(seats)
            if len(legal := state.moves(seat)) == 1:
                state.apply(seat, legal[0], rng, None)
                continue
            features = self._task.features(state.view(seat), seat)
            moves, worlds = features.moves(legal), [state]
            if len(moves) == 1 and not features.is_settled(state):
                state.apply(seat, next(iter(moves)), rng, None)
                continue
            if rng.random() < self._reading:
                worlds += (self._task.game.sample(features.position, rng) for _ in range(_DECOYS))
            secrets = [features.secrets(world) for world in worlds]
            self._moves = list(moves)
            side, settled = self._side_of[seat], features.is_settled(state)
            self.asked = Decision(side, features.view(), [*moves.values()], secrets, settled)
            return True
        return False

    def play(self, chosen: int, log_chance: float = 0, slip: bool = False) -> None:
        if self.asks_learner:
            self.asked.chosen, self.asked.log_chance, self.asked.slip = chosen, log_chance, slip
            self.decisions.append(self.asked)
        self.state.apply(self._seat, self._moves[chosen], self._rng, None)


def play_games(
    task: Task, layers: Layers, decisions: int, rng: Rng, reading: float = 0, slips: float = 0
) -> list[Playing]:
    """Whole games, started until so many decisions are made.

    `reading` is the share of decisions with decoys, and `slips` the share made at random.
    """
    finished: list[Playing] = []
    live: list[Playing] = []
    made = 0
    while live or made < decisions:
        while made < decisions and len(live) < _AT_ONCE:
            live.append(Playing(task, rng, reading))
        waiting: list[Playing] = []
        for game in live:
            (waiting if game.advance() else finished).append(game)
        live = waiting
        own = [game for game in live if game.asks_learner]
        if task.rival:
            _move([game for game in live if not game.asks_learner], task.rival, 0, rng)
        _move(own, layers, slips, rng)
        made += len(own)
    return finished


def _move(games: Sequence[Playing], layers: Layers, slips: float, rng: Rng) -> None:
    if not games:
        return
    moves = Candidates.of([game.asked.moves for game in games])
    summaries = TrunkPass(layers.trunk, rows([game.asked.view for game in games])).summaries
    logs = moves.log_softmax(HeadPass(layers.policy, summaries, moves).scores[:, 0].astype(float))
    slipped = [rng.random() < slips for _ in games]
    chances = np.where(
        moves.spread(np.array(slipped)), moves.spread(1 / moves.counts), np.exp(logs)
    )
    # Each decision's chances add up to 1, so one running total serves them all.
    draws, starts = [index + rng.random() for index in range(len(games))], moves.starts
    chosen = (np.searchsorted(chances.cumsum(), draws) - starts).clip(0, moves.counts - 1)
    for game, *play in zip(
        games, chosen.tolist(), logs[starts + chosen].tolist(), slipped, strict=True
    ):
        game.play(*play)
