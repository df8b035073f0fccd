"""The operatives: where each is, what they carry, and what they have played."""

from math import ceil

from spytui.games.infiltration.widgets.labels import pawn
from spytui.games.infiltration.wording.labels import called, paired
from spytui.rules.infiltration.ending import data_of
from spytui.rules.infiltration.narration import name_of
from spytui.rules.infiltration.pieces import OUTSIDE, SECRET, Thief, turn_order
from spytui.rules.infiltration.view import Phase, Position
from spytui.rules.text import counted
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Span, padded, shortened, width_of

_STRIP_COLUMNS = 3
_STRIP_MARGIN = 5


def actor(look: Look[Position]) -> Thief | None:
    """Who is choosing on this screen, or whose card is being resolved."""
    position = look.position
    if look.choices:
        return position.selecting() or position.agenda[-1].thief
    if look.event and position.phase is not Phase.SELECTION:
        thief: Thief | None = look.event.facts.get("thief")
        return thief
    return None


def table(area: Area, look: Look[Position]) -> int:
    """A row each, in this round's order. Returns the rows used."""
    position, acting = look.position, actor(look)
    name_width = area.width // 5
    for y, thief in enumerate(turn_order(position.operatives, position.first)):
        operative, kit = position.operatives[thief], position.kits[thief]
        where = {OUTSIDE: "out", SECRET: "secret"}.get(operative.room, f"room {operative.room}")
        state, ink = _state(position, thief)
        name = padded(called(position, look.names, thief), name_width)
        x = area.put(
            0,
            y,
            [
                ("▶ " if thief is acting else "  ", "accent bold"),
                pawn(position, thief),
                (f" {name} ", "bold" if thief is acting else ""),
                (f"{where:<8}", "dim"),
                (f"{_haul(position, thief):<13}", "amber"),
                (f"{counted(kit.item_count, 'item'):<9}", "dim"),
                (f"{state:<12}", ink),
            ],
        )
        card, ink = _card(position, thief)
        if len(card) > area.width - x and len(operative.played) > 1:
            card = f"…{name_of(operative.played[-1])}"
        area.put(x, y, shortened(card, area.width - x), "accent bold" if thief is acting else ink)
    return len(position.operatives)


def strip_height(position: Position) -> int:
    return ceil(len(position.operatives) / _STRIP_COLUMNS)


def strip(area: Area, look: Look[Position]) -> None:
    """The table in brief, to leave room for a hand."""
    position = look.position
    order = turn_order(position.operatives, position.first)
    columns = ceil(len(order) / strip_height(position))
    widths = _column_widths(look, [order[start::columns] for start in range(columns)], area.width)
    area.fill(" ", "on-panel")
    for index, thief in enumerate(order):
        row, column = divmod(index, columns)
        facts, name = _facts(position, thief), called(position, look.names, thief)
        room = widths[column] - _STRIP_MARGIN - width_of(facts)
        if paired(position) and width_of(name) > room:
            name = thief.label
        name = shortened(name, room)
        label = (f" {name}", "accent bold" if thief is actor(look) else "")
        line = [("› " if index else "  ", "dim"), pawn(position, thief), label, *facts]
        area.put(sum(widths[:column]), row, [(text, f"{ink} on-panel") for text, ink in line])


def _column_widths(look: Look[Position], columns: list[list[Thief]], width: int) -> list[int]:
    """Even if every name then fits. Otherwise facts come first, and names share the rest."""
    position, even = look.position, width // len(columns)
    needs = {t: _STRIP_MARGIN + width_of(_facts(position, t)) for t in position.operatives}
    if all(need + width_of(called(position, look.names, t)) <= even for t, need in needs.items()):
        return [even] * len(columns)
    least = [max(needs[thief] for thief in column) for column in columns]
    return [each + (width - sum(least)) // len(columns) for each in least]


def _facts(position: Position, thief: Thief) -> list[Span]:
    state, ink = _state(position, thief)
    facts = [(f" {_haul(position, thief)}", "amber"), (f" {state}" * bool(state), ink)]
    if position.kits[thief].has_chosen and position.phase is Phase.SELECTION:
        facts.append((" ✓", "good"))
    return facts


def _haul(position: Position, thief: Thief) -> str:
    """The tokens, with P for each Prototype; and their worth, if the viewer knows it."""
    operative, kit = position.operatives[thief], position.kits[thief]
    count = operative.prototypes
    held = f"{kit.token_count}DF" + {0: "", 1: "+P"}.get(count, f"+{count}P")
    return f"{held}={data_of(operative, kit.tokens)}" if kit.tokens else held


def _state(position: Position, thief: Thief) -> Span:
    operative = position.operatives[thief]
    if operative.escaped:
        return "escaped", "good"
    if position.phase is Phase.OVER:
        return "captured", "bad"
    if operative.delayed:
        return "wound+delay" if operative.wounded else "delayed", "warn"
    return "wounded" if operative.wounded else "", "bad"


def _card(position: Position, thief: Thief) -> Span:
    operative, kit = position.operatives[thief], position.kits[thief]
    if operative.played:
        return ", ".join(map(name_of, operative.played)), ""
    if operative.escaped or position.phase is Phase.OVER:
        return "", ""
    if kit.has_chosen:
        return f"✓ {name_of(kit.chosen) if kit.chosen else '░░░░░░'}", "dim"
    return "choosing…" if position.phase is Phase.SELECTION else "", "warn"
