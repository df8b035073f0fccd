"""Turning estimates of score into chances of winning."""

from collections.abc import Sequence
from math import exp, fsum
from operator import mul

_SURE = 50.0
"""Beyond this the odds are as good as certain, and `exp` would soon overflow."""


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-max(-_SURE, min(_SURE, log_odds))))


def softmax(strengths: Sequence[float]) -> list[float]:
    """Shares that add up to 1. A strength higher by 1 makes a share e times as large."""
    top = max(strengths)
    weights = [exp(strength - top) for strength in strengths]
    total = fsum(weights)
    return [weight / total for weight in weights]


def expected(values: Sequence[float], odds: Sequence[float]) -> float:
    """A weighted mean that, unlike `fmean`'s, rounds alike on every version of Python."""
    return fsum(map(mul, values, odds)) / fsum(odds)
