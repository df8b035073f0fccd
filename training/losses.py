"""What each head is trained towards."""

from typing import NamedTuple

import numpy as np

from spytui.bots.encoding import Array
from spytui.bots.network import Head
from spytui.bots.weights import MOST_SIDES
from training.model import Candidates, HeadPass

SHARES = 1 + MOST_SIDES
"""A forecast has nobody's share of the win, then each side's, and then each side's margin."""
FORECAST = SHARES + MOST_SIDES
_CLIP = 0.6
_RULED_OUT = -12.0
"""The log-chance below which a move is pushed no further."""


class Gradient(NamedTuple):
    head: Head
    summaries: Array
    figure: float
    """To show how the training goes."""


class Choices(NamedTuple):
    """Candidates, of which one for each view was the right one."""

    candidates: Candidates
    chosen: Array

    def gradient(self, head: Head, summaries: Array) -> Gradient:
        """Cross-entropy. The figure is the nats gained on guessing blind."""
        among, run = self.candidates, HeadPass(head, summaries, self.candidates)
        logs, right = among.log_softmax(run.scores[:, 0]), among.starts + self.chosen
        slope = np.exp(logs)
        slope[right] -= 1
        gain = np.mean(logs[right] + np.log(among.counts))
        return Gradient(*run.gradient(slope / len(right)), float(gain))


class Plays(NamedTuple):
    """Moves that a policy made, and how much better than expected each turned out."""

    candidates: Candidates
    chosen: Array
    log_chances: Array
    advantages: Array

    def gradient(self, head: Head, summaries: Array, temperature: float) -> Gradient:
        """PPO's clipped step on entropy-regularised advantages. The figure is the entropy.

        Slips count as much as chosen moves, with no importance weight, as in NeuRD. So a blunder's
        odds keep falling after the policy has all but stopped making it.
        """
        among, run = self.candidates, HeadPass(head, summaries, self.candidates)
        logs, made = among.log_softmax(run.scores[:, 0]), among.starts + self.chosen
        chances, ratios = np.exp(logs), np.exp(logs[made] - self.log_chances)
        entropies = -among.totals(chances * logs)
        pull = self.advantages - temperature * (logs[made] + entropies)
        far_enough = np.where(
            pull > 0, ratios > 1 + _CLIP, (ratios < 1 - _CLIP) | (logs[made] < _RULED_OUT)
        )
        pull[far_enough] = 0
        slope = chances * among.spread(pull)
        slope[made] -= pull
        return Gradient(*run.gradient(slope / len(made)), float(entropies.mean()))


class Results(NamedTuple):
    """Worlds, and what came of them."""

    secrets: Candidates
    sides: Array
    targets: Array
    counted: Array
    """False where a slip came next, which says nothing of the world's worth."""

    def gradient(self, head: Head, summaries: Array) -> Gradient:
        """Cross-entropy for the shares, and squared error for the margins.

        The figure is the root mean square error in the mover's chance.
        """
        run = HeadPass(head, summaries, self.secrets)
        error = (forecasts(run.scores, self.sides) - self.targets) * self.counted[:, None]
        figure = float(np.sqrt(np.mean(error[:, 1] ** 2)))
        return Gradient(*run.gradient(error / len(error)), figure)


def forecasts(scores: Array, sides: Array) -> Array:
    """From the value's scores, with zeros for the sides that a game lacks."""
    there = np.arange(SHARES) <= sides[:, None]
    shares = np.where(there, scores[:, :SHARES], -np.inf)
    odds = np.exp(shares - shares.max(1, keepdims=True))
    return np.hstack((odds / odds.sum(1, keepdims=True), scores[:, SHARES:] * there[:, 1:]))
