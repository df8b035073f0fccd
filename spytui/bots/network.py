"""A small network that scores candidates against a view, exactly alike on every machine.

Weights and activations are whole numbers of a power of two. They are held as floats, for speed, and
no sum nears 53 bits, so a BLAS gets the same answer in whatever order it adds.
"""

from collections.abc import Sequence
from itertools import accumulate, repeat
from operator import mul
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spytui.bots.encoding import ONE

Array: TypeAlias = NDArray[Any]

WEIGHT_ONE = 2048
"""The stored integer that stands for a weight of 1."""
_ACTIVATION_ONE = 1024
_STEPS = 64
_DECAY = list(accumulate(repeat(0.9844964370054085, 20 * _STEPS), mul, initial=1.0))
"""e to the minus n/64, by multiplying, since maths libraries round `exp` differently."""


class Layers(NamedTuple):
    """Three ReLU layers and an output. A candidate joins the view at the second."""

    view: Array
    view_bias: Array
    summary: Array
    candidate: Array
    joint_bias: Array
    top: Array
    top_bias: Array
    out: Array
    out_bias: Array


def rows(features: Sequence[bytes]) -> Array:
    return np.frombuffer(b"".join(features), np.int8).reshape(len(features), -1)


class Network:
    def __init__(self, stored: Layers) -> None:
        self.stored = stored
        real = Layers(*(each / WEIGHT_ONE for each in stored))
        self._layers = real._replace(
            view=real.view * (_ACTIVATION_ONE / ONE),
            candidate=real.candidate * (_ACTIVATION_ONE / ONE),
            view_bias=real.view_bias * _ACTIVATION_ONE,
            joint_bias=real.joint_bias * _ACTIVATION_ONE,
            top_bias=real.top_bias * _ACTIVATION_ONE,
            out=real.out / _ACTIVATION_ONE,
        )

    def scores(self, view: bytes, candidates: Sequence[bytes]) -> list[float]:
        """Each candidate's outputs in turn, as log-odds."""
        layers = self._layers
        summary = _relu(np.frombuffer(view, np.int8).dot(layers.view) + layers.view_bias)
        shared = summary.dot(layers.summary) + layers.joint_bias
        joint = _relu(rows(candidates).dot(layers.candidate) + shared)
        top = _relu(joint.dot(layers.top) + layers.top_bias)
        scores: list[float] = (top.dot(layers.out) + layers.out_bias).ravel().tolist()
        return scores


def _relu(sums: Array) -> Array:
    rectified: Array = np.floor(np.maximum(sums, 0.0))
    return rectified


def odds(scores: Sequence[float]) -> list[float]:
    """Log-odds as weights above 0, the largest being 1."""
    top, last = max(scores), len(_DECAY) - 1
    return [_DECAY[min(int((top - score) * _STEPS), last)] for score in scores]
