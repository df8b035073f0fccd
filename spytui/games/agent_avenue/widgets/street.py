"""The street: the chase round the loop, with the offered cards in its middle."""

from collections import defaultdict
from math import floor, pi, sin

from textual.geometry import Region, clamp

from spytui.games.agent_avenue.art import runners
from spytui.games.agent_avenue.art.inks import BLACK
from spytui.games.agent_avenue.art.scenery import ARROWS as PAINTED_ARROWS
from spytui.games.agent_avenue.widgets import neighbourhood, staging
from spytui.games.agent_avenue.widgets.ghosts import Ghost, gamble, ghosts
from spytui.games.agent_avenue.widgets.offer import Offer, has_cards
from spytui.games.agent_avenue.widgets.score import score_bar
from spytui.games.agent_avenue.widgets.staging import look_of, near_side_first
from spytui.games.agent_avenue.widgets.street_plan import ARROWS, Plan, plan_for, within
from spytui.rules.agent_avenue.side import CATCHING_LEAD, MARKET_SPACES, SPACES
from spytui.rules.agent_avenue.view import Position
from spytui.rules.text import signed
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import Side
from spytui.ui.drawing.sprites import Sprite
from spytui.ui.game.board import BoardWidget


class Street(BoardWidget[Position]):
    """A place counts spaces clockwise from the home on the left."""

    previews = True
    animated = True

    def badge_row(self, height: int) -> int:
        return 0

    def paint(self, area: Area) -> None:
        state, flat = self.state, area.canvas.palette.flat
        plan = plan_for(area.canvas.size, flat)
        near, far = near_side_first(state)
        homes = look_of(state, near).colour, look_of(state, far).colour
        neighbourhood.lay_out(area, state.position.advanced, homes, has_cards(state))
        at = {
            index: end * CATCHING_LEAD + staging.pawn_progress(state, index, self.progress)
            for end, index in enumerate((near, far))
        }
        places = {index: round(place) for index, place in at.items()}
        gaps = {near: places[far] - places[near], far: places[near] + SPACES - places[far]}
        waiting: dict[int, list[Ghost]] = defaultdict(list)
        for ghost in ghosts(state, self.cursor) if self.progress == 1 else ():
            waiting[(places[ghost.side] + ghost.spaces) % SPACES].append(ghost)
        self._road_marks(
            area, plan, places, gaps, {*waiting, *(p % SPACES for p in places.values())}
        )
        score_bar(area.part(0, 0, height=1), state, gaps)
        Offer(area, plan, state, self.progress).draw(self.mark)
        if flat:
            self._signs_for_pawns(area, plan, places)
        else:
            for place, here in waiting.items():
                _ghost(within(area, plan.ghost(place)), place, look_of(state, here[0].side))
            for index, region in _figures(plan, at).items():
                _runner(within(area, region), places[index], look_of(state, index))
                within(area, region).explain(self._title_of(index))
        for place, here in waiting.items():
            self._tags(area, plan, place, here)
        for index, gap in gaps.items():
            if gap <= 0 and self.progress == 1:
                behind = places[1 - index] - 1
                _tag(area, plan, behind, 0, "caught!", look_of(state, index).colour)

    def _title_of(self, index: int) -> str:
        return self.state.names.title(*self.state.position.sides[index].seats)

    def _road_marks(
        self, area: Area, plan: Plan, places: dict[int, int], gaps: dict[int, int], taken: set[int]
    ) -> None:
        """Arrows in a side's colour cover the ground that it has to gain."""
        state, position = self.state, self.state.position
        gambler, moves = gamble(state, self.cursor) or (0, set())
        perhaps = {(places[gambler] + move) % SPACES for move in moves}
        for place, region in enumerate(plan.places):
            space = within(area, region)
            market = position.advanced and place in MARKET_SPACES
            if market:
                space.explain("A black market. Stop here to take one of its cards.")
            chaser = int((place - places[0]) % SPACES >= gaps[0])
            colour = look_of(state, chaser).colour
            if place in taken:
                continue
            if place in perhaps:
                look = look_of(state, gambler)
                _tag(area, plan, place, 0, f"{look.shape} ?", look.colour, 0.7)
                space.explain("The hidden card could lead here.")
            elif area.canvas.palette.flat or (plan.pawn.height < 5 and not market):
                space.centre(space.height // 2, ARROWS[place], f"{colour} strong")
            elif not market:
                arrow = PAINTED_ARROWS[ARROWS[place]]
                x, py = (space.width - arrow.width) // 2, space.height - (arrow.height + 1) // 2
                space.sprite(arrow, x, py, 1, 0.5, x=colour)

    def _signs_for_pawns(self, area: Area, plan: Plan, places: dict[int, int]) -> None:
        for place, region in enumerate(plan.places):
            here = [index for index, at in places.items() if at % SPACES == place]
            row = within(area, region).inset(1).part(0, region.height // 2, height=1)
            for index, share in zip(here, row.columns(len(here)), strict=False):
                look = look_of(self.state, index)
                share.highlight(look.colour)
                share.centre(0, look.shape, "paper strong")

    def _tags(self, area: Area, plan: Plan, place: int, here: list[Ghost]) -> None:
        for n, ghost in enumerate(here):
            shape, colour = look_of(self.state, ghost.side)
            _tag(area, plan, place, n, f"{shape} {signed(ghost.spaces)}", colour)
        lines = (f"{self._title_of(g.side)}, with the {g.cause}: {signed(g.spaces)}." for g in here)
        within(area, plan.places[place]).explain("\n".join(lines))


def _figures(plan: Plan, at: dict[int, float]) -> dict[int, Region]:
    """By side. Two on one space stand side by side, and one between spaces is in the air."""
    aside = plan.pawn.width // 2 if len({place % SPACES for place in at.values()}) == 1 else 0
    figures = {}
    for end, (index, place) in enumerate(at.items()):
        space, share = floor(place), place % 1
        x, y = plan.standing(space).offset.blend(plan.standing(space + 1).offset, share)
        leap = round(sin(pi * share) * plan.pawn.height / 4)
        x = clamp(x, aside, plan.gardens[1].right - plan.pawn.width - aside)
        x += aside if end else -aside
        figures[index] = Region(x, y - leap, *plan.pawn)
    return figures


def _facing(place: int) -> tuple[Sprite, ...]:
    """The way that the chase goes."""
    return runners.RUNNERS if place % SPACES < CATCHING_LEAD else runners.RUNNING_LEFT


def _inks(area: Area, look: Side) -> dict[str, str]:
    return {"b": look.colour, "B": area.mix(look.colour, BLACK, 0.3), **runners.INKS}


def _runner(area: Area, place: int, look: Side) -> None:
    sprite = next(each for each in _facing(place) if each.width == area.width)
    area.sprite(sprite, 0, 0, 1, 0, **_inks(area, look))
    badge = area.part(area.width // 2, max(area.height // 2, 2), 1, 1)
    badge.fill(look.colour)
    badge.text(0, 0, look.shape, BLACK)


def _ghost(area: Area, place: int, look: Side) -> None:
    """Smaller than a pawn, so that it keeps to its space. Its tag covers its feet."""
    smallest, *others = _facing(place)
    sprite = [smallest, *(each for each in others if each.height <= 2 * area.height)][-1]
    area.sprite(sprite, (area.width - sprite.width) // 2, 0, 1, 0.5, **_inks(area, look))


def _tag(
    area: Area, plan: Plan, place: int, nth: int, words: str, colour: str, fade: float = 0.45
) -> None:
    """At the foot of a space, or above the tags that are there."""
    space, flat = plan.ghost(place), area.canvas.palette.flat
    width = max(len(words), min(len(words) + 2, space.width - 2 * flat))
    x = max(min(space.x + (space.width - width) // 2, area.width - width), 0)
    tag = area.part(x, space.bottom - 1 - nth, width, 1)
    tag.fill(area.mix(colour, "paper", fade))
    tag.centre(0, words, f"{colour} strong" if flat else "strong")
