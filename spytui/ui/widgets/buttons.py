"""Choices made of words."""

from collections.abc import Iterable

from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import shortened, width_of
from spytui.ui.widgets.marks import Mark


def buttons(area: Area, entries: Iterable[tuple[str, Mark]], gap: int = 1) -> int:
    """Lay buttons left to right, wrapping. Returns the rows used."""
    x = y = 0
    for label, mark in entries:
        key = f"{mark.key} " if mark.key else ""
        label = shortened(label, area.width - len(key) - 3)
        width = width_of(label) + len(key) + 3
        if x and x + width > area.width:
            x, y = 0, y + 1
        if mark.cursor:
            area.put(x, y, f"▶ {key}{label} ", "accent bold reverse")
        elif mark.legal:
            area.put(x, y, [(f"  {key}", "accent bold on-panel"), (f"{label} ", "on-panel")])
        else:
            area.put(x, y, f"  {key}{label} ", "dim")
        mark.claim(area.part(x, y, width, 1))
        x += width + gap
    return y + 1


def list_row(area: Area, mark: Mark) -> Area:
    """An entry in a list that runs downwards. Returns the room beside its pointer."""
    mark.claim(area)
    if mark.cursor:
        area.put(0, 0, "▶", "accent bold")
    return area.part(2, 0)
