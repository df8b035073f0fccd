"""What turns true colour and Unicode into what one terminal can show.

Rich caches a style's escape codes on the style, whatever the depth, and a server shares styles
between its clients. So every app writes true colour, and a filter swaps in other styles.
"""

from functools import lru_cache

from rich.color import Color as RichColor
from rich.color import ColorSystem
from rich.palette import Palette
from rich.segment import Segment
from rich.style import Style
from rich.terminal_theme import TerminalTheme
from textual.color import Color
from textual.filter import LineFilter

from spytui.ui.drawing.ascii import drawn_in_ascii
from spytui.ui.drawing.colours import contrast

_SIXTEEN = (
    "#000000 #aa0000 #00aa00 #aa5500 #0000aa #aa00aa #00aaaa #aaaaaa "
    "#555555 #ff5555 #55ff55 #ffff55 #5555ff #ff55ff #55ffff #ffffff"
)
_RGB = [Color.parse(colour).rgb for colour in _SIXTEEN.split()]
_PALETTE = TerminalTheme(_RGB[0], _RGB[7], _RGB[:8], _RGB[8:]).ansi_colors
_FIXED = range(16, 256)
"""Of the 256 colours, those that a terminal's theme leaves alone."""
_FIXED_PALETTE = Palette([RichColor.from_ansi(number).get_truecolor() for number in _FIXED])
_LIT = 2.5
"""A background with this contrast against black is a highlight."""


class DepthFilter(LineFilter):
    """For 256 colours, 16, or with `None`, no colour."""

    def __init__(self, depth: ColorSystem | None) -> None:
        super().__init__()
        self._depth = depth

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style and _at_depth(style, self._depth)) for text, style, _ in segments
        ]


@lru_cache(maxsize=4096)
def _at_depth(style: Style, depth: ColorSystem | None) -> Style:
    if depth is None:
        lit = style.bgcolor and contrast(style.bgcolor.get_truecolor().hex, "#000000") > _LIT
        return (
            style.without_color + Style(reverse=not style.reverse) if lit else style.without_color
        )
    fore, back = (each and _nearest(each, depth) for each in (style.color, style.bgcolor))
    return style + Style.from_color(fore, back)


def _nearest(colour: RichColor, depth: ColorSystem) -> RichColor:
    """Rich's own way down to 256 colours turns a dark grey navy, and a dark brown olive."""
    if not colour.triplet:
        return colour.downgrade(depth)
    if depth is ColorSystem.STANDARD:
        return RichColor.from_ansi(_PALETTE.match(colour.triplet))
    return RichColor.from_ansi(_FIXED[_FIXED_PALETTE.match(colour.triplet)])


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(drawn_in_ascii(text), style) for text, style, _ in segments]
