"""Tokens packed into one integer, a byte to a lab, so that simulated games add them in a step."""

from functools import cache, lru_cache
from itertools import combinations, product
from typing import TypeAlias

from spytui.games.zoologistics.bot.evaluation.recipe_odds import Counts, by_lab
from spytui.games.zoologistics.bot.evaluation.schedule import lacking
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.pieces import Lab

PackedTokens: TypeAlias = int

BYTE_SUM = 255
"""Packed tokens modulo this give their count."""

_LABS = tuple(Lab)


def packed(counts: Counts) -> PackedTokens:
    return int.from_bytes(counts)


def unpacked(packed_tokens: PackedTokens) -> Counts:
    return tuple(packed_tokens.to_bytes(len(_LABS)))


@lru_cache(maxsize=4096)
def pack_tokens(tokens: tuple[Lab, ...]) -> PackedTokens:
    return packed(by_lab(tokens))


@cache
def labs_in(packed_tokens: PackedTokens) -> tuple[Lab, ...]:
    return tuple(
        lab for lab, n in zip(_LABS, unpacked(packed_tokens), strict=True) for _ in range(n)
    )


@lru_cache(maxsize=65536)
def less(packed_tokens: PackedTokens, taken: PackedTokens) -> PackedTokens:
    """No lab goes below nothing."""
    return packed(lacking(unpacked(packed_tokens), unpacked(taken)))


@cache
def pairs_in(board: PackedTokens) -> tuple[PackedTokens, ...]:
    """Every way to take a turn's tokens, so alike pairs are repeated."""
    return tuple(map(pack_tokens, combinations(labs_in(board), pieces.TOKENS_A_TURN)))


@cache
def refills(left: PackedTokens) -> tuple[PackedTokens, ...]:
    """The boards that may follow, about equally likely."""
    return tuple(left + pack_tokens(drawn) for drawn in product(Lab, repeat=pieces.TOKENS_A_TURN))
