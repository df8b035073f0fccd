"""Drawing with no byte above 127."""

from functools import lru_cache
from unicodedata import normalize

from rich.cells import split_graphemes

_STAND_INS = {
    " ": "▁▂▃▅▆▇▔▏▎▍▋▊▉▕",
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
    "'": "‘’‚ʼ▘",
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
    "S": "§",
    "V": "♥",
    "Y": "Ψ",
}
STAND_IN_FOR = {sign: plain for plain, signs in _STAND_INS.items() for sign in signs}


def drawn_in_ascii(text: str) -> str:
    """Each cell stays one cell, so every layout holds."""
    if text.isascii():
        return text
    graphemes, _ = split_graphemes(text)
    return "".join(_in_ascii(text[start]) * width for start, _, width in graphemes)


def spelt_in_ascii(text: str) -> str:
    """For text that is printed rather than drawn. Line ends and styles stay."""
    return "".join(char if char.isascii() else _in_ascii(char) for char in text)


@lru_cache(maxsize=1024)
def _in_ascii(char: str) -> str:
    """A letter loses its accent. Anything else unknown is `?`."""
    base = STAND_IN_FOR.get(char) or normalize("NFKD", char)[:1]
    return base if " " <= base <= "~" else "?"
