"""What to call the operatives and the cards."""

from spytui.rules.infiltration.cards import Card, Origin, RoomCard
from spytui.rules.infiltration.pieces import Thief
from spytui.rules.infiltration.view import Position
from spytui.rules.names import Names
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Span

_HOLLOW = {"●": "○", "◆": "◇"}


def paired(position: Position) -> bool:
    """Each seat runs two operatives."""
    return len({each.seat for each in position.operatives.values()}) < len(position.operatives)


def pawn(position: Position, thief: Thief) -> Span:
    """The seat's shape, hollow for its second operative."""
    seat = position.operatives[thief].seat
    shape, ink = seat_mark(seat)
    first = next(t for t, each in position.operatives.items() if each.seat == seat)
    return shape if thief is first else _HOLLOW[shape], ink


def called(position: Position, names: Names, thief: Thief) -> str:
    who = names.title(position.operatives[thief].seat)
    return f"{thief.label} ({who})" if paired(position) else who


def titled(card: Card | RoomCard) -> str:
    return card.name if card.origin is Origin.PUBLISHED else f"{card.name} (H)"
