"""A chance of winning over time, and a bar of progress."""

from collections.abc import Sequence

from spytui.bots.advice import rounded
from spytui.ui.drawing.canvas import Area

AXIS = 6
"""The width of the chart's scale."""
_WIDEST = 6


def chance_chart(area: Area, chances: Sequence[float | None], cursor: int) -> list[range]:
    """Bars, in steps as coarse as the estimates. Returns the columns that each was given."""
    rows, room = area.height - 1, area.width - AXIS
    for y in range(rows):
        area.put(AXIS - 1, y, "│", "line")
    for y, label in ((0, "100%"), ((rows - 1) // 2, " 50%"), (rows - 1, "  0%")):
        area.put(0, y, label, "dim")
    area.put(AXIS - 1, rows, "└" + "─" * room, "line")
    each = min(room / len(chances), _WIDEST)
    each = int(each) or each
    starts = [AXIS + int(index * each) for index in range(len(chances))]
    columns = [range(x, x + max(int(each) - (each >= 3), 1)) for x in starts]
    # Bars may have to share a column, so the one under the cursor is painted last.
    for index in (*range(len(chances)), cursor):
        chance, bar = chances[index], area.part(columns[index][0], 0, len(columns[index]), rows)
        if chance is not None:
            ink = "accent" if index == cursor else "green" if rounded(chance) >= 50 else "red"
            _bar(bar, rounded(chance) * rows * 2 // 100, ink)
    area.put(columns[cursor][0], rows, "^" * len(columns[cursor]), "accent bold")
    return columns


def _bar(area: Area, halves: int, ink: str) -> None:
    for level in range(area.height):
        block = "█" if halves >= 2 * level + 2 else "▄" if halves > 2 * level else " "
        area.put(0, area.height - 1 - level, (block if halves or level else "_") * area.width, ink)


def progress_bar(area: Area, label: str, done: float) -> None:
    room = area.width - area.put(0, 0, f"{label} ", "dim")
    filled = round(room * done)
    area.right(0, [("█" * filled, "accent"), ("░" * (room - filled), "line")])
