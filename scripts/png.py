"""A terminal's cells as a PNG. Blocks are drawn exactly, as most terminals draw them.

It needs the font DejaVu Sans Mono. As a command it reads ANSI text:
    tmux capture-pane -epN | python -m scripts.png out.png
"""

import sys
from collections.abc import Iterable, Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.terminal_theme import MONOKAI
from rich.text import Text

_WIDTH, _HEIGHT = 9, 18
_BLOCKS = {
    "▀": (0, 0, 1, 0.5),
    "▐": (0.5, 0, 1, 1),
    **{sign: (0, 1 - eighths / 8, 1, 1) for eighths, sign in enumerate("▁▂▃▄▅▆▇█", 1)},
    **{sign: (0, 0, eighths / 8, 1) for eighths, sign in enumerate("▏▎▍▌▋▊▉", 1)},
}


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", 15)


@cache
def _glyph(sign: str, bold: bool) -> Image.Image:
    """With a cell's margin all round, for whatever overhangs."""
    mask = Image.new("L", (4 * _WIDTH, 3 * _HEIGHT))
    ImageDraw.Draw(mask).text((_WIDTH, _HEIGHT), sign, 255, _font(bold))
    return mask


def picture(rows: Sequence[Iterable[Segment]]) -> Image.Image:
    lines = [list(row) for row in rows]
    width = max(map(Segment.get_line_length, lines))
    image = Image.new("RGB", (width * _WIDTH, len(lines) * _HEIGHT), MONOKAI.background_color)
    pen = ImageDraw.Draw(image)
    for row, line in enumerate(lines):
        x, y = 0, row * _HEIGHT
        for text, given, _ in line:
            style = given or Style()
            fore = style.color.get_truecolor(MONOKAI) if style.color else MONOKAI.foreground_color
            back = MONOKAI.background_color
            if style.bgcolor:
                back = style.bgcolor.get_truecolor(MONOKAI, foreground=False)
            if style.reverse:
                fore, back = back, fore
            if width := cell_len(text) * _WIDTH:
                pen.rectangle((x, y, x + width - 1, y + _HEIGHT - 1), back)
            for sign in text:
                if sign in _BLOCKS:
                    left, top, right, bottom = _BLOCKS[sign]
                    corner = (x + right * _WIDTH - 1, y + bottom * _HEIGHT - 1)
                    pen.rectangle((x + left * _WIDTH, y + top * _HEIGHT, *corner), fore)
                elif sign != " ":
                    pen.bitmap((x - _WIDTH, y - _HEIGHT), _glyph(sign, bool(style.bold)), fore)
                x += cell_len(sign) * _WIDTH
    return image


if __name__ == "__main__":
    console = Console()
    lines = Text.from_ansi(sys.stdin.read()).split()
    picture([line.render(console) for line in lines]).save(sys.argv[1])
