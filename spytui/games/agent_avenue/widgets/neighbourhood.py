"""All of the street that never moves: the sky, houses, road, stalls, gardens and park."""

from functools import lru_cache
from itertools import cycle
from random import Random
from typing import NamedTuple

from textual.geometry import Region, Size

from spytui.games.agent_avenue.art import scenery
from spytui.games.agent_avenue.art.inks import BLACK, WHITE
from spytui.games.agent_avenue.widgets.street_plan import Plan, plan_for, within
from spytui.rules.agent_avenue.side import CATCHING_LEAD, MARKET_SPACES
from spytui.ui.drawing.canvas import Area, Canvas
from spytui.ui.drawing.colours import Colour, Palette, contrast
from spytui.ui.drawing.sprites import Art


class _Light(NamedTuple):
    sky: tuple[Colour, Colour]
    skyline: Colour
    grass: tuple[Colour, Colour]
    road: tuple[Colour, Colour]
    walls: float
    """How much whiter than in the evening."""


_EVENING = _Light(
    ("#171b3d", "#6b4670"), "#2b2850", ("#21452f", "#285238"), ("#353a4e", "#4a5068"), 0
)
_DAY = _Light(
    ("#8cc8f0", "#e2f1f8"),
    "#b4cde0",
    ("#8cc063", "#9acb70"),
    ("#b9b7b8", "#d8d6d2"),
    0.4,
)
_ROW_OF_HOUSES = (
    (scenery.VILLA, "#7a4552", "#9a8c88"),
    (scenery.TREE, "", ""),
    (scenery.TERRACE, "#454a6b", "#8a5a52"),
    (scenery.LAMP, "", ""),
    (scenery.COTTAGE, "#3f6468", "#8f8f9e"),
    (scenery.VILLA, "#5d4a7c", "#7a8496"),
    (scenery.LAMP, "", ""),
    (scenery.TERRACE, "#6b4040", "#6f7f78"),
    (scenery.TREE, "", ""),
    (scenery.COTTAGE, "#85503c", "#9a8f78"),
    (scenery.LAMP, "", ""),
)
"""Each with the colours of its roof and walls."""
_HAZE = 0.3
"""How far the scenery fades, so that the road and the pieces stand out from it."""


def lay_out(area: Area, advanced: bool, homes: tuple[Colour, Colour], bare_park: bool) -> None:
    """It covers the whole canvas. It is drawn once, since every cursor move repaints the street."""
    canvas = area.canvas
    colours = tuple(canvas.palette.colours.items())
    area.paste(_drawn(canvas.size, colours, canvas.palette.flat, advanced, homes, bare_park))


@lru_cache(maxsize=32)
def _drawn(
    size: Size,
    colours: tuple[tuple[str, str], ...],
    flat: bool,
    advanced: bool,
    homes: tuple[Colour, Colour],
    bare_park: bool,
) -> Canvas:
    canvas, plan = Canvas(size, Palette(dict(colours), flat)), plan_for(size, flat)
    markets = [plan.places[space] for space in MARKET_SPACES if advanced]
    if flat:
        _in_lines(canvas.area, plan, markets, homes)
        if bare_park:
            within(canvas.area, plan.park).fill("paper")
        return canvas
    area = canvas.area
    light = _DAY if contrast(canvas.palette.hex("paper"), BLACK) > 7 else _EVENING
    _lawn(area, light)
    above = area.part(0, 1, height=plan.road.y - 1)
    _sky(above, light)
    _houses(above, light)
    if not bare_park:
        _park(within(area, plan.park), light)
    for end, colour in enumerate(homes):
        _home(within(area, plan.gardens[end]), colour)
    _hedge(area.part(0, plan.road.bottom))
    area.tint("paper", _HAZE)
    for place, space in enumerate(plan.places):
        within(area, space).fill(light.road[place % 2])
    for end, colour in enumerate(homes):
        home = within(area, plan.places[end * CATCHING_LEAD])
        home.fill(area.mix(light.road[0], colour, 0.2))
        home.centre(0, "home", colour)
    for space in markets:
        _stall(within(area, space))
    return canvas


