"""The signs on a room's wall, in the fullest wording that fits."""

from collections.abc import Sequence

from spytui.games.infiltration.widgets.base import night
from spytui.games.infiltration.wording.signs import is_cost, live_functions, term
from spytui.rules.infiltration.card_texts import Function
from spytui.rules.infiltration.effects import Effects, Move
from spytui.rules.infiltration.view import Room
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import joined, width_of
from spytui.wording.sections import Line, Span

_OPENINGS = {
    Function.INTERFACE: ("use:", "teal"),
    Function.TECH_LOCK: ("lock:", "amber"),
    Function.ENTER: ("in:", "orange"),
    Function.ADVANCE: ("on:", "blue"),
    Function.RETREAT: ("back:", "blue"),
}
"""For where the function's own name does not fit, and its colour."""


def sign_rows(area: Area, room: Room, width: int, rows: int) -> Sequence[Line]:
    functions = list(live_functions(room))
    if not functions:
        why = "used up" if room.card.once else "shut off"
        spent = f"Interface {why}" if width > 18 else why
        return [[Span(spent, night(area, "dim"))]] if room.card.interface and rows > 0 else []
    wordings = [_wordings(area, function, effects) for function, effects in functions]
    for count in range(len(functions), 0, -1):
        for signs in zip(*wordings[:count], strict=True):
            found = [row for sign in signs for row in _flowed(sign, width)]
            if len(found) <= rows and all(width_of(row) <= width for row in found):
                return found
    return []


def _wordings(area: Area, function: Function, effects: Effects) -> list[list[Span]]:
    """From the fullest to the shortest. One that leaves a cost out says "risky" in its place."""
    short, colour = _OPENINGS[function]
    colour, red = night(area, colour), night(area, "red")
    named, opening = Span(f"{function}:", colour), Span(short, colour)
    full = [
        Span(term(each) + "," * (at < len(effects)), red if is_cost(each) else night(area, "plain"))
        for at, each in enumerate(effects, 1)
    ]
    brief = [
        Span(words.replace("proximity", "prox.").removeprefix("take "), tone)
        for words, tone in full
    ]
    risky = any(map(is_cost, effects))
    more = [Span("(risky)", red) if risky else Span("etc.", colour)] * (len(effects) > 1)
    chief = Span(brief[0].text.removesuffix(",").removesuffix(" nearby"), colour)
    least = [opening, Span("risky", red)] if risky else [chief]
    found = [[named, *full], [opening, *full], [opening, *brief]]
    found += [least if is_cost(effects[0]) else [chief, *more], least]
    if isinstance(effects[0], Move) and not more:
        return [[Span(f"{function} {term(effects[0])}", colour)]] * len(found)
    return found


def _flowed(terms: Sequence[Span], width: int) -> list[Line]:
    """In rows, which never part a term's words."""
    rows: list[Line] = []
    for each in terms:
        if rows and width_of(rows[-1]) + 1 + len(each.text) <= width:
            rows[-1] = joined(rows[-1], " ", [each])
        else:
            rows.append([each])
    return rows
