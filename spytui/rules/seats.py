"""Seats, and who is looking."""

from collections.abc import Sequence
from typing import Final, TypeAlias

Seat: TypeAlias = int
"""Seats count from 1, everywhere."""

Viewer: TypeAlias = Seat | None
"""A seat, `None` for a spectator, or `ALL_SEEING`."""

ALL_SEEING: Final = 0
"""The viewer for whom every secret is face up. Only a finished game is ever shown this way."""


def sees(viewer: Viewer, *seats: Seat) -> bool:
    """May the viewer know a secret that these seats hold?"""
    return viewer == ALL_SEEING or viewer in seats


def all_seats(count: int) -> tuple[Seat, ...]:
    return tuple(range(1, count + 1))


def seats_from(first: Seat, count: int) -> list[Seat]:
    """All of them in playing order, starting with this one."""
    return [*range(first, count + 1), *range(1, first)]


def side_of(sides: Sequence[Sequence[Seat]], seat: Seat) -> Sequence[Seat]:
    return next(side for side in sides if seat in side)
