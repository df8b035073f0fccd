"""A grid of cells that a screen paints afresh on every change."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import compress, groupby
from operator import ne, or_
from typing import NamedTuple

from rich.cells import split_graphemes

from spytui.rules.text import harmless
from spytui.ui.drawing.text import Ink, Line, Span, spans, width_of, wrap
from spytui.ui.keys import Keymap

ROUND = "╭─╮│╰╯"
DOUBLE = "╔═╗║╚╝"
"""Kept for the cursor, so that it shows without colour."""
DASHED = "╭╌╮╎╰╯"

_SECOND_HALF = ""
"""Fills the cell after a wide character."""


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells = [[" "] * width for _ in range(height)]
        self.inks = [[""] * width for _ in range(height)]
        self.spots: dict[Hashable, Rect] = {}
        """Where the cursor can go."""
        self.buttons: list[tuple[Rect, Hashable]] = []
        """What only the mouse reaches, since each has a key of its own."""
        self.keymap = Keymap({})
        """For naming keys as this player knows them."""
        self.cut_off: list[str] = []
        """Text that did not fit. Tests hold that there is none."""

    @property
    def area(self) -> Area:
        return Area(self, Rect(0, 0, self.width, self.height))

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def text(self) -> str:
        return "\n".join("".join(row).rstrip() for row in self.cells)

    def row(self, y: int, start: int = 0, end: int | None = None) -> Iterator[Span]:
        cells = self.cells[y]
        for ink, run in groupby(self.inks[y][start:end]):
            stop = start + len(list(run))
            yield "".join(cells[start:stop]), ink
            start = stop

    def changes(self, old: Canvas) -> Iterator[tuple[int, int, int]]:
        """The row, start and end of each run of cells that differs from a canvas of this size."""
        for y in range(self.height):
            cells, inks, was, was_inked = self.cells[y], self.inks[y], old.cells[y], old.inks[y]
            if cells == was and inks == was_inked:
                continue
            differs = map(or_, map(ne, cells, was), map(ne, inks, was_inked))
            changed = list(compress(range(self.width), differs))
            start = last = changed[0]
            for x in changed:
                if x - last > 6:  # about the cost of moving the terminal's cursor instead
                    yield self._whole_characters(y, start, last + 1)
                    start = x
                last = x
            yield self._whole_characters(y, start, last + 1)

    def _whole_characters(self, y: int, start: int, end: int) -> tuple[int, int, int]:
        cells = self.cells[y]
        if cells[start] == _SECOND_HALF:
            start -= 1
        if end < self.width and cells[end] == _SECOND_HALF:
            end += 1
        return y, start, end


class Area:
    """A rectangle of a canvas, with its own origin. Nothing is drawn outside it."""

    __slots__ = ("canvas", "height", "rect", "width")

    def __init__(self, canvas: Canvas, rect: Rect) -> None:
        self.canvas, self.rect = canvas, rect
        self.width, self.height = rect.width, rect.height

    def part(self, x: int, y: int, width: int | None = None, height: int | None = None) -> Area:
        """A rectangle within this one, by default reaching to its edges."""
        room_x = self.width - x if x < self.width else 0
        room_y = self.height - y if y < self.height else 0
        width, height = room_x if width is None else width, room_y if height is None else height
        if width > room_x or height > room_y or x < 0 or y < 0:
            self.canvas.cut_off.append(f"{width}x{height} at {x},{y} in {self.width}x{self.height}")
            x, y, width, height = max(x, 0), max(y, 0), min(width, room_x), min(height, room_y)
        return Area(self.canvas, Rect(self.rect.x + x, self.rect.y + y, width, height))

    def inset(self, across: int, down: int = 0) -> Area:
        return self.part(across, down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: int, height: int) -> Area:
        width, height = min(width, self.width), min(height, self.height)
        return self.part((self.width - width) // 2, (self.height - height) // 2, width, height)

    def put(self, x: int, y: int, line: Line, ink: Ink = "") -> int:
        """Write one line. Returns the column after it."""
        if isinstance(line, str):
            return self._put(x, y, line, ink)
        for text, own_ink in spans(line, ink):
            x = self._put(x, y, text, own_ink)
        return x

    def centre(self, y: int, line: Line, ink: Ink = "") -> None:
        self.put(max(self.width - width_of(line), 0) // 2, y, line, ink)

    def right(self, y: int, line: Line, ink: Ink = "") -> None:
        self.put(max(self.width - width_of(line), 0), y, line, ink)

    def write(self, y: int, lines: Iterable[Line], ink: Ink = "", hang: int = 0) -> int:
        """Wrap lines to the area, from row `y` down. Returns the row after them."""
        for line in lines:
            for row in wrap(spans(line, ink), self.width, hang):
                self.put(0, y, row)
                y += 1
        return y

    def fill(self, char: str = " ", ink: Ink = "") -> None:
        for y in range(self.height):
            self._put(0, y, char * self.width, ink)

    def box(self, ink: Ink = "line", border: str = ROUND, title: Line = "") -> Area:
        """Draw a frame around the edge. Returns what is inside it."""
        top_left, across, top_right, down, bottom_left, bottom_right = list(border)
        rule = across * (self.width - 2)
        self._put(0, 0, top_left + rule + top_right, ink)
        for y in range(1, self.height - 1):
            self._put(0, y, down, ink)
            self._put(self.width - 1, y, down, ink)
        self._put(0, self.height - 1, bottom_left + rule + bottom_right, ink)
        if title:
            self.part(1, 0, self.width - 2, 1).put(0, 0, [" ", *spans(title, ink), " "])
        return self.inset(1, 1)

    def spot(self, target: Hashable) -> None:
        """Let the cursor and the mouse reach this area."""
        self.canvas.spots[target] = self.rect

    def button(self, target: Hashable) -> None:
        self.canvas.buttons.append((self.rect, target))

    def _put(self, x: int, y: int, text: str, ink: Ink) -> int:
        cells = _cells(text)
        end = x + len(cells)
        if not (0 <= y < self.height and x >= 0 and end <= self.width):
            if text.strip():
                self.canvas.cut_off.append(text)
            if not (0 <= y < self.height and 0 <= x < self.width):
                return end
            room = self.width - x
            cells = (*cells[: room - 1], " ") if cells[room] == _SECOND_HALF else cells[:room]
        if cells:
            left, top, count = self.rect.x + x, self.rect.y + y, len(cells)
            row, inks, right = self.canvas.cells[top], self.canvas.inks[top], left + count
            # Writing over half of a wide character blanks its other half.
            if row[left] == _SECOND_HALF:
                row[left - 1] = " "
            if right < len(row) and row[right] == _SECOND_HALF:
                row[right] = " "
            if count == 1:  # as most are, being frames; and slices are slower
                row[left], inks[left] = cells[0], ink
            else:
                row[left:right], inks[left:right] = cells, [ink] * count
        return end


@lru_cache(maxsize=4096)
def _cells(text: str) -> tuple[str, ...]:
    """Every character on screen passes here, so no control character reaches a terminal."""
    text = harmless(text)
    if text.isascii():
        return tuple(text)
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        if width:
            cells += [text[start:end], *[_SECOND_HALF] * (width - 1)]
    return tuple(cells)
