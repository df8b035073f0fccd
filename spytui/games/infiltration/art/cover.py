"""The menu's picture: the facility cut open at night, with security at the door."""

from spytui.games.infiltration.art.figures import FIGURES
from spytui.games.infiltration.art.inks import INKS
from spytui.games.infiltration.art.rooms import DECOR
from spytui.games.infiltration.art.scenery import MOON, SECURITY_VAN, SKY_FOOT, SKY_TOP, SLAB
from spytui.ui.drawing.sprites import Art, Sprite

_ROOMS = (
    ("server-farm", "hugo"),
    ("prototype-bay", ""),
    ("night-lab", "monica"),
    ("laser-corridor", "james-harris"),
)
_INKS = {
    **INKS,
    "c": INKS["b"],
    "h": INKS["n"],
    "S": SKY_TOP,
    "H": SKY_FOOT,
    "C": SLAB,
    **{str(place): DECOR[room].wall for place, (room, _) in enumerate(_ROOMS)},
}


def _scene(width: int, height: int, size: int) -> Sprite:
    """`size` picks the small or the larger form of everything in it."""
    rows = [["S" if y < 0.6 * height else "H"] * width for y in range(height)]

    def paste(lines: tuple[str, ...], x: int, foot: int) -> None:
        for y, line in enumerate(lines, foot - len(lines)):
            for across, letter in enumerate(line, x):
                if letter != ".":
                    rows[y][across] = letter

    van = SECURITY_VAN.sprites[size]
    left = van.width + 1
    wide, high = (width - left - 1) // 2, (height - 2 - 2 * size) // 2
    paste(("g" * (2 * wide + 1), *("C" * (2 * wide + 1),) * (2 * high - 1)), left, height - 1)
    for place, (room, figure) in enumerate(_ROOMS):
        x, foot = left + 1 + place % 2 * wide, height - 1 - (place < 2) * high
        paste((str(place) * (wide - 1),) * (high - 1), x, foot)
        paste(("y" * (2 + size),), x + wide // 2 - 2, foot - high + 2)
        furniture = DECOR[room].furniture.sprites[size]
        paste(furniture.rows, x + wide - 1 - furniture.width - size, foot)
        if figure:
            paste(FIGURES[figure].sprites[size].rows, x + size, foot)
    paste(van.rows, 0, height - 1 + size)
    paste(MOON.sprites[0].rows, 2 + 3 * size, 5 + 3 * size)
    paste(("g" * width,), 0, height)
    return Sprite(" ".join(map("".join, rows)), **_INKS)


COVER = Art(
    _scene(36, 16, 0),
    _scene(60, 28, 1),
    flat=r"""
      (       ._____________________.
              | [:][:] o |   (<>)   |
              | [:][:]/|\|  ######  |
       _*_    |==========+=========H|
     _|___\_  |  o  _A_  | >-x-<   H|
    |_o___o_|   /|\ |  | | >-x-< ! H|
    ==================================
    """,
)
