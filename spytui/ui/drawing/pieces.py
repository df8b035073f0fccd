"""The pieces that tables share. Each has a full form, and a flat one for plainer terminals."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.ui.drawing.canvas import DOTTED, DOUBLE, THIN, Area
from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.sprites import Art, Sprite
from spytui.ui.drawing.text import width_of
from spytui.wording.sections import Line, Span, spans

_BLACK, _WHITE = "#101018", "#ffffff"
_POINTER = "▶"


class Mark(NamedTuple):
    """How a thing stands in the choice at hand. The default is no part of it."""

    key: str = ""
    legal: bool = False
    refused: bool = False
    cursor: bool = False


UNMARKED = Mark()


class Side(NamedTuple):
    """What tells a player's or a team's things from the others'."""

    shape: str
    colour: Colour

    @property
    def sign(self) -> Span:
        return Span(self.shape, self.colour)


class Face(NamedTuple):
    title: Line
    colour: Colour
    art: Art | None = None
    lines: Sequence[Line] = ()
    """Centred under the picture."""
    pairs: Sequence[tuple[Line, Line]] = ()
    """At the foot, each to the left and the right."""


def card(area: Area, face: Face, mark: Mark = UNMARKED, lifts: bool = False) -> Area:
    """A card that fills the area. Returns its picture's window, to draw more in.

    One that `lifts` leaves the top row free, and rises into it under the cursor.
    """
    if lifts:
        area = area.part(0, 0 if mark.cursor else 1, height=area.height - 1)
    title = _titled(face.title, mark, area.width)
    if area.canvas.palette.flat:
        body = _flat_box(area, face.colour, mark, title)
    else:
        _sheet(area, "glow" if mark.cursor else "card", face.colour)
        area.centre(0, title, f"{_BLACK} strong")
        body = area.inset(1, 1)
    window = body.part(0, 0, height=body.height - len(face.lines) - len(face.pairs))
    if face.art and window.height >= 2:
        window.gradient(area.mix(face.colour, _BLACK, 0.7), area.mix(face.colour, _BLACK, 0.45))
        window.picture(face.art, face.colour, "bottom")
    ink = "" if area.canvas.palette.flat else _BLACK
    for y, line in enumerate(face.lines, window.height):
        body.centre(y, line, ink)
    for y, (left, right) in enumerate(face.pairs, window.height + len(face.lines)):
        body.text(0, y, left, ink)
        body.part(width_of(left), 0).right(y, right, ink)
    if mark.refused:
        area.tint("paper", 0.4)
    return window


