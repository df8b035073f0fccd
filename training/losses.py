"""What each network is trained towards. Each gives a gradient, and a figure to show."""

from typing import NamedTuple

import numpy as np

from spytui.bots.network import Array, Layers
from training.model import Inputs, Pass

_CLIP = 0.25
_RULED_OUT = -12.0
"""The log-chance below which a move is pushed no further."""


class Choices(NamedTuple):
    """Views with candidates, one of which was the right one."""

    inputs: Inputs
    chosen: Array

    def gradient(self, layers: Layers) -> tuple[Layers, float]:
        """Cross-entropy. The figure is the nats gained on guessing blind."""
        inputs, run = self.inputs, Pass(layers, self.inputs)
        logs, right = inputs.log_softmax(run.scores[:, 0]), inputs.starts + self.chosen
        slope = np.exp(logs)
        slope[right] -= 1
        gain = np.mean(logs[right] + np.log(inputs.counts))
        return run.gradient(slope / len(right)), float(gain)


class Plays(NamedTuple):
    """Moves that a policy made, and how much better than expected each turned out."""

    inputs: Inputs
    chosen: Array
    log_chances: Array
    advantages: Array

    def gradient(self, layers: Layers, temperature: float) -> tuple[Layers, float]:
        """PPO's clipped step on entropy-regularised advantages. The figure is the entropy.

        Slips count as much as chosen moves, with no importance weight, as in NeuRD. So a blunder's
        odds keep falling after the policy has all but stopped making it.
        """
        inputs, run = self.inputs, Pass(layers, self.inputs)
        logs, made = inputs.log_softmax(run.scores[:, 0]), inputs.starts + self.chosen
        chances, ratios = np.exp(logs), np.exp(logs[made] - self.log_chances)
        entropies = -inputs.totals(chances * logs)
        pull = self.advantages - temperature * (logs[made] + entropies)
        far_enough = np.where(
            pull > 0, ratios > 1 + _CLIP, (ratios < 1 - _CLIP) | (logs[made] < _RULED_OUT)
        )
        pull[far_enough] = 0
        slope = chances * inputs.spread(pull)
        slope[made] -= pull
        return run.gradient(slope / len(made)), float(entropies.mean())


class Results(NamedTuple):
    """Worlds, and each outcome's share in what came of them."""

    inputs: Inputs
    sides: Array
    shares: Array

    def gradient(self, layers: Layers) -> tuple[Layers, float]:
        """Cross-entropy. The figure is the root mean square error in the mover's chance."""
        run = Pass(layers, self.inputs)
        error = outcome_chances(run.scores, self.sides) - self.shares
        return run.gradient(error / len(error)), float(np.sqrt(np.mean(error[:, 1] ** 2)))


def outcome_chances(scores: Array, sides: Array) -> Array:
    """A softmax over nobody, and the sides that each game has."""
    scores = np.where(np.arange(scores.shape[1]) <= sides[:, None], scores, -np.inf)
    odds = np.exp(scores - scores.max(1, keepdims=True))
    chances: Array = odds / odds.sum(1, keepdims=True)
    return chances
