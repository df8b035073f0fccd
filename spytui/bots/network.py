"""A small network that scores candidates against a view, exactly alike on every machine.

Weights and activations are whole numbers of a power of two. They are held as floats, for speed, and
no sum nears 53 bits, so a BLAS gets the same answer in whatever order it adds.
"""

from collections.abc import Sequence
from itertools import accumulate, repeat
from operator import mul
from typing import NamedTuple

import numpy as np

from spytui.bots.encoding import ONE, Array

WEIGHT_ONE = 512
"""The stored integer that stands for a weight of 1."""
_ACTIVATION_ONE = 1024
_STEPS = 64
_DECAY = list(accumulate(repeat(0.9844964370054085, 20 * _STEPS), mul, initial=1.0))
"""e to the minus n/64, by multiplying, since maths libraries round `exp` differently."""
_WHOLE_DECAY = np.rint(np.array(_DECAY) * 2**32)


class Trunk(NamedTuple):
    """A ReLU layer that sums up the view, and is given nothing else."""

    view: Array
    view_bias: Array


class Head(NamedTuple):
    """Two ReLU layers and an output. A candidate joins the view's summary at the first."""

    summary: Array
    candidate: Array
    joint_bias: Array
    top: Array
    top_bias: Array
    out: Array
    out_bias: Array


class Layers(NamedTuple):
    trunk: Trunk
    policy: Head
    """Scores moves."""
    value: Head
    """From a world's secrets, scores nobody's winning, then each side's, the mover's first."""
    reader: Head
    """Scores how much likelier a world's secrets are than the rules alone make them."""


def rows(features: Sequence[bytes]) -> Array:
    return np.frombuffer(b"".join(features), np.int8).reshape(len(features), -1)


class Network:
    def __init__(self, stored: Layers) -> None:
        self.stored = stored
        self._view = stored.trunk.view * (_ACTIVATION_ONE / ONE / WEIGHT_ONE)
        self._view_bias = stored.trunk.view_bias * (_ACTIVATION_ONE / WEIGHT_ONE)
        self.policy, self.value, self.reader = map(_Scorer, stored[1:])

    def summary(self, view: bytes) -> Array:
        return _relu(np.frombuffer(view, np.int8).dot(self._view) + self._view_bias)

    def summaries(self, views: Sequence[bytes]) -> Array:
        return _relu(rows(views).astype(float) @ self._view + self._view_bias)


class _Scorer:
    def __init__(self, stored: Head) -> None:
        real = Head(*(each / WEIGHT_ONE for each in stored))
        self._head = real._replace(
            candidate=real.candidate * (_ACTIVATION_ONE / ONE),
            joint_bias=real.joint_bias * _ACTIVATION_ONE,
            top_bias=real.top_bias * _ACTIVATION_ONE,
            out=real.out / _ACTIVATION_ONE,
        )

    def __call__(self, summary: Array, candidates: Sequence[bytes]) -> list[float]:
        """Each candidate's outputs in turn, as log-odds."""
        head = self._head
        shared = summary.dot(head.summary) + head.joint_bias
        joint = _relu(rows(candidates).dot(head.candidate) + shared)
        scores: list[float] = self._from_joint(joint).ravel().tolist()
        return scores

    def grid(self, summaries: Array, candidates: Sequence[bytes]) -> Array:
        """The outputs of every candidate against every view."""
        head = self._head
        shared = summaries @ head.summary + head.joint_bias
        joint = _relu(shared[:, None] + rows(candidates).dot(head.candidate))
        scores = self._from_joint(joint.reshape(-1, joint.shape[-1]))
        return scores.reshape(len(summaries), len(candidates), -1)

    def _from_joint(self, joint: Array) -> Array:
        head = self._head
        scores: Array = _relu(joint.dot(head.top) + head.top_bias).dot(head.out) + head.out_bias
        return scores


def _relu(sums: Array) -> Array:
    """In place."""
    rectified: Array = np.floor(np.maximum(sums, 0.0, out=sums), out=sums)
    return rectified


def odds(scores: Sequence[float]) -> list[float]:
    """Log-odds as weights above 0, the largest being 1."""
    top, last = max(scores), len(_DECAY) - 1
    return [_DECAY[min(int((top - score) * _STEPS), last)] for score in scores]


def whole_odds(gaps: Array) -> Array:
    """Log-odds behind the best as whole numbers, so that their sum is exact in any order."""
    weights: Array = _WHOLE_DECAY[np.minimum(gaps * _STEPS, len(_DECAY) - 1).astype(int)]
    return weights


def logistic(log_odds: Array) -> Array:
    yes, no = whole_odds((-log_odds).clip(0)), whole_odds(log_odds.clip(0))
    chances: Array = yes / (yes + no)
    return chances
