"""The loop with its pawns, and the agents that each side has recruited."""

from spytui.games.agent_avenue.art import INKS
from spytui.games.agent_avenue.widgets.effects import effect
from spytui.rules.agent_avenue.cards import AGENTS, Agent
from spytui.rules.agent_avenue.side import MARKET_SPACES, Side
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.palette import seat_ink, seat_mark
from spytui.ui.drawing.text import Line, Piece, Span, shortened

_COLUMN_AND_ROW = (
    *((column, 0) for column in range(5)),
    (4, 1),
    (4, 2),
    *((column, 3) for column in range(4, -1, -1)),
    (0, 2),
    (0, 1),
)
"""Of each space, clockwise from the top left."""


def pawn(side: Side) -> Span:
    mark, ink = seat_mark(side.seats[0])
    return mark, f"{ink} bold"


def own_side_first(position: Position) -> tuple[int, int]:
    own = position.side_index(position.viewer)
    return own, 1 - own


def loop(area: Area, position: Position, across: int, down: int) -> None:
    """Each space is `across` by `down`, within its borders."""
    rule, gap = "─" * across, " " * across
    middle = " " * (3 * across + 2)
    rows = [
        f"╭{'┬'.join([rule] * 5)}╮",
        *[f"│{'│'.join([gap] * 5)}│"] * down,
        f"├{rule}┼{'┴'.join([rule] * 3)}┼{rule}┤",
        *[f"│{gap}│{middle}│{gap}│"] * down,
        f"├{rule}┤{middle}├{rule}┤",
        *[f"│{gap}│{middle}│{gap}│"] * down,
        f"├{rule}┼{'┬'.join([rule] * 3)}┼{rule}┤",
        *[f"│{'│'.join([gap] * 5)}│"] * down,
        f"╰{'┴'.join([rule] * 5)}╯",
    ]
    for y, row in enumerate(rows):
        area.put(0, y, row, "line")
    for space, (column, line) in enumerate(_COLUMN_AND_ROW):
        cell = area.part(1 + column * (across + 1), 1 + line * (down + 1), across, down)
        pawns = [pawn(side) for side in position.sides if side.space == space]
        sign = _sign(position, space)
        if down > 1:
            cell.centre(0, sign)
            cell.centre(1, pawns)
        else:
            cell.centre(0, [*sign, *pawns])
    yard = area.part(across + 2, down + 2, len(middle), 2 * down + 1)
    top = (yard.height - 3) // 2
    for y, index in enumerate(own_side_first(position), top):
        yard.put(int(across > 3), y, _chase(position, index, across > 3))
    yard.centre(top + 2, "clockwise", "dim")


def _chase(position: Position, index: int, roomy: bool) -> Line:
    """A catch counts only once the turn's market cards have acted."""
    side, other = position.sides[index], position.sides[1 - index]
    needs, over = side.needs(other), position.phase is Phase.OVER
    if needs <= 0:
        return [pawn(side), " caught ", pawn(other)] if over else [pawn(side), " caught up"]
    if over and other.needs(side) <= 0:
        return [pawn(side), " is caught"]
    return [pawn(side), f" needs {needs}" + " more" * roomy]


def _sign(position: Position, space: int) -> list[Piece]:
    if position.advanced and space in MARKET_SPACES:
        return [("$", "accent")]
    return [("⌂", seat_ink(side.seats[0])) for side in position.sides if side.home == space]


def roster(area: Area, look: Look[Position]) -> None:
    """A row an agent: how many each side has, what its next would do, and how many are unseen."""
    position = look.position
    unseen = position.unseen()
    width = min((area.width - 19) // 2, 22)
    fresh = _just_recruited(look)
    area.right(0, "unseen", "dim")
    for y, agent in enumerate(AGENTS, 1):
        area.put(0, y, agent.label, INKS[agent])
        area.right(y, f"{unseen.count(agent)}  ", "dim")
    for x, index in zip((13, 13 + width), own_side_first(position), strict=True):
        side, column = position.sides[index], area.part(x, 0, width)
        members = sorted(side.seats, key=lambda seat: seat != look.names.viewer)
        name = shortened("+".join(map(look.names.title, members)), width - 2)
        ink = seat_ink(side.seats[0]) + (" bold underline" if index == position.active else "")
        column.put(0, 0, [pawn(side), " ", (name, ink)])
        for y, agent in enumerate(AGENTS, 1):
            column.put(0, y, _holding(position, index, agent, (side.seats, agent) in fresh, width))


def _holding(position: Position, index: int, agent: Agent, fresh: bool, width: int) -> Line:
    side = position.sides[index]
    count, places = side.agents.count(agent), len(AGENTS[agent].moves)
    held = "■" * count if count <= places else f"■×{count}"
    pips: list[Piece] = [
        (held, seat_ink(side.seats[0]) + " underline" * fresh),
        ("□" * (places - count) + " " * (4 - max(places, len(held))), "line"),
    ]
    if sum(each.agents.count(agent) for each in position.sides) == AGENTS[agent].copies:
        return pips
    words, ink = effect(position, index, agent)
    return [*pips, ("next " if words and len(words) + 10 <= width else "", "dim"), (words, ink)]


def _just_recruited(look: Look[Position]) -> set[tuple[tuple[int, ...], Agent]]:
    facts = look.event.facts if look.event else {}
    return {
        (facts[key].seats, facts[key].agent) for key in ("taken", "left", "got") if key in facts
    }
