"""Text that may be longer than its room."""

from collections.abc import Sequence

from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, plain, wrap
from spytui.ui.keys import Key


class Scroller:
    def __init__(self, open_at: int = 0) -> None:
        """`open_at` is the line that should be at the top at first."""
        self._open_at: int | None = open_at
        self._top = 0
        self._page = 1
        self.scrolls = False

    def press(self, key: str) -> bool:
        page = self._page
        jumps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "space": page}
        jumps |= {"home": -(10**6), "end": 10**6}
        self._top += jumps.get(key, 0)
        return key in jumps

    def paint(self, area: Area, lines: Sequence[Line]) -> None:
        wrapped = [wrap(line, area.width - 2, _hang(line)) for line in lines]
        if self._open_at is not None:
            self._top, self._open_at = sum(map(len, wrapped[: self._open_at])), None
        rows = [row for line in wrapped for row in line]
        self._page, self.scrolls = area.height - 1, len(rows) > area.height
        self._top = max(0, min(self._top, len(rows) - area.height))
        for y, row in enumerate(rows[self._top : self._top + area.height]):
            area.put(0, y, row)
        if self.scrolls:
            self._paint_bar(area.part(area.width - 1, 0), len(rows))

    def _paint_bar(self, bar: Area, total: int) -> None:
        bar.fill("│", "line")
        length = max(1, bar.height**2 // total)
        start = round((bar.height - length) * self._top / (total - bar.height))
        bar.part(0, start, height=length).fill("┃", "accent")
        bar.part(0, 0, height=start).button(Key("pageup", ""))
        bar.part(0, start + length).button(Key("pagedown", ""))


def _hang(line: Line) -> int:
    text = plain(line)
    return min(len(text) - len(text.lstrip(" •")), 8)
