"""Showing which side a seat is on."""

from collections.abc import Sequence

from spytui.rules.seats import Seat, side_of
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Span


def side_mark(sides: Sequence[Sequence[Seat]], seat: Seat) -> Span:
    """Teammates share their first seat's."""
    return seat_mark(side_of(sides, seat)[0])


def team_name(sides: Sequence[Sequence[Seat]], seat: Seat) -> str:
    """'team 2', or nothing where everyone plays alone."""
    if all(len(side) == 1 for side in sides):
        return ""
    return f"team {sides.index(side_of(sides, seat)) + 1}"
