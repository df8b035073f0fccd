"""Muon for the hidden layers, and Adam for the rest. Muon learns more from each game than Adam."""

from typing import Generic, TypeVar

import numpy as np

from spytui.bots.encoding import Array
from spytui.bots.network import Head, Trunk

Part = TypeVar("Part", Trunk, Head)

_HIDDEN = ("view", "summary", "candidate", "top")
_MOMENTUM, _SMOOTHING, _TINY = 0.9, 0.99, 1e-8
_MUON_SHARE, _ADAM_SHARE = 0.4, 10
"""The size of each one's steps. The outputs start near nothing, and have far to go."""
_WEIGHT_DECAY = 0.05
_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)


class Optimiser(Generic[Part]):
    def __init__(self, part: Part) -> None:
        self.part: Part = part
        self._steps = 0
        self._means = [np.zeros_like(each) for each in part]
        self._squares = [np.zeros_like(each) for each in part]

    def step(self, gradient: Part, rate: float) -> None:
        """It makes new layers, since the old may be on their way to a worker."""
        self._steps += 1
        rate *= (1 - _SMOOTHING**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        moved = []
        for name, layer, slope, mean, square in zip(
            self.part._fields, self.part, gradient, self._means, self._squares, strict=True
        ):
            mean += (1 - _MOMENTUM) * (slope - mean)
            if name in _HIDDEN:
                size = _MUON_SHARE * max(layer.shape) ** 0.5
                moved.append(layer - rate * (size * _orthogonal(mean) + _WEIGHT_DECAY * layer))
            else:
                square += (1 - _SMOOTHING) * (slope * slope - square)
                moved.append(layer - rate * _ADAM_SHARE * mean / (np.sqrt(square) + _TINY))
        self.part = type(self.part)(*moved)


def _orthogonal(matrix: Array) -> Array:
    """Roughly the nearest orthogonal matrix."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    first, third, fifth = _NEWTON_SCHULZ
    matrix = np.divide(matrix, np.linalg.norm(matrix) + _TINY)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = first * matrix + (third * gram + fifth * (gram @ gram)) @ matrix
    return np.asarray(matrix)