def card_back(
    area: Area, colour: Colour, mark: Mark = UNMARKED, label: Line = "", lifts: bool = False
) -> None:
    if lifts:
        area = area.part(0, 0 if mark.cursor else 1, height=area.height - 1)
    title = _titled("", mark, area.width)
    if area.canvas.palette.flat:
        inside = _flat_box(area, colour, mark, title)
        for y in range(inside.height):
            inside.trim(0, y, "░" * inside.width, colour)
    else:
        edge = "glow" if mark.cursor else "card"
        _sheet(area, edge, edge)
        dark = area.mix(colour, _BLACK, 0.6)
        area.block(1, 1, area.width - 2, 2 * area.height - 3, dark)
        weave = area.mix(colour, _BLACK, 0.4)
        for py in range(2, 2 * area.height - 3):
            for x in range(2, area.width - 2):
                if (x + py) % 4 == 0 or (x - py) % 4 == 0:
                    area.block(x, py, 1, 1, weave)
        area.centre(0, title, f"{_BLACK} strong")
    if width := width_of(label):
        plaque = area.part(0, (area.height - 1) // 2, height=1).centred(width + 2, 1)
        plaque.fill(area.mix(colour, _BLACK, 0.75))
        plaque.centre(0, label, "strong")


def turning(area: Area, progress: float) -> tuple[Area, bool]:
    """Where a card is as it turns over, and whether its other side is showing yet."""
    width = round(area.width * abs(1 - 2 * progress))
    return area.centred(max(width, 2), area.height), progress >= 0.5


def slot(area: Area, label: Line = "", mark: Mark = UNMARKED) -> None:
    """The place for a card that is not there."""
    colour = "amber" if mark.cursor or mark.legal else "line"
    inside = area.frame(colour, _titled("", mark, area.width), DOUBLE if mark.cursor else DOTTED)
    if label:
        inside.centre((inside.height - 1) // 2, label, "dim")


def tile(area: Area, colour: Colour, mark: Mark = UNMARKED) -> None:
    """A space of a board, lit if it can be chosen. Flat, it is a box, or brackets in one row."""
    if not area.canvas.palette.flat:
        area.fill(area.mix(colour, "amber", 0.75 if mark.cursor else 0.25 if mark.legal else 0))
        if mark.cursor:
            area.trim(0, (area.height - 1) // 2, _POINTER, _BLACK)
    elif area.height >= 3:
        _flat_box(area, "line", mark, "")
    else:
        area.highlight("amber" if mark.cursor else "paper")
        left, right = "><" if mark.cursor else "()" if mark.legal else "[]"
        ink = "paper" if mark.cursor else "amber" if mark.legal else "line"
        for y in range(area.height):
            area.trim(0, y, left, ink)
            area.trim(area.width - 1, y, right, ink)


def panel(area: Area, colour: Colour = "felt", title: Line = "") -> Area:
    """A mat to lay things on, with its title in the top row. Returns the inside."""
    if area.canvas.palette.flat:
        return area.frame("line", title)
    _sheet(area, colour, area.mix(colour, "plain", 0.1) if title else colour)
    area.text(1, 0, title)
    return area.inset(1, 1)


def token(area: Area, x: int, y: int, label: Line, colour: Colour, mark: Mark = UNMARKED) -> int:
    """A chip in one row, two cells wider than its label. Returns where it ends."""
    chip = area.part(x, y, width_of(label) + 2, 1)
    if area.canvas.palette.flat and not mark.cursor:
        area.text(x, y, ["(", *spans(label), ")"], colour)
    else:
        chip.highlight("glow" if mark.cursor and not area.canvas.palette.flat else colour)
        area.text(x, y, [_POINTER if mark.cursor else " ", *spans(label)], f"{_BLACK} strong")
    return x + chip.width


def meter(area: Area, share: float, start: Colour, end: Colour | None = None) -> None:
    """A bar that fills so much of the area, shading from `start` towards `end`."""
    filled = round(area.width * max(0, min(share, 1)))
    if area.canvas.palette.flat:
        for y in range(area.height):
            area.trim(0, y, "·" * area.width, "line")
            area.trim(0, y, "█" * filled, end or start)
        return
    area.fill("bar")
    for x in range(filled):
        area.part(x, 0, 1).fill(area.mix(start, end or start, round(x / area.width, 1)))


def pips(count: int, of: int) -> str:
    return "●" * count + "○" * (of - count)


_PAWN = Art(
    Sprite(".h. hhh .s. ccc"),
    Sprite(".hhh. hhhhh .sss. ccccc ccccc .d.d."),
    Sprite("..hhh.. .hhhhh. hhbbbhh .sksks. ..sss.. .ccccc. ccccccc .dd.dd."),
    Sprite("""
        ...hhh... ..hhhhh.. ..bbbbb.. hhhhhhhhh ..kkskk.. ..sssss..
        .ccwswcc. ccccwcccc ccccccccc scccccccs ..ccccc.. ..dd.dd..
    """),
    Sprite("""
        ....hhhhh.... ...hhhhhhh... ...hhhhhhh... ...bbbbbbb... .hhhhhhhhhhh. ...sssssss...
        ...kkkskkk... ...sssssss... ..c.sssss.c.. ..cccwbwccc.. .ccccwbwcccc. cccccchcccccc
        ccdcccccccdcc ccdcccccccdcc ss.hhhhhhh.ss ...ccccccc... ...dd...dd... ..ddd...ddd..
    """),
)


def pawn(area: Area, side: Side, ghost: bool = False) -> None:
    """A figure as large as fits, standing at the foot of the area. A ghost is where it may go."""
    colour = side.colour
    place = area.picture(
        _PAWN,
        anchor="bottom",
        fade=0.55 if ghost else 0,
        c=colour,
        h=area.mix(colour, _BLACK, 0.25),
        b=_BLACK,
        d=area.mix(colour, _BLACK, 0.55),
        k=_BLACK,
        s="#f0c39b",
        w=_WHITE,
    )
    if not place:
        sign = f"({side.shape})" if ghost and area.width >= 3 else side.shape
        area.centre((area.height - 1) // 2, sign, f"{colour} strong")
    elif not ghost and place.height >= 3:
        place.trim(place.width // 2, (place.height * 2) // 3, side.shape, _BLACK)


def _titled(title: Line, mark: Mark, width: int) -> Line:
    """With the pointer and the key before it, as far as they fit."""
    key = mark.key if mark.legal else ""
    for before in (f"{_POINTER}{key} " if mark.cursor else "", f"{key} " if key else ""):
        if before and len(before) + width_of(title) <= width:
            return [before if width_of(title) else before.strip(), *spans(title)]
    return title


def _flat_box(area: Area, colour: Colour, mark: Mark, title: Line) -> Area:
    area.fill("paper")
    signs = DOUBLE if mark.cursor else DOTTED if mark.refused else THIN
    inside = area.frame("amber" if mark.cursor else colour, signs=signs)
    if width := width_of(title):
        area.part(0, 0, height=1).centred(width, 1).highlight("amber" if mark.cursor else "paper")
        area.centre(0, title, "paper strong" if mark.cursor else f"{colour} strong")
    return inside


def _sheet(area: Area, colour: Colour, top: Colour) -> None:
    """Fills all but the last half row, which parts it from whatever is below."""
    area.part(0, 1, height=area.height - 2).fill(colour)
    area.block(0, 2 * area.height - 2, area.width, 1, colour)
    area.part(0, 0, height=1).fill(top)
