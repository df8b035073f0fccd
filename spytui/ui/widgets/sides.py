"""Showing which side a seat is on."""

from collections.abc import Sequence

from spytui.rules.seats import Seat
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Span


def side_mark(sides: Sequence[Sequence[Seat]], seat: Seat) -> Span:
    """Teammates share their first seat's."""
    return seat_mark(next(side[0] for side in sides if seat in side))


def team_name(sides: Sequence[Sequence[Seat]], seat: Seat) -> str:
    """'team 2', or nothing where everyone plays alone."""
    if all(len(side) == 1 for side in sides):
        return ""
    return next(f"team {number}" for number, side in enumerate(sides, 1) if seat in side)
