"""A chance of winning over a game's moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from textual import events
from textual.message import Message

from spytui.bots.advice import rounded
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.picture import Picture

_AXIS = 6
"""The width of the scale."""
_WIDEST = 16


class ChanceChart(Picture):
    """Bars, in steps as coarse as the estimates. The last is the result."""

    @dataclass
    class Clicked(Message):
        index: int

    def __init__(self) -> None:
        super().__init__()
        self._chances: Sequence[float | None] = (None,)
        self._costliest: Sequence[int] = ()
        self._cursor = 0

    def show(self, chances: Sequence[float | None], costliest: Sequence[int], cursor: int) -> None:
        self._chances, self._costliest, self._cursor = chances, costliest, cursor
        self.redraw()

    def _columns(self) -> list[range]:
        each = min(max(self.size.width - _AXIS, 1) / len(self._chances), _WIDEST)
        starts = [_AXIS + int(index * each) for index in range(len(self._chances) + 1)]
        width = max(int(each) - (each >= 3), 1)
        return [
            range(x, x + (width if each >= 3 else max(then - x, 1))) for x, then in pairwise(starts)
        ]

    def draw(self, area: Area) -> None:
        rows, columns = area.height - 2, self._columns()
        area.part(_AXIS, 0, height=rows).fill("felt")
        for y in range(rows):
            area.trim(_AXIS - 1, y, "│", "line")
        for y, label in ((0, "100%"), (rows // 2, " 50%"), (rows - 1, "  0%")):
            area.text(0, y, label, "dim")
        area.trim(_AXIS, rows // 2, "╌" * area.width, "line")
        area.trim(_AXIS - 1, rows, "└" + "─" * area.width, "line")
        # Bars may have to share a column, so the one under the cursor is drawn last.
        for index in (*range(len(columns)), self._cursor):
            if (chance := self._chances[index]) is not None:
                share = rounded(chance)
                hue = "amber" if index == self._cursor else "green" if share >= 50 else "red"
                bar = area.part(columns[index][0], 0, len(columns[index]), rows)
                _draw_bar(bar, share * rows * 2 // 100, hue)
        area.trim(
            columns[self._cursor][0],
            rows,
            ("^" if self.app.in_ascii else "▲") * len(columns[self._cursor]),
            "amber",
        )
        area.text(min(columns[-1][0], area.width - 3), rows + 1, "end", "dim")
        for place, index in enumerate(self._costliest, 1):
            area.text(columns[index][len(columns[index]) // 2], rows + 1, str(place), "bad strong")

    def on_click(self, event: events.Click) -> None:
        for index, column in enumerate(self._columns()):
            if event.x in column:
                self.post_message(self.Clicked(index))
                return


def _draw_bar(area: Area, halves: int, hue: str) -> None:
    if area.canvas.palette.flat:
        for level in range(max((halves + 1) // 2, 1)):
            block = "█" if halves >= 2 * level + 2 else "▄" if halves else "_"
            area.trim(0, area.height - 1 - level, block * area.width, hue)
        return
    high = 2 * area.height
    for level in range(max(halves, 1)):
        fade = 0 if level >= halves - 1 else 0.6 - 0.45 * level / high
        area.block(0, high - 1 - level, area.width, 1, area.mix(hue, "felt", fade))
