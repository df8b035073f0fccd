"""The network of `spytui.bots.network` in floats, on batches, with its gradient."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

import numpy as np

from spytui.bots.encoding import ONE, Array
from spytui.bots.network import WEIGHT_ONE, Head, Layers, Network, Trunk, rows

_STORED = np.iinfo(np.int16)


class Candidates(NamedTuple):
    rows: Array
    counts: Array
    """How many of them, in order, belong to each view."""

    @classmethod
    def of(cls, groups: Sequence[Sequence[bytes]]) -> Self:
        flat = [each for group in groups for each in group]
        return cls(rows(flat), np.array([len(group) for group in groups]))

    @property
    def starts(self) -> Array:
        starts: Array = np.cumsum(self.counts) - self.counts
        return starts

    def totals(self, values: Array) -> Array:
        """From a value for each candidate to a sum for each view."""
        if len(values) == len(self.counts):
            return values
        totals: Array = np.add.reduceat(values, self.starts)
        return totals

    def spread(self, values: Array) -> Array:
        """From a value for each view to one for each candidate."""
        return np.repeat(values, self.counts, axis=0)

    def log_softmax(self, scores: Array) -> Array:
        scores = scores - self.spread(np.maximum.reduceat(scores, self.starts))
        logs: Array = scores - self.spread(np.log(self.totals(np.exp(scores))))
        return logs


def new_trunk(view: int, width: int, rng: np.random.Generator) -> Trunk:
    return Trunk(_drawn(view, width, 2, rng), np.zeros(width, np.float32))


def new_head(
    candidate: int, widths: tuple[int, int, int], outputs: int, rng: np.random.Generator
) -> Head:
    """Its outputs start even."""
    summary, joint, top = widths
    return Head(
        summary=_drawn(summary, joint, 1, rng),
        candidate=_drawn(candidate, joint, 2, rng),
        joint_bias=np.zeros(joint, np.float32),
        top=_drawn(joint, top, 2, rng),
        top_bias=np.zeros(top, np.float32),
        out=_drawn(top, outputs, 0.01, rng),
        out_bias=np.zeros(outputs, np.float32),
    )


def _drawn(inputs: int, width: int, gain: float, rng: np.random.Generator) -> Array:
    """He initialisation."""
    return rng.normal(0, (gain / inputs) ** 0.5, (inputs, width)).astype(np.float32)


def quantised(layers: Layers) -> Network:
    def whole(array: Array) -> Array:
        stored: Array = np.rint(array * WEIGHT_ONE).clip(_STORED.min, _STORED.max).astype(np.int16)
        return stored

    return Network(_mapped(whole, layers))


def unquantised(network: Network) -> Layers:
    return _mapped(lambda array: array.astype(np.float32) / WEIGHT_ONE, network.stored)


def _mapped(change: Callable[[Array], Array], layers: Layers) -> Layers:
    heads = (Head(*map(change, head)) for head in layers[1:])
    return Layers(Trunk(*map(change, layers.trunk)), *heads)


class TrunkPass:
    """A forward pass, which keeps what backpropagation needs."""

    def __init__(self, trunk: Trunk, views: Array) -> None:
        self._views = views * trunk.view.dtype.type(1 / ONE)
        self.summaries = _relu(self._views @ trunk.view, trunk.view_bias)

    def gradient(self, of_summaries: Array) -> Trunk:
        sums = of_summaries * (self.summaries > 0)
        return Trunk(self._views.T @ sums, sums.sum(0))


class HeadPass:
    """Likewise, from the trunk's summaries."""

    def __init__(self, head: Head, summaries: Array, candidates: Candidates) -> None:
        self._head, self._summaries, self._candidates = head, summaries, candidates
        self._rows = candidates.rows * summaries.dtype.type(1 / ONE)
        shared = candidates.spread(summaries @ head.summary + head.joint_bias)
        self._joint = _relu(self._rows @ head.candidate, shared)
        self._top = _relu(self._joint @ head.top, head.top_bias)
        self.scores: Array = self._top @ head.out + head.out_bias

    def gradient(self, of_scores: Array) -> tuple[Head, Array]:
        """The head's own, and that of the summaries."""
        head = self._head
        out = of_scores.reshape(self.scores.shape).astype(self.scores.dtype)
        top = np.dot(out, head.out.T)
        top *= self._top > 0
        joint = top @ head.top.T
        joint *= self._joint > 0
        shared = self._candidates.totals(joint)
        gradient = Head(
            summary=self._summaries.T @ shared,
            candidate=self._rows.T @ joint,
            joint_bias=shared.sum(0),
            top=self._joint.T @ top,
            top_bias=top.sum(0),
            out=self._top.T @ out,
            out_bias=out.sum(0),
        )
        return gradient, shared @ head.summary.T


def _relu(sums: Array, plus: Array) -> Array:
    """In place, since allocating costs as much as adding."""
    sums += plus
    np.maximum(sums, 0, out=sums)
    return sums