def _stand(area: Area, art: Art, x: int, foot: int, room: Size, **inks: Colour) -> int:
    """The largest drawing that fits in so many pixels, centred on `x`. Returns its width."""
    fitting = [s for s in art.sprites if s.width <= room.width and s.height <= room.height]
    if not fitting:
        return 0
    sprite = fitting[-1]
    area.sprite(sprite, x - sprite.width // 2, foot - sprite.height, 1, 0, **inks)
    return sprite.width


def _lawn(area: Area, light: _Light) -> None:
    area.fill(light.grass[0])
    for y in range(0, area.height, 2):
        area.part(0, y, height=1).fill(light.grass[1])


def _sky(area: Area, light: _Light) -> None:
    pixels, scatter = 2 * area.height, Random(3)
    for py in range(pixels):
        area.block(0, py, area.width, 1, area.mix(*light.sky, py / pixels))
    if light is _EVENING and area.height > 3:
        for x in range(2, area.width, 5):
            area.trim(x + scatter.randrange(3), scatter.randrange(area.height // 3), "·", "#c8c4e8")
    for x in range(0, area.width, 4):
        high = scatter.randint(pixels // 4, pixels // 2)
        area.block(x, pixels - high, 4, high, light.skyline)


def _houses(area: Area, light: _Light) -> None:
    x, foot = 1, 2 * area.height
    for art, roof, wall in cycle(_ROW_OF_HOUSES):
        room = foot if roof else max(foot * 4 // 5, 4)
        sprites = [sprite for sprite in art.sprites if sprite.height <= room]
        if x >= area.width or not sprites:
            return
        inks = {}
        if roof:
            roof, wall = (
                area.mix(roof, WHITE, light.walls / 3),
                area.mix(wall, WHITE, light.walls),
            )
            inks = _paint(area, roof, wall)
        width = sprites[-1].width
        _stand(area, art, x + width // 2, foot, Size(width, room), **inks)
        x += width + 1


def _paint(area: Area, roof: Colour, wall: Colour) -> dict[str, Colour]:
    return {
        "r": roof,
        "R": area.mix(roof, BLACK, 0.28),
        "w": wall,
        "W": area.mix(wall, BLACK, 0.22),
    }


def _park(area: Area, light: _Light) -> None:
    width, pixels = area.width, 2 * area.height
    path = area.mix(light.grass[0], "#d8c090", 0.35)
    area.block(0, pixels * 2 // 3, width, max(pixels // 8, 1), path)
    _stand(area, scenery.FOUNTAIN, width // 2, pixels * 5 // 6 + 1, Size(width // 2, pixels - 4))
    for x, bed in ((width // 7 + 1, width * 2 // 7), (width * 6 // 7 - 1, width * 5 // 7)):
        _stand(area, scenery.TREE, x, pixels * 2 // 3 + 1, Size(width // 5, pixels * 2 // 3))
        _stand(area, scenery.FLOWERS, bed, pixels - 1, Size(width // 8, pixels // 5))
        if pixels > 16:
            _stand(
                area,
                scenery.LAMP,
                bed + (1 if x < bed else -1),
                pixels * 2 // 3,
                Size(3, pixels // 2),
            )


def _home(garden: Area, colour: Colour) -> None:
    foot, middle = garden.height * 4 // 3, garden.width // 2
    inks = _paint(garden, colour, "#efe6d2")
    if _stand(garden, scenery.HOME, middle, foot, Size(garden.width, foot), **inks):
        _stand(garden, scenery.FLOWERS, middle, foot + 5, Size(5, 3))


def _stall(space: Area) -> None:
    space.tint("#b794f4", 0.3)
    foot = 2 * space.height - (space.height > 3) * 2
    _stand(space, scenery.STALL, space.width // 2, foot, Size(space.width, foot + 1))
    space.tint("#5b4a8c", 0.35)
    y = (foot - 2 - (space.height > 2) - (space.height > 3)) // 2
    space.text(space.width // 2, y, "$", "#f5c542 strong")


def _hedge(area: Area) -> None:
    for x in range(3, area.width, 7):
        _stand(area, scenery.FLOWERS, x, min(2 * area.height, 5), Size(5, 2 * area.height - 1))


def _in_lines(area: Area, plan: Plan, markets: list[Region], homes: tuple[Colour, Colour]) -> None:
    sky = area.part(0, 1, height=plan.road.y - 1)
    for plot, (art, _, _) in zip(sky.columns(area.width // 8), cycle(_ROW_OF_HOUSES)):
        plot.picture(art, "dim", "bottom")
    for space in plan.places:
        market = space in markets
        within(area, space).frame("violet" if market else "line", "$" * market)
    trees, fountain, more_trees = within(area, plan.park).columns(3)
    fountain.picture(scenery.FOUNTAIN, "blue")
    for plot in (trees, more_trees):
        plot.picture(scenery.TREE, "green")
    for end, colour in enumerate(homes):
        garden, space = plan.gardens[end], plan.places[end * CATCHING_LEAD]
        within(area, space).frame(colour, "home")
        area.part(garden.x, space.y, garden.width, 3).picture(scenery.HOME, colour)
