"""What a table's widget draws on: cells that hold either two pixels or a letter."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import chain, groupby
from operator import itemgetter, ne
from typing import Literal, TypeAlias

from rich.cells import split_graphemes
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip

from spytui.ui.drawing.colours import Colour, Palette, blend, readable
from spytui.ui.drawing.sprites import Art, Pixels, Sprite
from spytui.ui.drawing.text import joined, read_tone, width_of, wrapped
from spytui.wording.sections import Line, plain, spans

Cell: TypeAlias = tuple[str, str, str, bool]
"""A letter, its colour, the colour behind it, and boldness. After a wide letter it is empty."""
Anchor: TypeAlias = Literal["top", "middle", "bottom"]

_LETTER, _LOOK = itemgetter(0), itemgetter(1, 2, 3)
_UPPER_HALF = "▀"
THIN, HEAVY, DOUBLE, DOTTED = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║", "╭╮╰╯╌╎"

_STRETCH = re.compile(b"\1(?:\0{0,3}\1)*")
"""Changed cells, with gaps so short that sending them costs less than moving the cursor."""


class Canvas:
    def __init__(self, size: Size, palette: Palette, ground: Colour = "paper") -> None:
        self.size, self.palette = size, palette
        blank = _solid(palette.hex(ground))
        self.rows = [[blank] * size.width for _ in range(size.height)]
        self.spots: dict[Hashable, Region] = {}
        """Where each choice's target is, for the arrows and the mouse."""
        self.badge_spots: dict[Hashable, Region] = {}
        """For targets whose usual place for a badge would cover words."""
        self.tips: list[tuple[Region, str]] = []
        self.cut: list[str] = []
        """Text that did not fit. Tests check that there is none."""

    @property
    def area(self) -> Area:
        return Area(self, self.size.region, self.size.region)

    def strip(self, y: int) -> Strip:
        return _strip(tuple(self.rows[y]))

    def differences(self, other: Canvas) -> Iterator[Region]:
        """For each row that is not the same in both, the stretches that have changed."""
        for y, (row, before) in enumerate(zip(self.rows, other.rows, strict=True)):
            if row != before:
                changed = bytes(map(ne, row, before))
                for stretch in _STRETCH.finditer(changed):
                    yield Region(stretch.start(), y, len(stretch[0]), 1)


