"""Those who stand in a room: operatives, NPCs, its worker or lock, and cards that lie there."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.games.infiltration.art.cards import PICTURES
from spytui.games.infiltration.art.figures import FIGURES
from spytui.games.infiltration.widgets.base import BLACK, State, night, side_of
from spytui.rules.infiltration.narration import name_of
from spytui.rules.infiltration.pieces import Guard, Npc, Thief
from spytui.rules.infiltration.view import Phase, Room
from spytui.ui.drawing.canvas import Area
from spytui.wording.sections import Span

_SIZES = ((9, 7, 7), (5, 4, 4), (3, 2, 2))
"""In cells: the width, the height, and the least step from one figure to the next."""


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
    if room:
        found += [fixture.card for fixture in room.fixtures]
        found += [room.guard] if room.guard else []
    return found


def line_up(scene: Area, figures: Sequence[str]) -> dict[str, Stand]:
    """Operatives from the left and the rest from the right, as large as they can all be."""
    count = len(figures)
    width, height = next(
        (
            (width, height)
            for width, height, step in _SIZES
            if height <= scene.height
            and max(2 * width + 1, width + (count - 1) * step) <= scene.width
        ),
        (1, min(scene.height, 2)),
    )
    if width == 1 and scene.height >= 4:
        # In two ranks rather than as sticks.
        front = min(sum(isinstance(who, Thief) for who in figures), (scene.width - 1) // 2)
        rank = scene.part(0, 0, height=2)
        return {
            who: stand._replace(y=scene.height - rows)
            for rows, some in ((4, figures[front:]), (2, figures[:front]))
            for who, stand in line_up(rank, some).items()
        }
    margin = int(count * (width + 1) < scene.width)
    spare = scene.width - width - 2 * margin
    step = max(min(width + 1, spare // max(count - 1, 1)), 1)
    stands = {}
    for place, who in enumerate(figures):
        x = place * step if isinstance(who, Thief) else max(spare - (count - 1 - place) * step, 0)
        stands[who] = Stand(margin + x, scene.height - height, width, height)
    return stands


def figure(area: Area, state: State, who: str, ghost: bool = False) -> None:
    """Standing at the foot of the area. A ghost is where an operative may go."""
    if isinstance(who, Thief):
        _operative(area, state, who, ghost)
        return
    patrol = state.position.npcs.get(who) if isinstance(who, Npc) else None
    asleep = patrol is not None and not patrol.face_up
    if who in FIGURES:
        drawn = area.picture(FIGURES[who], anchor="bottom", fade=0.5 * asleep)
    elif drawn := area if area.width > 1 else None:
        small, large = PICTURES[who].sprites
        sprite = large if area.width >= large.width else small
        area.sprite(sprite, (area.width - sprite.width) // 2, 2 * area.height - sprite.height)
    if not drawn:
        sign = "z" if asleep else "!" if patrol else "□" if isinstance(who, Guard) else "~"
        area.trim(area.width // 2, area.height - 1, sign, night(area, "red" if patrol else "dim"))
    elif patrol:
        drawn.trim(drawn.width - 1, 0, "z" if asleep else "!", night(area, "glow"))


def _operative(area: Area, state: State, thief: Thief, ghost: bool) -> None:
    side, operative = side_of(state, thief), state.position.operatives[thief]
    colour = night(area, side.colour)
    shade, fade = area.mix(colour, BLACK, 0.4), 0.35 * ghost
    drawn = area.picture(FIGURES[thief], anchor="bottom", fade=fade, c=colour, h=shade)
    if ghost:
        if not drawn:
            area.trim(area.width // 2, area.height - 1, side.shape, shade)
        return
    body = drawn or area.part(area.width // 2, 0, 1)
    chest = body.part(body.width // 2, body.height * 2 // 3 if drawn else body.height - 1, 1, 1)
    if not drawn:
        body.block(0, 2 * body.height - 3, 1, 1, "#f0c39b")
    if area.canvas.palette.flat:
        chest.trim(0, 0, side.shape, colour)
    else:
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


def signs(area: Area, state: State, figures: Sequence[str], width: int) -> list[Span]:
    """The same figures in one row of text: named if there is room, and as signs if not."""
    thieves, named, marked = [], [], []
    for who in figures:
        if isinstance(who, Thief):
            side = side_of(state, who)
            thieves.append(Span(side.shape, f"{night(area, side.colour)} strong"))
        elif isinstance(who, Npc):
            sign = "!" if state.position.npcs[who].face_up else "z"
            named.append(Span(f" {sign}{who.label.split()[-1]}", night(area, "red")))
            marked.append(Span(sign, night(area, "red")))
        else:
            word = (who if isinstance(who, Guard) else name_of(who)).split()[-1]
            named.append(Span(f" {word}", night(area, "dim")))
            marked.append(Span("□" if isinstance(who, Guard) else "~", night(area, "dim")))
    fits = sum(len(span.text) for span in thieves + named) <= width
    return (thieves + named) if fits else (thieves + marked)[:width]
