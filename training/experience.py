"""Turning finished games into minibatches for the three networks."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from spytui.bots.network import Array, Layers
from spytui.rules.chance import Rng
from training.losses import Choices, Plays, Results, outcome_chances
from training.model import Inputs, Pass
from training.self_play import Playing, Task, play_games

_MINIBATCH = 1024


class Shard(NamedTuple):
    """One worker's part of a round."""

    policy: Layers
    value: Layers
    decisions: int
    reading: float
    """The share of them that the reader learns from."""
    slips: float
    trace: float
    """λ: how far a target follows the game as it went, rather than the value's next estimate."""
    seed: str


class Minibatch(NamedTuple):
    plays: Plays
    results: Results
    readings: Choices | None


def gather(task: Task, shard: Shard) -> list[Minibatch]:
    rng = Rng(shard.seed)
    games = play_games(task, shard.policy, shard.decisions, rng, shard.reading, shard.slips)
    made = [decision for game in games for decision in game.decisions]
    sides = np.array([len(game.sides) for game in games for _ in game.decisions])
    worlds = Inputs.of([each.view for each in made], [each.secrets[:1] for each in made])
    expected = outcome_chances(Pass(shard.value, worlds).scores, sides)
    shares = lambda_returns(games, expected, shard.trace)
    advantages = (shares - expected)[:, 1]

    def minibatch(part: Array) -> Minibatch:
        picked = [made[index] for index in part]
        plays = Plays(
            Inputs.of([each.view for each in picked], [each.moves for each in picked]),
            np.array([each.chosen for each in picked]),
            np.array([each.log_chance for each in picked], np.float32),
            advantages[part],
        )
        results = Results(Inputs(*(each[part] for each in worlds)), sides[part], shares[part])
        if not (read := [each for each in picked if len(each.secrets) > 1]):
            return Minibatch(plays, results, None)
        inputs = Inputs.of([each.view for each in read], [each.secrets for each in read])
        return Minibatch(plays, results, Choices(inputs, np.zeros(len(read), int)))

    order = np.array(rng.shuffled(range(len(made))))
    return [minibatch(part) for part in np.array_split(order, max(len(made) // _MINIBATCH, 1))]


def lambda_returns(games: Sequence[Playing], expected: Array, trace: float) -> Array:
    """TD(λ) targets. As in `expected`, a row has nobody's share, then the sides' in turn."""
    targets = np.zeros_like(expected)
    estimates, end = expected.tolist(), 0
    for game in games:
        count, end = len(game.sides), end + len(game.decisions)
        nobody, *shares = _final_shares(game)
        for index, decision in enumerate(reversed(game.decisions), 1):
            side, row = decision.side, estimates[end - index]
            targets[end - index, : count + 1] = nobody, *shares[side:], *shares[:side]
            nobody += (1 - trace) * (row[0] - nobody)
            shares = [
                share + (1 - trace) * (row[1 + (each - side) % count] - share)
                for each, share in enumerate(shares)
            ]
    return targets


def _final_shares(game: Playing) -> list[float]:
    outcome = game.state.outcome()
    assert outcome
    won = [not outcome.winners, *(side[0] in outcome.winners for side in game.sides)]
    return [each / sum(won) for each in won]
