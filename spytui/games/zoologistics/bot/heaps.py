"""Tokens packed into one integer, a byte to a lab, so that imagined games add them in a step."""

from functools import cache, lru_cache
from itertools import combinations, product
from typing import TypeAlias

from spytui.games.zoologistics.bot.inference import Counts, by_lab
from spytui.games.zoologistics.bot.schedule import lacking
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.pieces import Lab

Heap: TypeAlias = int

BYTE_SUM = 255
"""A heap's remainder by this is its number of tokens."""

_LABS = tuple(Lab)


def packed(counts: Counts) -> Heap:
    return int.from_bytes(counts)


def unpacked(heap: Heap) -> Counts:
    return tuple(heap.to_bytes(len(_LABS)))


@lru_cache(maxsize=4096)
def heaped(tokens: tuple[Lab, ...]) -> Heap:
    return packed(by_lab(tokens))


@cache
def labs_in(heap: Heap) -> tuple[Lab, ...]:
    return tuple(lab for lab, n in zip(_LABS, unpacked(heap), strict=True) for _ in range(n))


@lru_cache(maxsize=65536)
def less(heap: Heap, taken: Heap) -> Heap:
    """No lab goes below nothing."""
    return packed(lacking(unpacked(heap), unpacked(taken)))


@cache
def pairs_in(board: Heap) -> tuple[Heap, ...]:
    """Every way to take a turn's tokens, so alike pairs are repeated."""
    return tuple(map(heaped, combinations(labs_in(board), pieces.TOKENS_A_TURN)))


@cache
def refills(left: Heap) -> tuple[Heap, ...]:
    """The boards that may follow, about equally likely."""
    return tuple(left + heaped(drawn) for drawn in product(Lab, repeat=pieces.TOKENS_A_TURN))
