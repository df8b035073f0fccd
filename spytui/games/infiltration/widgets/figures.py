"""Those who stand in a room: operatives, NPCs, its worker or lock, its marker, and cards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from spytui.games.infiltration.art.cards import PICTURES
from spytui.games.infiltration.art.figures import FIGURES
from spytui.games.infiltration.widgets.base import BLACK, State, night, short_name, side_of
from spytui.rules.infiltration.narration import name_of
from spytui.rules.infiltration.pieces import Guard, Marker, Npc, Thief
from spytui.rules.infiltration.view import Phase, Room
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import width_of
from spytui.wording.sections import Span

_SIZES = ((9, 7), (5, 4), (3, 2))
"""A figure's width and height, in cells."""


class Stand(NamedTuple):
    """Where a figure is, within whatever area the places were worked out for."""

    x: int
    y: int
    width: int
    height: int


def occupants(state: State, number: int, room: Room | None) -> list[str]:
    """Ids, from left to right."""
    position = state.position
    found: list[str] = [t for t, each in position.operatives.items() if each.room == number]
    found += [npc for npc, patrol in position.npcs.items() if patrol.room == number]
    found += [marker] if (marker := position.markers.get(number)) else []
    if room:
        found += [fixture.card for fixture in room.fixtures]
        found += [room.guard] if room.guard else []
    return found


def line_up(scene: Area, figures: Sequence[str]) -> dict[str, Stand]:
    """Operatives from the left and the rest from the right, as large as they can all be."""
    count = len(figures)
    fits = (size for size in _SIZES if max(count, 2) * size[0] <= scene.width)
    width, height = next((size for size in fits if size[1] <= scene.height), (1, scene.height))
    if width == 1 and scene.height >= 4:
        # In two ranks rather than as sticks.
        front, rank = (count + 1) // 2, scene.part(0, 0, height=2)
        return {
            who: stand._replace(y=scene.height - rows)
            for rows, some in ((4, figures[front:]), (2, figures[:front]))
            for who, stand in line_up(rank, some).items()
        }
    height = min(height, 2) if width == 1 else height
    margin = int(count * (width + 1) < scene.width)
    spare = scene.width - width - 2 * margin
    step = max(min(width + 1, spare // max(count - 1, 1)), 1)
    stands = {}
    for place, who in enumerate(figures):
        x = place * step if isinstance(who, Thief) else max(spare - (count - 1 - place) * step, 0)
        stands[who] = Stand(margin + x, scene.height - height, width, height)
    return stands


def free_stretch(stands: Mapping[str, Stand], width: int) -> tuple[int, int]:
    """Its left and right, between the operatives and the rest."""
    left = max((at.x + at.width for who, at in stands.items() if isinstance(who, Thief)), default=0)
    right = min((at.x for who, at in stands.items() if not isinstance(who, Thief)), default=width)
    return left, max(left, right)


def ghost_stand(scene: Area, stands: Mapping[str, Stand], widest: int) -> Stand | None:
    """Clear of everyone there, and no larger than the operative is now."""
    left, right = free_stretch(stands, scene.width)
    for width, height in _SIZES:
        if width <= min(right - left, widest) and height <= scene.height:
            return Stand(left + (right - left > width), scene.height - height, width, height)
    return None


def figure(area: Area, state: State, who: str, ghost: bool = False) -> None:
    """Standing at the foot of the area. A ghost is where an operative may go."""
    if isinstance(who, Thief):
        _operative(area, state, who, ghost)
        return
    patrol = state.position.npcs.get(who) if isinstance(who, Npc) else None
    asleep = patrol is not None and not patrol.face_up
    if who in FIGURES:
        drawn = area.picture(
            FIGURES[who], anchor="bottom", fade=0.5 if asleep else 0.2 * (not patrol)
        )
    elif drawn := area if area.width > 1 else None:
        small, large = PICTURES[who].sprites
        sprite = large if area.width >= large.width else small
        area.sprite(sprite, (area.width - sprite.width) // 2, 2 * area.height - sprite.height)
    if not drawn:
        sign = "z" if asleep else "!" if patrol else _sign(who)
        area.trim(area.width // 2, area.height - 1, sign, night(area, "red" if patrol else "dim"))
    elif patrol:
        drawn.trim(drawn.width - 1, 0, "z" if asleep else "!", night(area, "glow"))


def _sign(who: str) -> str:
    """For a thing that there is no room to draw."""
    return "□" if isinstance(who, Guard) else "*" if who is Marker.PROTOTYPE else "~"


def _operative(area: Area, state: State, thief: Thief, ghost: bool) -> None:
    side, operative = side_of(state, thief), state.position.operatives[thief]
    colour = night(area, side.colour)
    shade, fade = area.mix(colour, BLACK, 0.4), 0.55 * ghost
    drawn = area.picture(FIGURES[thief], anchor="bottom", fade=fade, c=colour, h=shade)
    if ghost:
        return
    body = drawn or area.part(area.width // 2, 0, 1)
    chest = body.part(body.width // 2, body.height * 2 // 3 if drawn else body.height - 1, 1, 1)
    if not drawn:
        body.block(0, 2 * body.height - 3, 1, 1, "#f0c39b")
    chest.fill(colour)
    chest.trim(0, 0, side.shape, BLACK)
    if operative.escaped or body.height < 2:
        return
    if state.position.phase is Phase.OVER:
        for x in range(0, body.width, 2):
            body.block(x, 0, 1, 2 * body.height, "#c3cad8")
        return
    if operative.wounded:
        body.part(0, 0, 1, 1).fill("#d0343a")
        body.trim(0, 0, "+", night(area, "strong"))
    if operative.delayed:
        body.text(body.width - 1, 0, "z", f"{night(area, 'strong')} strong")


def name_tag(area: Area, state: State, who: str) -> Span:
    if isinstance(who, Thief):
        side = side_of(state, who)
        name = short_name(state, who, area.width - 3)
        return Span(f"{side.shape} {name}", f"{night(area, side.colour)} strong")
    if isinstance(who, Npc):
        sign = "!" if state.position.npcs[who].face_up else "z"
        return Span(f"{sign} {who.label.split()[-1]}", night(area, "red"))
    name = who if isinstance(who, Guard) else name_of(who)
    return Span(f"{_sign(who)} {name.split()[-1]}", night(area, "dim"))


def as_text(scene: Area, state: State, figures: Sequence[str]) -> None:
    """By name, each in a row if there are enough; or else in one row, as signs if need be."""
    tags = [name_tag(scene, state, who) for who in figures]
    if len(tags) <= scene.height and all(width_of([tag]) < scene.width for tag in tags):
        for y, tag in enumerate(tags, scene.height - len(tags)):
            scene.text(1, y, [tag])
        return
    gap = " " * (2 * len(tags) < scene.width)
    signs = [Span(gap + tag.text[0], tag.tone) for tag in tags]
    scene.text(0, scene.height - 1, signs[: scene.width])
