"""Using a Spy: what it would take from each rival's company, and the look of its tile."""

from spytui.rules.crisis_spies.view import Board
from spytui.rules.seats import Seat
from spytui.ui.widgets.cards import Face

_FEMALE = ("  ▄███▄  ", "▀▀█████▀▀", " ▐ ■─■ ▌ ", " █╲ ▾ ╱█ ", " ▄▟█▀█▙▄ ")
_MALE = ("  █▄▄▄█  ", "▀▀▀▀▀▀▀▀▀", "  │■─■│  ", "  ╲ ▬ ╱  ", "▄██▌▼▐██▄")


def tile(board: Board, seat: Seat) -> Face:
    """The sides differ only in looks. A tile lands on either as it changes hands."""
    place = next((n for n, spy in enumerate(board.spies) if spy.holder == seat and spy.ready), 0)
    return Face("SPY", "accent", art=(_FEMALE, _MALE)[(place + seat + board.round) % 2])
