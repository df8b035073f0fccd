"""Amounts, staff and players in few words, each in its own colour."""

from collections.abc import Sequence

from spytui.rules.crisis_spies.cards import EventColour
from spytui.rules.crisis_spies.companies import Company
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.view import Position
from spytui.rules.crisis_spies.wealth import Resource, Wealth
from spytui.rules.seats import Seat
from spytui.ui.drawing.text import shortened, width_of
from spytui.ui.game.state import TableState
from spytui.wording.sections import Line, Span

RESOURCE_COLOURS = {
    Resource.FOOD: "green",
    Resource.ENERGY: "orange",
    Resource.MINERALS: "teal",
    Resource.MACHINERY: "blue",
    Resource.CREDITS: "amber",
    Resource.VP: "pink",
}
STAFF_COLOURS = {
    Employee.BANKER: "violet",
    Employee.ENGINEER: "blue",
    Employee.FARMER: "green",
    Employee.WORKER: "orange",
}
EVENT_COLOURS = {EventColour.GREEN: "good", EventColour.YELLOW: "amber", EventColour.RED: "bad"}


def amount(resource: Resource, number: int, lead: str = "") -> Line:
    words = f"${number}" if resource is Resource.CREDITS else resource.counted(number)
    return [Span(lead + words, f"{RESOURCE_COLOURS[resource]} strong")]


def amounts(wealth: Wealth, lead: str = "") -> list[Line]:
    return [amount(resource, number, lead) for resource, number in wealth.parts()]


def output(company: Company, extras: int = 0) -> list[Line]:
    """'2×$3' and '1×4 VP' are never summed, since a Spy takes one instance."""
    lines = ((instances + extras, resource, each) for instances, resource, each in company.lines)
    return [
        amount(resource, count, "+") if each == 1 else amount(resource, each, f"+{count}×")
        for count, resource, each in lines
    ]


def employee(kind: Employee, lead: str = "") -> Line:
    return [Span(lead + kind.title(), STAFF_COLOURS[kind])]


def toned(words: str, tone: str = "dim") -> Line:
    return [Span(words, tone)]


def who(state: TableState[Position], seat: Seat, width: int) -> Line:
    side, name = state.side(seat), shortened(state.names.title(seat), width - 2)
    return [Span(f"{side.shape} {name}", f"{side.colour} strong")]


def fitting(width: int, lines: Sequence[Line]) -> Line:
    """The first that fits, from the fullest wording down."""
    return next((line for line in lines if width_of(line) <= width), lines[-1])
