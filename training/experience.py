"""Turning finished games into minibatches."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from spytui.bots.encoding import Array
from spytui.bots.network import Layers, rows
from spytui.rules.chance import Rng
from training.losses import FORECAST, SHARES, Choices, Plays, Results, forecasts
from training.model import Candidates, HeadPass, TrunkPass
from training.self_play import Playing, Task, play_games

_MINIBATCH = 512
_WIDEST_MARGIN = 3.0


class Shard(NamedTuple):
    """One worker's part of a round."""

    layers: Layers
    decisions: int
    reading: float
    """The share of them that the reader learns from."""
    slips: float
    trace: float
    """λ: how far a target follows the game as it went, rather than the value's next estimate."""
    greed: float
    """What a clear lead is worth to the policy, beside a win."""
    seed: str


class Minibatch(NamedTuple):
    views: Array
    plays: Plays
    results: Results
    read: Array
    """The views that have readings."""
    readings: Choices | None


def gather(task: Task, shard: Shard) -> list[Minibatch]:
    rng, layers = Rng(shard.seed), shard.layers
    games = play_games(task, layers, shard.decisions, rng, shard.reading, shard.slips)
    made = [decision for game in games for decision in game.decisions]
    sides = np.array([len(game.sides) for game in games for _ in game.decisions])
    views, secrets = rows([e.view for e in made]), Candidates.of([e.secrets[:1] for e in made])
    summaries = TrunkPass(layers.trunk, views).summaries
    expected = forecasts(HeadPass(layers.value, summaries, secrets).scores, sides)
    targets = lambda_returns(games, expected, shard.trace)
    gains = targets - expected
    advantages = gains[:, 1] + shard.greed * gains[:, SHARES]

    def minibatch(part: Array) -> Minibatch:
        picked = [made[index] for index in part.tolist()]
        plays = Plays(
            Candidates.of([each.moves for each in picked]),
            np.array([each.chosen for each in picked]),
            np.array([each.log_chance for each in picked], np.float32),
            advantages[part],
        )
        worlds, counted = (Candidates(*(e[part] for e in secrets)), [not e.slip for e in picked])
        results = Results(worlds, sides[part], targets[part], np.array(counted))
        read = [index for index, each in enumerate(picked) if len(each.secrets) > 1]
        decoys = [picked[index].secrets for index in read]
        readings = Choices(Candidates.of(decoys), np.zeros(len(read), int)) if read else None
        return Minibatch(views[part], plays, results, np.array(read), readings)

    order = np.array(rng.shuffled(range(len(made))))
    return [minibatch(part) for part in np.array_split(order, max(len(made) // _MINIBATCH, 1))]


def lambda_returns(games: Sequence[Playing], expected: Array, trace: float) -> Array:
    """TD(λ) targets, each from the mover's side, as `expected` is.

    The trace is cut at a slip, so that the value is that of play without them.
    """
    orders = np.array([_order(e.side, len(g.sides)) for g in games for e in g.decisions])
    believed = np.empty_like(expected)
    np.put_along_axis(believed, orders, expected, axis=1)
    trust = np.array([e.slip or (1 - trace) * e.settled for g in games for e in g.decisions])
    lengths = np.array([len(game.decisions) for game in games])
    ends, returns = lengths.cumsum(), np.array([_result(game) for game in games], expected.dtype)
    targets = np.empty_like(expected)
    for back in range(1, lengths.max() + 1):
        at = (ends - back)[going := lengths >= back]
        targets[at] = returns[going]
        returns[going] += trust[at, None] * (believed[at] - targets[at])
    return np.take_along_axis(targets, orders, axis=1)


@cache
def _order(side: int, sides: int) -> Array:
    """The columns of a forecast in seat order, as this side has them."""
    order = np.arange(FORECAST)
    for first in (1, SHARES):
        order[first : first + sides] = first + np.roll(np.arange(sides), -side)
    return order


def _result(game: Playing) -> Array:
    outcome, sides, result = game.state.outcome(), game.sides, np.zeros(FORECAST)
    assert outcome
    won = np.array([not outcome.winners, *(side[0] in outcome.winners for side in sides)])
    result[: len(won)] = won / won.sum()
    if outcome.scores:
        scores = np.array([outcome.scores[side[0] - 1] for side in sides])
        leads = (scores - scores.mean()) * len(sides) / (len(sides) - 1) / game.clear_lead
        result[SHARES : SHARES + len(sides)] = leads.clip(-_WIDEST_MARGIN, _WIDEST_MARGIN) / 2
    return result
