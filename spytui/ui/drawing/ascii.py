"""Drawing with no byte above 127. Each cell stays one cell, so every layout holds."""

from functools import lru_cache
from unicodedata import normalize

from spytui.ui.drawing.canvas import Canvas

_STAND_INS = {
    "-": "─╌–—−╸╺",
    "=": "═━▬",
    "|": "│┃╻╹▌▐",
    ":": "╎░",
    "+": "┌┐└┘╭╮╯╰├┤┬┴┼┏┓┗┛┠┨┣┯┷┳✚",
    "#": "╔╗╚╝║╬█▀▙▟▓■▮",
    "%": "▒",
    "_": "▄",
    ".": "·□…",
    "/": "╱÷",
    "\\": "╲",
    "<": "←‹«◀",
    ">": "→›»▶",
    "^": "↑⌂",
    "v": "↓▼▾✓",
    "~": "↔",
    "'": "‘’‚ʼ",
    '"': "“”„",
    "x": "×✗",
    "o": "○",
    "@": "●",
    "&": "◆",
    "8": "◇",
    "A": "▲",
    "*": "★•",
    ")": "◐",
    "E": "⏎",
}
STAND_IN_FOR = {sign: plain for plain, signs in _STAND_INS.items() for sign in signs}


def redraw_in_ascii(canvas: Canvas) -> None:
    for row in canvas.cells:
        row[:] = map(_in_ascii, row)


def spelt_in_ascii(text: str) -> str:
    """For text that is printed rather than drawn. Line ends and styles stay."""
    return "".join(char if char.isascii() else _in_ascii(char) for char in text)


@lru_cache(maxsize=1024)
def _in_ascii(cell: str) -> str:
    """A letter loses its accent. Anything else unknown, or half of it if it is wide, is `?`."""
    base = STAND_IN_FOR.get(cell) or normalize("NFKD", cell)[:1]
    return base if " " <= base <= "~" else "?"
