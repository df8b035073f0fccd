"""Where everything in the street lies, for any size of it."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from spytui.rules.agent_avenue.side import SPACES
from spytui.ui.drawing.canvas import Area

_ALONG = SPACES // 2 - 1
"""The spaces along the top of the loop, and along its foot. The homes are at its two ends."""
ARROWS = "↑" + "→" * (_ALONG - 1) + "↓↓" + "←" * (_ALONG - 1) + "↑"
"""The way on from each place."""


class _Scale(NamedTuple):
    least: Size
    pawn: Size
    lane: Size
    """The width of the road at the ends of the loop, and its height along the sides."""
    garden: int
    houses: int
    """The rows above the road, of which the first is the score's."""


_SCALES = (
    _Scale(Size(0, 0), Size(5, 3), Size(6, 2), garden=0, houses=3),
    _Scale(Size(68, 16), Size(7, 4), Size(8, 3), garden=9, houses=4),
    _Scale(Size(96, 25), Size(9, 6), Size(11, 4), garden=14, houses=7),
    _Scale(Size(120, 33), Size(13, 8), Size(15, 6), garden=17, houses=7),
)


class Plan(NamedTuple):
    road: Region
    park: Region
    places: tuple[Region, ...]
    """The spaces, clockwise from the home on the left."""
    gardens: tuple[Region, Region]
    pawn: Size

    def standing(self, place: int) -> Region:
        """Where a pawn is on a space."""
        space, (width, height) = self.places[place % SPACES], self.pawn
        foot = min(space.bottom, space.y + (space.height + height + 1) // 2)
        return Region(space.x + (space.width - width) // 2, foot - height, width, height)

    def ghost(self, place: int) -> Region:
        """Where a ghost is on a space: the whole of it, or the middle of a home."""
        space, height = self.places[place % SPACES], self.places[1].height
        return Region(space.x, space.y + (space.height - height + 1) // 2, space.width, height)


@lru_cache(maxsize=32)
def plan_for(size: Size, flat: bool) -> Plan:
    width, height = size
    scale = [s for s in _SCALES if width >= s.least.width and height >= s.least.height][-1]
    across, down = scale.lane
    houses = scale.houses
    if flat:
        down, houses = 3, 1 + 3 * (height >= 16)
    spare = max(height - houses - 2 * down - (5 if scale is _SCALES[0] else 2 * down + 1), 0)
    houses += min((spare + 1) // 2, 1) + spare // 5
    front = spare // 4
    garden = max(scale.garden, min((width - 48) // 4, scale.garden * 2 or 18))
    road = Region(garden, houses, width - 2 * garden, height - houses - front)
    park = road.shrink((down, across, down, across))
    inner = [park.x + round(park.width * n / (_ALONG - 2)) for n in range(_ALONG - 1)]
    edges = [road.x, *inner, road.right]
    top = [Region(edges[n], road.y, edges[n + 1] - edges[n], down) for n in range(_ALONG)]
    foot = [space.translate((0, road.height - down)) for space in reversed(top)]
    left, right = (Region(x, park.y, across, park.height) for x in (road.x, park.right))
    gardens = (
        Region(0, road.y, garden, road.height),
        Region(road.right, road.y, garden, road.height),
    )
    return Plan(road, park, (left, *top, right, *foot), gardens, scale.pawn)


def within(area: Area, region: Region) -> Area:
    return area.part(*region)
