"""The menu's picture: a fox stalks a hare at dusk."""

from spytui.games.secret_of_the_woods.art.animals import ANIMALS
from spytui.games.secret_of_the_woods.art.scenery import MOON, PINES, SUNSET, light_at
from spytui.ui.drawing.colours import Colour, blend
from spytui.ui.drawing.sprites import Art, Pixels, Sprite

_FLAT = r"""
   /\      *      /\     ((    /\
  /  \  /\       /  \  *      /  \
  /  \ /  \      /  \    /\   /  \
 /____\/__\     /____\  /__\ /____\
  |\___/|      (\ /)      (@)
  < o o >  ->  (o.o) -> <\ | />
 ___\v/_______(")_(")_____\|/______
"""


def _scene(width: int, height: int, size: int) -> Sprite:
    """`size` picks among the drawings of each thing."""
    light, horizon = light_at(SUNSET - 0.04), height * 5 // 9
    rows = [[blend(light.zenith, light.horizon, y / horizon)] * width for y in range(horizon)]
    rows += [[blend(light.grass, "#8fb85a", 0.35)] * width for _ in range(height - horizon)]

    def paste(pixels: Pixels, x: int, bottom: int) -> None:
        for y, line in enumerate(pixels, bottom - len(pixels)):
            for across, colour in enumerate(line, x):
                if colour and 0 <= across < width:
                    rows[y][across] = colour

    moon = MOON.sprites[size - 2]
    paste(moon.pixels(y="#fff6d0", o="#d8c8b0"), width * 3 // 4, moon.height + 1)
    for colour, pine, step in ((light.far_trees, size - 1, 7), (light.trees, size - 2, 5)):
        for x in range(-2, width, step):
            paste(PINES[pine + (x % 3 == 0 and step == 5)].pixels(t=colour), x, horizon)
    cast = zip(("fox", "hare", "plant"), (size, size, size - 1), (0.03, 0.4, 0.77), strict=True)
    for name, drawing, share in cast:
        paste(ANIMALS[name].art.sprites[drawing].pixels(), int(width * share), height - size + 1)
    used: dict[Colour, None] = dict.fromkeys(colour for row in rows for colour in row)
    letters = {colour: chr(ord("Ā") + place) for place, colour in enumerate(used)}
    drawn = " ".join("".join(letters[colour] for colour in row) for row in rows)
    return Sprite(drawn, **{letter: colour for colour, letter in letters.items()})


COVER = Art(_scene(36, 16, 2), _scene(60, 28, 3), flat=_FLAT)
