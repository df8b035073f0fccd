"""Features as bytes: one signed byte each, so that they join, hash and cache cheaply."""

from array import array
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
Array: TypeAlias = NDArray[Any]

ONE = 32
"""The byte that stands for 1."""
_MOST = 127


def numbers(*values: float) -> bytes:
    """Amounts, best scaled to lie around -1 to 1. Beyond about 4 they are clipped."""
    whole = [round(ONE * each) for each in values]
    try:
        return array("b", whole).tobytes()
    except OverflowError:
        return array("b", [max(-_MOST, min(_MOST, each)) for each in whole]).tobytes()


def table(values: Array) -> list[bytes]:
    """`numbers` for each row of an array."""
    whole = np.rint(values * ONE).clip(-_MOST, _MOST).astype(np.int8)
    flat, width = whole.tobytes(), whole.shape[-1]
    return [flat[start : start + width] for start in range(0, len(flat), width)]


def flags(values: Iterable[object]) -> bytes:
    return bytes([ONE if each else 0 for each in values])


@cache
def truths(*facts: bool) -> bytes:
    """`flags` for a few facts that come up again and again."""
    return flags(facts)


@cache
def one_of(index: int | None, size: int) -> bytes:
    """One-hot; all zeros for `None`."""
    return flags(place == index for place in range(size))


def one_hots(kinds: Iterable[T]) -> Mapping[T | None, bytes]:
    """`one_of` for each kind, and for `None`."""
    listed: list[T | None] = [None, *kinds]
    return {kind: one_of(index, len(listed))[1:] for index, kind in enumerate(listed)}


@cache
def at_least(count: int, size: int) -> bytes:
    """Whether the count reaches 1, 2, and so on."""
    return flags(place < count for place in range(size))
