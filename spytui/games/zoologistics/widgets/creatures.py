"""Standing a creature in an area."""

from spytui.games.zoologistics.art.creature import Traits, creature
from spytui.games.zoologistics.art.flat import TONES, flat_creature
from spytui.games.zoologistics.wording import arithmetic
from spytui.rules.seats import Seat
from spytui.rules.zoologistics.view import Position
from spytui.ui.drawing.canvas import Area

_CURTAIN = "#b02c44"
_SMALLEST = 13
"""In pixels. A creature is not shrunk below this, since its traits could not be told."""


def known_traits(position: Position, seat: Seat) -> Traits:
    """Those seen, and those that nothing else is left for."""
    return tuple(
        left[0] if len(left) == 1 else None for left in arithmetic.candidates(position, seat)
    )


def stand(
    area: Area, traits: Traits, size: float = 1, fade: float = 0, floats: bool = False
) -> None:
    """`size` is its share of the room."""
    if not area.region:
        return
    if area.canvas.palette.flat:
        rows = flat_creature(traits)
        for y, row in enumerate(rows, (area.height - len(rows) + 1 - floats) // 2):
            area.trim((area.width - len(row)) // 2, y, row, TONES[traits[0]])
        return
    width, height = (
        max(round(room * size), min(room, _SMALLEST)) for room in (area.width, 2 * area.height)
    )
    sprite = creature(traits, width, height)
    py = (2 * area.height - sprite.height + floats) // (1 + floats)
    area.sprite(sprite, (area.width - sprite.width) // 2, py, fade=fade)


def curtains(area: Area, progress: float) -> None:
    """They part in the middle."""
    for x in range(round(area.width / 2 * (1 - progress))):
        for fold in (area.part(x, 0, 1), area.part(area.width - 1 - x, 0, 1)):
            fold.fill(area.mix(_CURTAIN, "#000000", 0.3 * (x % 2)))
            if area.canvas.palette.flat:
                for y in range(area.height):
                    fold.trim(0, y, "│", "red")
