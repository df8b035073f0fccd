"""Amounts, staff and companies in few words."""

from collections.abc import Iterable, Sequence

from spytui.rules.crisis_spies.companies import Company
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.view import Board
from spytui.rules.crisis_spies.wealth import Resource, Wealth
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.palette import seat_ink, seat_mark
from spytui.ui.drawing.text import Line, Span, joined, shortened, width_of

_INKS = dict(zip(Resource, ("green", "amber", "teal", "violet", "", "bold"), strict=True))
_CLIPPED = {Resource.ENERGY: "Enrg", Resource.MINERALS: "Min", Resource.MACHINERY: "Mach"}


def amount(resource: Resource, number: int, clip: bool = False, sign: bool = False) -> Span:
    words = resource.counted(number, sign)
    if resource is Resource.CREDITS:
        words = f"{'−' if number < 0 else '+' * sign}${abs(number)}"
    elif clip and resource in _CLIPPED:
        words = f"{words.split()[0]} {_CLIPPED[resource]}"
    return words, _INKS[resource]


def amounts(wealth: Wealth, clip: bool = False, sign: bool = False) -> Line:
    held = ([amount(each, number, clip, sign)] for each, number in wealth.parts())
    return joined(held) or [("nothing", "dim")]


def trade(cost: Wealth, gain: Wealth, clip: bool = False) -> Line:
    return [*([*amounts(cost, clip), (" → ", "dim")] if any(cost) else []), *amounts(gain, clip)]


def initials(staff: Iterable[Employee]) -> str:
    return "".join(employee[0].upper() for employee in staff)


def slots(company: Company) -> Line:
    """Capitals for the staff that it needs, and small letters for those that add to it."""
    return [(initials(company.required), "bold"), (initials(company.optional).lower(), "dim")]


def who(names: Names, seat: Seat, width: int) -> Line:
    return [seat_mark(seat), " ", (shortened(names.title(seat), width), f"{seat_ink(seat)} bold")]


def against(vp: int, goal: int) -> Span:
    if vp < goal:
        return f"{goal - vp} short", "bad bold"
    return f"{vp - goal} above" if vp > goal else "just met", "good bold"


def spies_held(board: Board, seat: Seat) -> str:
    count = sum(spy.holder == seat for spy in board.spies)
    return f"Spy×{count}" if count > 1 else "Spy" * count


def fitting(width: int, lines: Sequence[Line]) -> Line:
    """The first that fits, from the fullest wording down."""
    return next((line for line in lines if width_of(line) <= width), lines[-1])


def heading(area: Area, y: int, words: str, aside: str = "") -> None:
    x = area.put(0, y, [("─ ", "line"), (f"{words} ", "accent"), (aside and f"{aside} ", "dim")])
    area.put(x, y, "─" * (area.width - x), "line")
