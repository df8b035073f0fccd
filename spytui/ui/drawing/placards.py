"""A titled space or card that lays its picture and its words out to suit any shape."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

from spytui.ui.drawing.canvas import DOTTED, DOUBLE, THIN, Area
from spytui.ui.drawing.colours import Colour, readable
from spytui.ui.drawing.pieces import UNMARKED, Mark, tile
from spytui.ui.drawing.text import joined, width_of
from spytui.wording.sections import Line

Words: TypeAlias = Sequence[Sequence[Line]]
"""Groups of phrases. Each group starts a row, and no phrase is split."""

_BLACK, _WHITE = "#101018", "#ffffff"
_LIT, LIT_BAR = "#ffe49a", "#ffc233"
_ROOM_FOR_WORDS = ((44, 22), (34, 18), (24, 16), (19, 12), (0, 9))
"""By the least width of the placard."""


class Placard(NamedTuple):
    title: Line
    colour: Colour
    wordings: Sequence[Words] = ((),)
    """The fullest first. The first that leaves room for the picture is used."""
    corner: Line = ""
    """To the right of the title, or else among the words."""
    signs: Line = ""
    """What the picture would tell, for a flat form or one with no room for it."""
    is_card: bool = False
    smallest: tuple[int, int] = (4, 2)
    """The least window that is of any use, in cells."""
    foot: int = 0
    """Rows kept for words under the picture, so that neighbours line up. Any puts it on top."""


def placard(area: Area, face: Placard, mark: Mark = UNMARKED) -> Area:
    """Returns the picture's window, which is empty if there is no room for one."""
    if area.canvas.palette.flat:
        return _flat(area, face, mark)
    ground = "card" if face.is_card else area.mix("felt", face.colour, 0.2)
    area.fill(_LIT if mark.cursor else ground)
    ink = _BLACK if face.is_card or mark.cursor else "plain"
    window, text, rows = next(_layouts(area, face))
    bar = readable(area.mix(face.colour, _BLACK, 0.2), "#e0e0e0")
    area.part(0, 0, height=1).fill(LIT_BAR if mark.cursor else bar)
    head = area.part(0, 0, area.width - (window.width if area.height <= 2 else 0), 1)
    _title(head, face, mark, f"{_BLACK if mark.cursor else _WHITE} strong")
    for y, row in enumerate(rows):
        text.text((text.width - width_of(row)) // 2 if _is_upright(area, face) else 0, y, row, ink)
    if mark.refused and not mark.cursor:
        area.tint("paper", 0.4)
    return window


def flowed(words: Words, width: int) -> list[Line]:
    rows: list[Line] = []
    for group in words:
        for place, phrase in enumerate(filter(width_of, group)):
            if place and width_of(rows[-1]) + width_of(phrase) < width:
                rows[-1] = joined(rows[-1], " ", phrase)
            else:
                rows.append(phrase)
    return rows


def _is_upright(area: Area, face: Placard) -> bool:
    """The picture is above the words, rather than beside them."""
    narrow = area.width < 19 or area.width <= 2.4 * area.height
    return area.height >= 5 and (narrow or 0 < face.foot < area.height - 3)


def _window_width(area: Area, face: Placard) -> int:
    """Of a picture beside the words."""
    if area.height <= 2:
        return face.smallest[0]
    words = next(room for least, room in _ROOM_FOR_WORDS if area.width >= least)
    return max(min(area.width - words, 5 * (area.height - 1)), 4)


def _fits(rows: Sequence[Line], area: Area) -> bool:
    return len(rows) <= area.height and all(width_of(row) <= area.width for row in rows)


def _wordings(face: Placard, title_width: int, signs: Line = "") -> Iterator[Words]:
    crowded = width_of(face.title) + width_of(face.corner) >= title_width
    for words in face.wordings:
        *first, last = words or [[]]
        yield [*first, [*last, face.corner if crowded else "", signs]]


def _layouts(area: Area, face: Placard) -> Iterator[tuple[Area, Area, list[Line]]]:
    """Each is the window, the place for the words, and their rows. The last may not fit."""
    body, (least_wide, least_high) = area.part(0, 1), face.smallest
    across = _window_width(area, face)
    title_width = area.width - across * (area.height <= 2)
    wordings = _wordings(face, title_width) if width_of(face.title) <= title_width else ()
    for air, words in product((1, 0), wordings):
        if _is_upright(area, face):
            rows = flowed(words, body.width - 2 * air)
            high = min(body.height - len(rows), max(body.height - face.foot, least_high))
            window, text = body.part(0, 0, height=high), body.part(0, high).inset(air)
        elif area.height <= 2:
            window = area.part(area.width - across, 0)
            text = body.part(air, 0, area.width - across - air)
        else:
            window, beside = body.part(0, 0, across), body.part(across, 0)
            text = beside.part(air, 0, beside.width - air - air * (beside.width > 15))
        rows = flowed(words, text.width)
        if _fits(rows, text) and window.width >= least_wide and window.height >= least_high:
            yield window, text.part(0, (text.height - len(rows)) // 3), rows
    none = area.part(0, 0, 0, 0)
    for words in _wordings(face, area.width, face.signs):
        for text in (body.inset(1), body):
            if _fits(rows := flowed(words, text.width), text):
                yield none, text, rows
    yield none, body, rows


def _title(head: Area, face: Placard, mark: Mark, tone: str) -> None:
    spare = head.width - width_of(face.title)
    corner = face.corner if width_of(face.corner) < spare else ""
    spare -= width_of(corner) and width_of(corner) + 1
    key = f"{mark.key} " if mark.key and mark.legal else ""
    pointer = "▶" if mark.cursor else " "
    lead = next((each for each in (pointer + key, key or pointer) if len(each) <= spare), "")
    head.text(0, 0, joined(lead, face.title), tone)
    head.part(0, 0, head.width - (spare > len(lead))).right(0, corner, tone)


def _flat(area: Area, face: Placard, mark: Mark) -> Area:
    """A box, or brackets in two rows, or with no room for those a ruled title."""
    sides, bare = area.inset(1), area.part(0, 1)
    boxed = sides.part(0, 1, height=area.height - 2 if area.height > 2 else area.height - 1)
    forms = [
        (text, flowed(words, text.width))
        for text in (boxed, bare)
        for words in _wordings(face, area.width - 2, face.signs)
    ]
    text, rows = next((form for form in forms if _fits(form[1], form[0])), forms[-1])
    colour = "amber" if mark.cursor else face.colour
    signs = DOUBLE if mark.cursor else DOTTED if mark.refused else THIN
    area.fill("paper")
    if text is bare:
        area.trim(0, 0, signs[4] * area.width, colour)
    elif area.height > 2:
        area.frame(colour, signs=signs)
    else:
        tile(area, colour, mark._replace(cursor=False))
    head = (sides if width_of(face.title) <= sides.width else area).part(0, 0, height=1)
    if mark.cursor:
        head.highlight("amber")
    _title(head, face, mark, "paper strong" if mark.cursor else f"{colour} strong")
    top = text.height - len(rows) if text.height > 2 else 0
    for y, row in enumerate(rows, top):
        text.centre(y, row)
    return text.part(0, 0, height=top) if top >= 3 else area.part(0, 0, 0, 0)
