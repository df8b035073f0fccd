"""The legal moves. There are thousands of copies, so the lists are kept."""

from functools import cache, lru_cache
from itertools import combinations

from spytui.rules.contract import Move
from spytui.rules.seats import Seat
from spytui.rules.zoologistics.pieces import RECIPES, TOKENS_A_TURN, Lab
from spytui.rules.zoologistics.view import Copy


@cache
def usual_moves(board: tuple[Lab, ...], may_lock: bool) -> tuple[Move, ...]:
    pairs = dict.fromkeys(combinations(board, TOKENS_A_TURN))
    locking = ("lock",) if may_lock else ()
    return (*(f"research {' '.join(pair)}" for pair in pairs), "spy", *locking)


@lru_cache(maxsize=16)
def with_copies(others: tuple[Move, ...], rivals: tuple[Seat, ...]) -> tuple[Move, ...]:
    return sum(map(_copies_of, rivals), others)


@cache
def _copies_of(rival: Seat) -> tuple[Move, ...]:
    return tuple(Copy(rival, recipe).move for recipe in RECIPES)
