"""The drawings of Animals in Espionage, and its cover: three mugshots on a corkboard."""

from itertools import pairwise
from string import ascii_letters

from spytui.games.animals_in_espionage.art.portraits import CORK, PORTRAITS, STRING
from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.sprites import Art, Sprite

_PHOTO, _WOOD = "#efe7d2", "#543519"
_CORK_DARK, _CORK_LIGHT = "#7d532c", "#ab7c4a"
_WALL, _WALL_LINE = "#46566b", "#5a6c83"


def _corkboard(width: int, height: int, size: int, tops: tuple[int, int, int]) -> Sprite:
    """With portraits of this size, each so far down."""
    specks = (_CORK_DARK, _CORK_LIGHT, *[CORK] * 15)
    pixels = [
        [specks[(x * x + 7 * x * y + 5 * y) % 17] for x in range(width)] for y in range(height)
    ]

    def box(left: int, top: int, across: int, down: int, colour: Colour) -> None:
        for row in pixels[top : top + down]:
            row[left : left + across] = [colour] * across

    for edge in (0, height - 1):
        box(0, edge, width, 1, _WOOD)
    pins = []
    for place, (name, top) in enumerate(zip(("fox", "owl", "octopus"), tops, strict=True)):
        face = PORTRAITS[name].sprites[size]
        left = place * width // 3 + (width // 3 - face.width - 1) // 2
        box(left, top, face.width + 2, face.height + 4 + 2 * size, _PHOTO)
        for y, row in enumerate(face.pixels(), top + 2 + size):
            wall = _WALL if (y - top) % 3 else _WALL_LINE
            pixels[y][left + 1 : left + 1 + face.width] = [ink or wall for ink in row]
        pins.append((left + 1 + face.width // 2, top))
    for (x, y), (to_x, to_y) in pairwise(pins):
        for step in range(to_x - x + 1):
            box(x + step, y + round((to_y - y) * step / (to_x - x)), 1, 1, STRING)
    letters = dict(
        zip(dict.fromkeys(ink for row in pixels for ink in row), ascii_letters, strict=False)
    )
    rows = " ".join("".join(letters[ink] for ink in row) for row in pixels)
    return Sprite(rows, **{letter: ink for ink, letter in letters.items()})


COVER = Art(
    _corkboard(36, 16, 0, (2, 1, 2)),
    _corkboard(60, 28, 1, (5, 2, 4)),
    flat=r"""
        .---o---.   .---o---.   .---o---.
        |/\___/\|   | ^___^ |   | .---. |
        |\ o o /|---|((OvO))|---| (o o) |
        | `\v/' |   |-(m-m)-|   |(/|||\)|
        |  Fox? |   |  Owl? |   |Octopus|
        '-------'   '-------'   '-------'
    """,
)
