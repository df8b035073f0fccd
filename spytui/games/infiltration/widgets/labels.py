"""What to call the operatives and the cards."""

from spytui.rules.infiltration.pieces import Thief
from spytui.rules.infiltration.view import Position
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Span

_HOLLOW = {"●": "○", "◆": "◇"}


def pawn(position: Position, thief: Thief) -> Span:
    """The seat's shape, hollow for its second operative."""
    seat = position.operatives[thief].seat
    shape, ink = seat_mark(seat)
    first = next(t for t, each in position.operatives.items() if each.seat == seat)
    return shape if thief is first else _HOLLOW[shape], ink
