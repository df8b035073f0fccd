"""How a thing that can be chosen looks, the same on every screen."""

from collections.abc import Hashable
from typing import NamedTuple

from spytui.ui.drawing.canvas import Area, Canvas, Rect


class Mark(NamedTuple):
    """Get one from `Look.mark`. The default is for something that is no choice at present."""

    target: Hashable = None
    key: str = ""
    legal: bool = False
    cursor: bool = False

    @property
    def barred(self) -> bool:
        """The cursor can rest here, but choosing it only says why not."""
        return self.target is not None and not self.legal

    def claim(self, area: Area) -> None:
        if self.target is not None:
            area.spot(self.target)


def paint_badge(canvas: Canvas, spot: Rect, label: str) -> None:
    """On a card's top corner, after or among a row's words, or failing those over its pointer."""
    row = canvas.cells[spot.y]
    x = spot.x + max(spot.width - len(label) - 1, 0)
    if spot.height < 3:
        x = spot.x + spot.width
        while x > spot.x and row[x - 1] == " ":
            x -= 1
        if label.startswith("◀") and row[x - 1] in ("]", "◀"):
            x -= 1  # an arrow on a grid's square must point at it, and not at its neighbour
        elif row[x : x + len(label) + 1] == [" "] * (len(label) + 1):
            x += 1
        else:
            x = spot.x + _last_gap(row[spot.x : x], len(label))
    canvas.area.put(x, spot.y, label, "good bold reverse")


def _last_gap(cells: list[str], width: int) -> int:
    """Where `width` cells fit between words with a space on each side, or else 0."""
    gap = [" "] * (width + 2)
    starts = (x for x in range(len(cells), 0, -1) if cells[x : x + len(gap)] == gap)
    return next((x + 1 for x in starts if cells[x - 1] != " "), 0)
