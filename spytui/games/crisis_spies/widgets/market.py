"""The board of spaces, with the managers on them."""

from collections.abc import Sequence

from spytui.games.crisis_spies.widgets import labels
from spytui.rules.crisis_spies import economy, spaces
from spytui.rules.crisis_spies.companies import COMPANIES, CONTRACTS
from spytui.rules.crisis_spies.view import Board, Office, Position, Space
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Line, plain, spans, width_of

HEIGHT = 10
_MOST_MARKS = 5
_MINISTRY = (Office.TURN_ORDER, Office.SUBSIDY, Office.LOAN, Office.INFLUENCE)


def paint(area: Area, look: Look[Position]) -> None:
    everything = spaces.spaces(look.position.board)

    def at(*offices: Office) -> list[Space]:
        return [space for space in everything if space.office in offices]

    split = 24 + (area.width - 78) // 3
    left, right = area.part(0, 0, split), area.part(split + 2, 0)
    _section(left, look, "Ministry", "", at(*_MINISTRY))
    _section(left.part(0, 5), look, "Import", "", at(Office.IMPORT))
    x = right.put(0, 0, [("─ ", "line"), ("Hire ", "accent")])
    hires = at(Office.HIRE)
    gap = 2 * (len(hires) < len(economy.Employee))  # room for a badge
    for space in hires:
        width = len(space.what) + width_of(_managers(look.position.board, space)) + 3
        _space(right.part(x, 0, width, 1), look, space)
        x += width + gap
    right.put(x + 1, 0, "─" * (right.width - x - 1), "line")
    _section(right.part(0, 1), look, "Buy", "price · staff: NEEDED, extra · output", at(Office.BUY))
    _section(right.part(0, 6), look, "Export", "after Production", at(Office.EXPORT))


def _section(area: Area, look: Look[Position], name: str, aside: str, row: list[Space]) -> None:
    labels.heading(area, 0, name, aside)
    for y, space in enumerate(row, 1):
        _space(area.part(0, y, height=1), look, space)


def _space(area: Area, look: Look[Position], space: Space) -> None:
    board, mark = look.position.board, look.mark(space)
    managers = _managers(board, space)
    risky = any(c.target == space and c.risky for c in look.choices)
    words = labels.fitting(area.width - width_of(managers) - 3, _wordings(board, space))
    if mark.cursor:
        words = [(plain(words), "accent bold reverse")]
    elif mark.barred:
        words = [(plain(words), "dim")]
    mark.claim(area)
    area.put(0, 0, [("▶" if mark.cursor else " ", "accent bold"), ("!" * risky, "warn bold")])
    area.put(2, 0, words)
    area.right(0, managers)


def _managers(board: Board, space: Space) -> Line:
    """Each manager's mark, and a ring for each free place."""
    seats = [seat for seat, where in board.placed if where == space]
    most = spaces.capacity(board, space)
    free = 1 if most is None else most - len(seats)
    if len(seats) > _MOST_MARKS:
        seats = sorted(set(seats))
    return [*map(seat_mark, seats), ("○" * free, "dim")]


def _wordings(board: Board, space: Space) -> Sequence[Line]:
    cost, gain = spaces.terms(board, space)
    match space.office:
        case Office.TURN_ORDER:
            return [["Go first  ", *labels.amounts(gain, sign=True)]]
        case Office.SUBSIDY:
            return [["Subsidy   ", *labels.amounts(gain, sign=True)]]
        case Office.LOAN:
            loan = ["Loan      ", *labels.amounts(gain, sign=True)]
            return [[*loan, (f" −{economy.DEBT_VP} VP", "dim")], loan]
        case Office.INFLUENCE:
            return ["Influence +1 card"]
        case Office.HIRE:
            return [[(space.what[0].upper(), "bold"), space.what[1:]]]
        case Office.IMPORT:
            goods = [spans(labels.amounts(gain, clip))[0] for clip in (False, True)]
            price = f" ${cost.credits} −{cost.vp} VP"
            return [
                [(text.ljust(width), ink), price]
                for (text, ink), width in zip(goods, (11, 9), strict=True)
            ]
        case Office.BUY:
            card = COMPANIES[space.what]
            slots = labels.slots(card)
            lead = [f"{card.name:<13}${cost.credits:<3}", *slots, " " * (4 - width_of(slots))]
            return [[*lead, *labels.trade(card.inputs, card.output(), c)] for c in (False, True)]
    name = f"{CONTRACTS[space.what].name:<14}"
    return [[name, *labels.trade(cost, gain, clip)] for clip in (False, True)]