class Area:
    """A rectangle of a canvas, with its own origin. Nothing is drawn outside it.

    `x` and `y` count cells, and `py` counts pixels down. Colour and pixels are scenery, which a
    flat palette leaves out, so whatever a player must know is also a piece, a frame or text.
    """

    __slots__ = ("_clip", "canvas", "height", "region", "width")

    def __init__(self, canvas: Canvas, region: Region, clip: Region) -> None:
        self.canvas, self.region, self._clip = canvas, region, clip.intersection(region)
        self.width, self.height = region.size

    # Smaller areas

    def part(self, x: int, y: int, width: int | None = None, height: int | None = None) -> Area:
        """By default it reaches to the right and bottom edges."""
        width = self.width - x if width is None else width
        height = self.height - y if height is None else height
        region = Region(self.region.x + x, self.region.y + y, max(width, 0), max(height, 0))
        return Area(self.canvas, region, self._clip)

    def inset(self, across: int, down: int = 0) -> Area:
        return self.part(across, down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: int, height: int) -> Area:
        width, height = min(width, self.width), min(height, self.height)
        return self.part((self.width - width) // 2, (self.height - height) // 2, width, height)

    def columns(self, count: int, gap: int = 0, widest: int = 999) -> list[Area]:
        """Of equal width, centred as a group."""
        width = min((self.width + gap) // max(count, 1) - gap, widest)
        left = (self.width + gap - count * (width + gap)) // 2
        return [self.part(left + place * (width + gap), 0, width) for place in range(count)]

    def rows(self, count: int, gap: int = 0, tallest: int = 999) -> list[Area]:
        """Of equal height, from the top."""
        height = min((self.height + gap) // max(count, 1) - gap, tallest)
        return [self.part(0, place * (height + gap), height=height) for place in range(count)]

    # Scenery

    def mix(self, one: Colour, other: Colour, share: float) -> Colour:
        """`one`, taken so far towards `other`."""
        palette = self.canvas.palette
        return blend(palette.hex(one), palette.hex(other), share)

    def fill(self, colour: Colour) -> None:
        """With a flat palette it only clears."""
        self.highlight("paper" if self.canvas.palette.flat else colour)

    def highlight(self, colour: Colour) -> None:
        """A fill that shows on every terminal: with no colour, as reverse video."""
        x, y, width, height = self._clip
        run = [_solid(self.canvas.palette.hex(colour))] * width
        for row in self.canvas.rows[y : y + height]:
            row[x : x + width] = run

    def gradient(self, top: Colour, bottom: Colour) -> None:
        for y in range(self.height):
            self.part(0, y, height=1).fill(self.mix(top, bottom, y / max(self.height - 1, 1)))

    def tint(self, colour: Colour, share: float) -> None:
        """Light or shade what is already drawn here. Text stays readable."""
        if not self.canvas.palette.flat:
            towards, (x, y, width, height) = self.canvas.palette.hex(colour), self._clip
            for row in self.canvas.rows[y : y + height]:
                row[x : x + width] = [_tinted(cell, towards, share) for cell in row[x : x + width]]

    def block(self, x: int, py: int, width: int, pixels_high: int, colour: Colour) -> None:
        """A rectangle of pixels."""
        self._blit(((colour,) * width,) * pixels_high, x, py)

    def sprite(
        self, sprite: Sprite, x: int, py: int, /, scale: int = 1, fade: float = 0, **inks: Colour
    ) -> None:
        """`fade` lets so much of what is under it show through."""
        self._blit(sprite.pixels(scale, **inks), x, py, fade)

    def picture(
        self,
        art: Art,
        /,
        tone: str = "",
        anchor: Anchor = "middle",
        fade: float = 0,
        **inks: Colour,
    ) -> Area | None:
        """The largest form that fits, or the flat one in `tone`. Returns where, if any fits."""
        if self.canvas.palette.flat:
            width = max(map(len, art.flat), default=0)
            if not art.flat or width > self.width or len(art.flat) > self.height:
                return None
            top = _anchored(anchor, self.height - len(art.flat))
            place = self.part((self.width - width) // 2, top, width, len(art.flat))
            for y, line in enumerate(art.flat):
                place.text(0, y, line, tone)
            return place
        if not (fit := art.fitting(self.width, 2 * self.height)):
            return None
        sprite, scale = fit
        width, pixels_high = sprite.width * scale, sprite.height * scale
        x, py = (self.width - width) // 2, _anchored(anchor, 2 * self.height - pixels_high)
        self._blit(sprite.pixels(scale, **inks), x, py, fade)
        return self.part(x, py // 2, width, (py % 2 + pixels_high + 1) // 2)

    def paste(self, drawn: Canvas) -> None:
        """Start from a drawing of the whole canvas, kept as it is costly and seldom changes."""
        canvas = self.canvas
        canvas.rows = [row.copy() for row in drawn.rows]
        canvas.spots, canvas.tips, canvas.cut = {**drawn.spots}, [*drawn.tips], [*drawn.cut]
        canvas.badge_spots = {**drawn.badge_spots}

    def _blit(self, pixels: Pixels, x: int, py: int, fade: float = 0) -> None:
        palette, clip = self.canvas.palette, self._clip
        if palette.flat:
            return
        left = self.region.x + x
        start, stop = max(clip.x - left, 0), max(clip.right - left, 0)
        inks = {colour: palette.hex(colour) for colour in set(chain(*pixels)) if colour}
        for down, line in enumerate(pixels, 2 * self.region.y + py):
            if clip.y <= down // 2 < clip.bottom:
                row, half = self.canvas.rows[down // 2], down % 2
                for across, colour in enumerate(line[start:stop], left + start):
                    if colour:
                        row[across] = _dotted(row[across], half, inks[colour], fade)

    # Text

    def text(self, x: int, y: int, line: Line, tone: str = "") -> int:
        """On whatever is there, and always readable on it. Returns where it ends."""
        end = x
        for text, own_tone in spans(line):
            colour, bold = read_tone(own_tone if own_tone not in ("", "plain") else tone)
            end = self._letters(end, y, text, colour or ("strong" if bold else "plain"), bold, True)
        written = Region(self.region.x + x, self.region.y + y, end - x, 1)
        if end > x and not self._clip.contains_region(written):
            self.canvas.cut.append(plain(line))
        return end

    def centre(self, y: int, line: Line, tone: str = "") -> None:
        self.text((self.width - width_of(line)) // 2, y, line, tone)

    def right(self, y: int, line: Line, tone: str = "") -> None:
        self.text(self.width - width_of(line), y, line, tone)

    def paragraph(self, y: int, line: Line, tone: str = "", centred: bool = False) -> int:
        """Wrapped. Returns the row after it."""
        rows = wrapped(line, self.width)
        for down, row in enumerate(rows, y):
            self.text((self.width - width_of(row)) // 2 if centred else 0, down, row, tone)
        return y + len(rows)

    def trim(self, x: int, y: int, signs: str, colour: Colour) -> None:
        """Signs that are drawing, not words: they may be faint, and may be clipped."""
        self._letters(x, y, signs, colour, False, False)

    def frame(self, colour: Colour = "line", title: Line = "", signs: str = THIN) -> Area:
        """Returns the inside."""
        top_left, top_right, bottom_left, bottom_right, across, down = tuple(signs)
        edge = across * (self.width - 2)
        self.trim(0, 0, top_left + edge + top_right, colour)
        for y in range(1, self.height - 1):
            self.trim(0, y, down, colour)
            self.trim(self.width - 1, y, down, colour)
        self.trim(0, self.height - 1, bottom_left + edge + bottom_right, colour)
        if width := width_of(title):
            spaced = joined(" ", title, " ") if width + 4 <= self.width else title
            self.text(1 if width + 2 <= self.width else 0, 0, spaced)
        return self.inset(1, 1)

    def explain(self, text: str) -> None:
        """A tooltip for whatever is drawn here."""
        self.canvas.tips.append((self._clip, text))

    def badge_here(self, target: Hashable) -> None:
        """A hint's or the guide's badge for the target goes at the top left of this area."""
        self.canvas.badge_spots[target] = self.region

    def _letters(self, x: int, y: int, text: str, colour: Colour, bold: bool, read: bool) -> int:
        palette, clip, letters = self.canvas.palette, self._clip, _cells_of(text)
        if clip.y <= self.region.y + y < clip.bottom:
            row, left = self.canvas.rows[self.region.y + y], self.region.x + x
            ink, as_given = palette.hex(colour), palette.hex("paper") if palette.flat else None
            for across in range(max(left, clip.x), min(left + len(letters), clip.right)):
                letter, ground = letters[across - left], row[across][2]
                row[across] = _lettered(letter, ink, ground, bold, read and ground != as_given)
        return x + len(letters)


def _anchored(anchor: Anchor, spare: int) -> int:
    return {"top": 0, "middle": spare // 2, "bottom": spare}[anchor]


@lru_cache(maxsize=4096)
def _cells_of(text: str) -> tuple[str, ...]:
    graphemes, _ = split_graphemes(text)
    return tuple(cell for start, end, width in graphemes for cell in (text[start:end], "")[:width])


# Cells are cached so that equal ones are one object, which keeps a canvas small.


@lru_cache(maxsize=1024)
def _solid(colour: str) -> Cell:
    return (" ", colour, colour, False)


@lru_cache(maxsize=16384)
def _lettered(letter: str, ink: str, ground: str, bold: bool, adjust: bool) -> Cell:
    return (letter, readable(ink, ground) if adjust else ink, ground, bold)


@lru_cache(maxsize=16384)
def _dotted(cell: Cell, half: int, colour: str, fade: float) -> Cell:
    halves = [cell[1] if cell[0] == _UPPER_HALF else cell[2], cell[2]]
    halves[half] = blend(colour, halves[half], fade) if fade else colour
    upper, lower = halves
    return _solid(upper) if upper == lower else (_UPPER_HALF, upper, lower, False)


@lru_cache(maxsize=16384)
def _tinted(cell: Cell, colour: str, share: float) -> Cell:
    letter, ink, ground, bold = cell
    ink, ground = blend(ink, colour, share), blend(ground, colour, share)
    return (letter, readable(ink, ground) if letter.isalnum() else ink, ground, bold)


@lru_cache(maxsize=4096)
def _style(ink: str, ground: str, bold: bool) -> Style:
    return Style(color=ink, bgcolor=ground, bold=bold or None)


@lru_cache(maxsize=2048)
def _strip(row: tuple[Cell, ...]) -> Strip:
    """Rows come again as a cursor goes back and forth, and on a server, at other tables."""
    runs = groupby(row, _LOOK)
    segments = [Segment("".join(map(_LETTER, run)), _style(*key)) for key, run in runs]
    return Strip(segments).adjust_cell_length(len(row))
