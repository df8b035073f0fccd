"""Cards, hands and piles."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.ui.drawing.canvas import DASHED, DOUBLE, ROUND, Area
from spytui.ui.drawing.text import Ink, Line, Piece, shortened, width_of
from spytui.ui.widgets.marks import Mark


class Face(NamedTuple):
    """What is printed on a card. Its art appears only when the card is tall enough."""

    title: str
    ink: Ink = ""
    lines: Sequence[Line] = ()
    """Centred under the title."""
    art: Sequence[str] = ()
    footer: Sequence[tuple[Line, Line]] = ()
    """Left and right of each of the last rows: the place for what it would do now."""
    tag: str = ""
    """A word or two in the top border."""


def frame(area: Area, mark: Mark, tag: str = "", ink: Ink = "line") -> Area:
    """The border of anything card-like: double under the cursor, dashed if barred."""
    if mark.cursor:
        border, ink = DOUBLE, "accent bold"
    elif mark.barred:
        border = DASHED
    else:
        border, ink = ROUND, "text" if mark.legal else ink
    title: list[Piece] = [(mark.key, "accent bold")] if mark.key and mark.legal else []
    if tag:
        title.append((f" {tag}" if title else tag, "accent"))
    mark.claim(area)
    return area.box(ink, border, title)


def card(area: Area, face: Face, mark: Mark = Mark()) -> None:  # noqa: B008
    inside = frame(area, mark, face.tag)
    ink = "dim" if mark.barred else face.ink
    inside.centre(0, shortened(face.title, inside.width), f"{ink} bold")
    y = 1
    if 1 + len(face.art) + len(face.lines) + len(face.footer) <= inside.height:
        left = (inside.width - max(map(width_of, face.art), default=0)) // 2
        for row in face.art:
            inside.put(left, y, row, ink)
            y += 1
    for line in face.lines:
        inside.centre(y, line)
        y += 1
    widest = max((width_of(left) + width_of(right) for left, right in face.footer), default=0)
    footer = inside.inset(1) if widest + 3 <= inside.width else inside
    for y, (label, value) in enumerate(face.footer, inside.height - len(face.footer)):
        footer.part(0, y, max(footer.width - width_of(value), 0), 1).put(0, 0, label)
        footer.right(y, value)


def card_back(area: Area, label: str = "", mark: Mark = Mark(), tag: str = "") -> None:  # noqa: B008
    """A face-down card, or a pile of them with its count as the label."""
    inside = frame(area, mark, tag)
    inside.fill("░", "line")
    if label:
        inside.centre(inside.height // 2, f" {label} " if len(label) + 2 <= inside.width else label)


def card_places(area: Area, count: int, widest: int) -> list[Area]:
    """Where each card of a row goes: as wide as there is room for, up to `widest`."""
    if not count:
        return []
    width = min(widest, area.width // count)
    gap = 1 if (width + 1) * count - 1 <= area.width else 0
    return [area.part(index * (width + gap), 0, width) for index in range(count)]


def hand(area: Area, cards: Sequence[tuple[Face, Mark]], widest: int) -> None:
    for place, (face, mark) in zip(card_places(area, len(cards), widest), cards, strict=True):
        card(place, face, mark)
