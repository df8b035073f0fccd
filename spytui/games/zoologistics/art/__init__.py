"""The game's pictures. `COVER` is the menu's: a creature in its tank, between two others."""

from collections.abc import Mapping

from spytui.games.zoologistics.art.creature import creature
from spytui.ui.drawing.colours import Colour, blend
from spytui.ui.drawing.sprites import Art, Sprite


def _cover(width: int, height: int) -> Sprite:
    floor, edge = height - height // 8, width * 3 // 11
    rows = [[_backdrop(x, y, width, floor, edge) for x in range(width)] for y in range(height)]
    side = edge - 1
    for traits, middle, across, up in (
        ((None, None, "long-necked", None), edge // 2, side, floor - 2),
        (("golden", "feathered", "horned", "duck"), width // 2, width - 2 * edge - 2, floor - 2),
        (("violet", None, None, "owl"), width - 1 - edge // 2, side, floor * 2 // 3),
    ):
        sprite = creature(traits, across, up)
        for y, line in enumerate(sprite.pixels(), floor - sprite.height):
            for x, colour in enumerate(line, middle - sprite.width // 2):
                rows[y][x] = colour or rows[y][x]
    colours = dict.fromkeys(colour for row in rows for colour in row)
    letters: Mapping[Colour, str] = {colour: chr(0x100 + n) for n, colour in enumerate(colours)}
    text = " ".join("".join(letters[colour] for colour in row) for row in rows)
    return Sprite(text, **{letter: colour for colour, letter in letters.items()})


def _backdrop(x: int, y: int, width: int, floor: int, edge: int) -> Colour:
    depth = y // 2 * 2 / floor
    if not edge <= x < width - edge:
        return "#2c4a34" if y >= floor else blend("#3a3270", "#f0a080", depth)
    if y == 0 or y >= floor:
        return "#6a7490"
    return "#9fe0e0" if x in (edge, width - edge - 1) else blend("#0f3a4c", "#1f8088", depth)


COVER = Art(
    _cover(36, 16),
    _cover(60, 28),
    flat=r"""
                  .=============.
          .---.   | o  (\ /)    |
         ( o o )  |     .-.   o |   /\_/\
           | |    |   >=o )     |  ((OvO))
           | |    | .  (vvvv\/  |  (?????)
         (?????)  |    _| _|    |  --m-m--
        ~~~~~~~~~~'============='~~~~~~~~~~
    """,
)
