"""Features as bytes: one signed byte each, so that they join, hash and cache cheaply."""

from array import array
from collections.abc import Iterable
from functools import cache

ONE = 32
"""The byte that stands for 1."""
_MOST = 127


def numbers(*values: float) -> bytes:
    """Amounts, best scaled to lie around -1 to 1. Beyond about 4 they are clipped."""
    return array("b", [max(-_MOST, min(_MOST, round(ONE * each))) for each in values]).tobytes()


def flags(values: Iterable[object]) -> bytes:
    return bytes([ONE if each else 0 for each in values])


@cache
def one_of(index: int | None, size: int) -> bytes:
    """One-hot; all zeros for `None`."""
    return flags(place == index for place in range(size))


@cache
def at_least(count: int, size: int) -> bytes:
    """Whether the count reaches 1, 2, and so on."""
    return flags(place < count for place in range(size))
