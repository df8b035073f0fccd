"""The two spy dice: how they land, and how far they are nudged to reach a card."""

from itertools import product

from spytui.games.zoologistics.art.icons import PIPS
from spytui.games.zoologistics.widgets.base import INK, ZooWidget
from spytui.games.zoologistics.widgets.tokens import spy_points_tip
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.rules.zoologistics.dice import rival_for, spot_for
from spytui.rules.zoologistics.pieces import DIE, Spot
from spytui.rules.zoologistics.view import Position
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import shortened
from spytui.wording.sections import Line, Span, plain

_COLOURS = ("#fff8ec", "#ffd98a")
_TUMBLES = 7


def nudged_to(position: Position, card: tuple[Seat, Spot]) -> tuple[int, ...]:
    """The faces nearest to the roll that lead to the card."""
    dice, spy = position.dice, position.active
    assert dice
    return min(
        (
            (first, second)
            for first, second in product(DIE, DIE)
            if (rival_for(first, spy, position.seats), spot_for(second)) == card
        ),
        key=lambda faces: abs(faces[0] - dice[0]),
    )


def draw_dice(widget: ZooWidget, area: Area) -> None:
    position, looked = widget.position, widget.just("looked")
    assert position.dice
    card = widget.pointed_card or (looked and (looked["rival"], looked["spot"]))
    faces = nudged_to(position, card) if card else position.dice
    high = 7 if area.height >= 7 and area.width >= 80 else 5 if area.height >= 5 else 3
    wide = {3: 7, 5: 9, 7: 14}[high]
    area = area.inset(high > 3).centred(2 * wide + 96, high)
    rolling = 1 - widget.progress if widget.just("rolled") else 0
    for n, face in enumerate(faces):
        # Each comes in from the right, turning over more and more slowly.
        x = n * (wide + 1) + round(rolling**2 * (area.width - 2 * wide - 1) * (0.7 + 0.3 * n))
        turns = int(rolling * _TUMBLES)
        _die(area.part(x, 0, wide, high), (face - 1 + turns * (n + 4)) % len(DIE) + 1, _COLOURS[n])
    if rolling:
        return
    beside = area.part(2 * wide + 2, 0)
    tracks = beside.height >= 5 and beside.width >= 8 * len(DIE)
    rows = beside.part(0, 0, height=beside.height - 1).rows(2)
    for n, row in enumerate(rows):
        (_track if tracks else _reading)(widget, row, n, position.dice[n], faces[n])
    used = sum(abs(face - rolled) for face, rolled in zip(faces, position.dice, strict=True))
    _nudges(beside.part(0, 2 * rows[0].height, height=1), position, used)


def _die(area: Area, face: int, colour: str) -> None:
    area.explain("The first die picks a rival, and the second one of their cards.")
    flat = area.canvas.palette.flat
    side = 2 * area.height
    if flat and area.height > 3:
        area = area.frame("strong")
    elif flat or area.height == 3:
        area.highlight("strong" if flat else colour)
    else:
        area.block(1, 0, area.width - 2, side, colour)
        area.block(0, 1, area.width, side - 2, colour)
    for y, row in enumerate(PIPS[face]):
        if side < 14 or flat:
            pips = " ".join(row).replace(".", " ").replace("o", "●")
            area.centred(area.width, 3).centre(
                y, pips, ("paper" if side == 6 else "strong") if flat else INK
            )
            continue
        for x in (x for x, pip in enumerate(row) if pip == "o"):
            area.block(2 + 4 * x, 2 + 4 * y, 2, 2, INK)


def _meaning(widget: ZooWidget, die: int, face: int, width: int) -> Line:
    if die:
        spot = spot_for(face)
        return spot.title() if spot else [Span("locked door" if width > 11 else "locked", "bad")]
    state, position = widget.state, widget.position
    if not (rival := rival_for(face, position.active, position.seats)):
        return [Span("a guard", "bad")]
    return [state.side(rival).sign, " ", shortened(state.names.title(rival), width - 2)]


def _reading(widget: ZooWidget, area: Area, die: int, rolled: int, face: int) -> None:
    how = f"{rolled} nudged to {face}" if face != rolled else f"rolled {rolled}"
    area.text(0, 0, how, "amber" if face != rolled else "dim")
    result = area.part(2, 1) if area.height > 1 else area.part(15, 0)
    result.text(0, 0, _meaning(widget, die, face, result.width), "strong")


def _track(widget: ZooWidget, area: Area, die: int, rolled: int, face: int) -> None:
    """Where each face leads, with the way from the roll to the nudged face lit."""
    for each, cell in zip(DIE, area.columns(len(DIE), 1), strict=True):
        on_the_way = min(rolled, face) <= each <= max(rolled, face)
        if on_the_way:
            ground = _COLOURS[die] if each == face else cell.mix("felt", "amber", 0.2)
            cell.part(0, 0, height=2).fill(ground)
        tone = "" if on_the_way else "dim"
        if each == face:
            tone = "strong" if area.canvas.palette.flat else f"{INK} strong"
        arrow = "" if not on_the_way or each == rolled else "→ " if face > rolled else "← "
        cell.centre(
            0,
            f"rolled {each}" if each == rolled else f"{arrow}{each}",
            tone or "amber strong",
        )
        meaning = _meaning(widget, die, each, cell.width)
        cell.centre(1, meaning if on_the_way and each != face else plain(meaning), tone)


def _nudges(area: Area, position: Position, used: int) -> None:
    keeper = position.keeper(position.active)
    points = counted(keeper.spy_points, "spy point")
    if used > keeper.spy_points:
        area.text(0, 0, f"needs {used} spy points", "bad strong")
    else:
        area.text(0, 0, f"uses {used} of {points}" if used else points, "dim")
    area.explain(spy_points_tip(keeper))
