"""Large capitals, for titles and banners."""

from functools import lru_cache

from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.sprites import Art, Sprite

_LETTERS = {
    "A": ".x. x.x xxx x.x x.x",
    "B": "xx. x.x xx. x.x xx.",
    "C": ".xx x.. x.. x.. .xx",
    "D": "xx. x.x x.x x.x xx.",
    "E": "xxx x.. xx. x.. xxx",
    "F": "xxx x.. xx. x.. x..",
    "G": ".xxx x... x.xx x..x .xx.",
    "H": "x.x x.x xxx x.x x.x",
    "I": "xxx .x. .x. .x. xxx",
    "J": "..x ..x ..x x.x .x.",
    "K": "x..x x.x. xx.. x.x. x..x",
    "L": "x.. x.. x.. x.. xxx",
    "M": "x...x xx.xx x.x.x x...x x...x",
    "N": "x..x xx.x x.xx x..x x..x",
    "O": ".xx. x..x x..x x..x .xx.",
    "P": "xx. x.x xx. x.. x..",
    "Q": ".xx. x..x x..x x.x. .x.x",
    "R": "xx. x.x xx. x.x x.x",
    "S": ".xx x.. .x. ..x xx.",
    "T": "xxx .x. .x. .x. .x.",
    "U": "x..x x..x x..x x..x .xx.",
    "V": "x...x x...x .x.x. .x.x. ..x..",
    "W": "x...x x...x x.x.x xx.xx x...x",
    "X": "x.x x.x .x. x.x x.x",
    "Y": "x.x x.x .x. .x. .x.",
    "Z": "xxx ..x .x. x.. xxx",
    "0": "xxx x.x x.x x.x xxx",
    "1": ".x. xx. .x. .x. xxx",
    "2": "xxx ..x xxx x.. xxx",
    "3": "xxx ..x .xx ..x xxx",
    "4": "x.x x.x xxx ..x ..x",
    "5": "xxx x.. xxx ..x xxx",
    "6": "xxx x.. xxx x.x xxx",
    "7": "xxx ..x ..x ..x ..x",
    "8": "xxx x.x xxx x.x xxx",
    "9": "xxx x.x xxx ..x xxx",
    "+": "... .x. xxx .x. ...",
    "−": "... ... xxx ... ...",
    "?": "xx. ..x .x. ... .x.",
    "!": "x x x . x",
    "'": "x x . . .",
    ":": ". x . x .",
    " ": ". . . . .",
}


def lettering(area: Area, words: str, colour: Colour, largest: int = 2) -> None:
    """Centred, and three rows high at the least. Flat, or with no room, it is plain capitals."""
    capitals = words.upper()
    if capitals and _LETTERS.keys() >= set(capitals):
        art = _art(capitals)
        room = area.centred(art.sprites[0].width * largest, area.height)
        if room.picture(art, x=area.mix(colour, "strong", 0.3), y=colour):
            return
    area.centre((area.height - 1) // 2, capitals, f"{colour} strong")


@lru_cache(maxsize=64)
def _art(words: str) -> Art:
    rows = [".".join(row) for row in zip(*(_LETTERS[each].split() for each in words), strict=True)]
    return Art(Sprite(" ".join([*rows[:2], *(row.replace("x", "y") for row in rows[2:])])))
