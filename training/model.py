"""The network of `spytui.bots.network` in floats, on batches, with its gradient."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from spytui.bots.encoding import ONE
from spytui.bots.network import WEIGHT_ONE, Array, Layers, Network, rows

_STORED = np.iinfo(np.int16)


class Inputs(NamedTuple):
    views: Array
    candidates: Array
    counts: Array
    """How many of the candidates, in order, belong to each view."""

    @classmethod
    def of(cls, views: Sequence[bytes], candidates: Sequence[Sequence[bytes]]) -> Self:
        flat = [each for group in candidates for each in group]
        return cls(rows(views), rows(flat), np.array([len(group) for group in candidates]))

    @property
    def starts(self) -> Array:
        starts: Array = np.cumsum(self.counts) - self.counts
        return starts

    def totals(self, values: Array) -> Array:
        """From a value for each candidate to a sum for each view."""
        totals: Array = np.add.reduceat(values, self.starts)
        return totals

    def spread(self, values: Array) -> Array:
        """From a value for each view to one for each candidate."""
        return np.repeat(values, self.counts, axis=0)

    def log_softmax(self, scores: Array) -> Array:
        scores = scores - self.spread(np.maximum.reduceat(scores, self.starts))
        logs: Array = scores - self.spread(np.log(self.totals(np.exp(scores))))
        return logs


def new_layers(
    view: int, candidate: int, widths: tuple[int, int, int], outputs: int, rng: np.random.Generator
) -> Layers:
    """He initialisation, with outputs that start even."""
    summary, joint, top = widths

    def drawn(inputs: int, width: int, gain: float = 2) -> Array:
        return rng.normal(0, (gain / inputs) ** 0.5, (inputs, width))

    layers = Layers(
        view=drawn(view, summary),
        view_bias=np.zeros(summary),
        summary=drawn(summary, joint, 1),
        candidate=drawn(candidate, joint),
        joint_bias=np.zeros(joint),
        top=drawn(joint, top),
        top_bias=np.zeros(top),
        out=drawn(top, outputs, 0.01),
        out_bias=np.zeros(outputs),
    )
    return Layers(*(each.astype(np.float32) for each in layers))


def quantised(layers: Layers) -> Network:
    whole = (np.rint(each * WEIGHT_ONE).clip(_STORED.min, _STORED.max) for each in layers)
    return Network(Layers(*(each.astype(np.int16) for each in whole)))


def unquantised(network: Network) -> Layers:
    return Layers(*(each.astype(np.float32) / WEIGHT_ONE for each in network.stored))


class Pass:
    """A forward pass, which keeps what backpropagation needs."""

    def __init__(self, layers: Layers, inputs: Inputs) -> None:
        self._layers, self._inputs = layers, inputs
        scale = layers.view.dtype.type(1 / ONE)
        self._views, self._candidates = inputs.views * scale, inputs.candidates * scale
        self._summary = _relu(self._views @ layers.view, layers.view_bias)
        shared = inputs.spread(self._summary @ layers.summary + layers.joint_bias)
        self._joint = _relu(self._candidates @ layers.candidate, shared)
        self._top = _relu(self._joint @ layers.top, layers.top_bias)
        self.scores: Array = self._top @ layers.out + layers.out_bias

    def gradient(self, of_scores: Array) -> Layers:
        layers = self._layers
        out = of_scores.reshape(self.scores.shape).astype(self.scores.dtype)
        top = np.dot(out, layers.out.T) * (self._top > 0)
        joint = (top @ layers.top.T) * (self._joint > 0)
        shared = self._inputs.totals(joint)
        summary = (shared @ layers.summary.T) * (self._summary > 0)
        return Layers(
            view=self._views.T @ summary,
            view_bias=summary.sum(0),
            summary=self._summary.T @ shared,
            candidate=self._candidates.T @ joint,
            joint_bias=shared.sum(0),
            top=self._joint.T @ top,
            top_bias=top.sum(0),
            out=self._top.T @ out,
            out_bias=out.sum(0),
        )


def _relu(sums: Array, plus: Array) -> Array:
    """In place, since allocating costs as much as adding."""
    sums += plus
    np.maximum(sums, 0, out=sums)
    return sums
