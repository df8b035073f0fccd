"""Which stretch fights, who survives, and how the gaps close."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from spytui.rules.seats import Seat
from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.cards import BATTLE_SIZE, STRENGTHS, VALUES, Card
from spytui.rules.spy_n_battle.grid import (
    DISTANCES,
    RINGS,
    Square,
    Squares,
    each,
    first,
    group,
    steps,
    touching,
)
from spytui.rules.spy_n_battle.reach import border


class Battle(StrEnum):
    SMALL = "small"
    BIG = "big"
    FINAL = "final"


class Shift(NamedTuple):
    start: Square
    end: Square


def contested(board: Board, least: int = 2) -> Iterator[Squares]:
    """The stretches of two or more colours, but for those of exactly a tie's survivors."""
    for stretch in board.stretches(least):
        mixed = all(stretch & cards != stretch for cards in board.colours)
        if mixed and stretch not in board.truces:
            yield stretch


def due(board: Board) -> Iterator[Squares]:
    """The stretches that are due a big battle, the one that fights first coming first."""
    for stretch in contested(board, BATTLE_SIZE + 1):
        if any((stretch & cards).bit_count() >= BATTLE_SIZE for cards in board.colours):
            yield stretch


def richest(board: Board) -> Squares:
    """The stretch that fights next at the end of the game; empty if none does."""

    def value(stretch: Squares) -> int:
        kinds = zip(STRENGTHS, board.strengths, strict=True)
        return sum(VALUES[strength] * (cards & stretch).bit_count() for strength, cards in kinds)

    return max(contested(board), key=value, default=0)


def strongest(cards: Iterable[Card]) -> tuple[Seat, ...]:
    """The colours with the highest total strength."""
    totals: dict[Seat, int] = {}
    for owner, strength in cards:
        totals[owner] = totals.get(owner, 0) + strength
    highest = max(totals.values())
    return tuple(sorted(seat for seat, total in totals.items() if total == highest))


def main_group(pieces: Squares) -> Squares:
    innermost = next(pieces & ring for ring in RINGS if pieces & ring)
    return group(first(innermost), pieces)


def next_shift(pieces: Squares) -> Shift | None:
    """The next move that closes a gap, or `None` if all pieces are connected."""
    main = main_group(pieces)
    outside = pieces ^ main
    if not outside:
        return None
    free, near = border(main), outside
    while not near & free:
        near |= touching(near)
    *_, start, end = min(
        (steps(start, end), DISTANCES[end], start, end)
        for end in each(near & free)
        for start in each(outside)
    )
    return Shift(start, end)
