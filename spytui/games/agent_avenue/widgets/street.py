"""The street: the chase round the loop, with the offered cards in its middle."""

from collections import defaultdict
from math import floor, pi, sin
from typing import NamedTuple

from textual.geometry import Region

from spytui.games.agent_avenue.art import runners
from spytui.games.agent_avenue.art.scenery import ARROWS as PAINTED_ARROWS
from spytui.games.agent_avenue.widgets import neighbourhood, staging
from spytui.games.agent_avenue.widgets.cards import BLACK
from spytui.games.agent_avenue.widgets.ghosts import Ghost, gamble, ghosts
from spytui.games.agent_avenue.widgets.offer import Offer, has_cards
from spytui.games.agent_avenue.widgets.staging import look_of, near_side_first
from spytui.games.agent_avenue.widgets.street_plan import ARROWS, Plan, plan_for, within
from spytui.rules.agent_avenue.side import CATCHING_LEAD, MARKET_SPACES, SPACES
from spytui.rules.agent_avenue.view import Position
from spytui.rules.names import sentence
from spytui.rules.text import counted, signed
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.lettering import lettering
from spytui.ui.drawing.pieces import Side, pawn
from spytui.ui.game.board import BoardWidget


class _Figure(NamedTuple):
    side: int
    place: int
    region: Region
    ghost: bool = False


class Street(BoardWidget[Position]):
    """A place counts spaces clockwise from the home on the left."""

    previews = True
    animated = True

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
        for end, index in enumerate((near, far)):
            self._sign(within(area, plan.gardens[end]), index, gaps)
        offer = Offer(area, plan, state, self.progress)
        if flat:
            offer.draw(self.mark)
            self._signs_for_pawns(area, plan, places, waiting)
        else:
            # The cards hide a ghost's head, and a pawn stands in front of them.
            figures = _figures(plan, at, waiting)
            self._runners(area, [figure for figure in figures if figure.ghost])
            offer.draw(self.mark)
            self._runners(area, [figure for figure in figures if not figure.ghost])
        for place, here in waiting.items():
            self._tags(area, plan, place, here)
        for index, gap in gaps.items():
            if gap <= 0 and self.progress == 1:
                colour = look_of(state, index).colour
                # At the foot of the loop there is no room under the pawns, so it goes beside them.
                place = places[1 - index] % SPACES
                place += (place > CATCHING_LEAD) * (1 if place < SPACES - 2 else -1)
                _tag(area, plan, place, 0, " caught! ", colour)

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
                chip = space.part(0, space.height // 2, height=1).centred(3, 1)
                chip.fill(area.mix(look_of(state, gambler).colour, "paper", 0.55))
                chip.centre(0, "?", "strong")
                space.explain("The hidden card could lead here.")
            elif area.canvas.palette.flat or (plan.pawn.height < 5 and not market):
                space.text(space.width // 2, space.height // 2, ARROWS[place], f"{colour} strong")
            elif not market:
                arrow = PAINTED_ARROWS[ARROWS[place]]
                x, py = (space.width - arrow.width) // 2, space.height - (arrow.height + 1) // 2
                space.sprite(arrow, x, py, 1, 0.5, x=colour)

    def _sign(self, garden: Area, index: int, gaps: dict[int, int]) -> None:
        """In front of a side's home: what it has to gain, or how it ended."""
        state, look = self.state, look_of(self.state, index)
        seats, outcome, gap = state.position.sides[index].seats, state.view.outcome, gaps[index]
        who = state.names(*seats)
        large = garden.width >= 9 and garden.height >= 12 and not garden.canvas.palette.flat
        height = 4 if large else 2
        sign = garden.part(0, garden.height - height - (garden.height > 16), height=height)
        sign = sign.centred(9 if large else 5, height)
        sign.fill(garden.mix("paper", look.colour, 0.12))
        if outcome:
            words, figure = "won" if seats[0] in outcome.winners else "lost", look.shape
        else:
            words, figure = "needs", str(max(gap, 0))
            to_gain = counted(max(gap, 0), "space")
            garden.explain(sentence(f"{who} must gain {to_gain} to catch the other pawn."))
        sign.centre(0, words, f"{look.colour} strong")
        if large and not outcome:
            lettering(sign.part(0, 1), figure, look.colour, largest=1)
        else:
            sign.centre(height // 2, figure, f"{look.colour} strong")

    def _runners(self, area: Area, figures: list[_Figure]) -> None:
        state = self.state
        for index, place, region, ghost in figures:
            _runner(within(area, region), place, look_of(state, index), ghost)
            if not ghost:
                within(area, region).explain(state.names.title(*state.position.sides[index].seats))

    def _signs_for_pawns(
        self, area: Area, plan: Plan, places: dict[int, int], waiting: dict[int, list[Ghost]]
    ) -> None:
        for place, region in enumerate(plan.places):
            here = [index for index, at in places.items() if at % SPACES == place]
            row = within(area, region).inset(1).part(0, region.height // 2, height=1)
            for index, share in zip(here, row.columns(len(here)), strict=False):
                look = look_of(self.state, index)
                share.highlight(look.colour)
                share.centre(0, look.shape, "paper strong")
            if not here and place in waiting:
                pawn(row, look_of(self.state, waiting[place][0].side), ghost=True)

    def _tags(self, area: Area, plan: Plan, place: int, here: list[Ghost]) -> None:
        state = self.state
        for n, ghost in enumerate(here):
            words = f"{look_of(state, ghost.side).shape}{signed(ghost.spaces)}"
            _tag(area, plan, place, n, f" {words} " if len(words) < 4 else words, ghost.colour)
        within(area, plan.places[place]).explain(
            "\n".join(
                f"{state.names.title(*state.position.sides[ghost.side].seats)}, with the "
                f"{ghost.cause}: {signed(ghost.spaces)}."
                for ghost in here
            )
        )


def _figures(plan: Plan, at: dict[int, float], waiting: dict[int, list[Ghost]]) -> list[_Figure]:
    """Those on one space stand side by side, and a pawn between two spaces is in the air."""
    crowds = {place: [(ghost.side, True) for ghost in here] for place, here in waiting.items()}
    figures = []
    for index, place in at.items():
        space, share = floor(place), place % 1
        if not share:
            crowds.setdefault(space % SPACES, []).append((index, False))
            continue
        x, y = plan.standing(space).offset.blend(plan.standing(space + 1).offset, share)
        leap = round(sin(pi * share) * plan.pawn.height / 4)
        figures.append(_Figure(index, round(place), Region(x, y - leap, *plan.pawn)))
    step = plan.pawn.width * 2 // 3
    for space, crowd in crowds.items():
        for n, (index, ghost) in enumerate(crowd):
            aside = n * step - (len(crowd) - 1) * step // 2
            figures.append(_Figure(index, space, plan.standing(space).translate((aside, 0)), ghost))
    return figures


def _runner(area: Area, place: int, look: Side, ghost: bool = False) -> None:
    """It faces the way that the chase goes."""
    facing = runners.RUNNERS if place % SPACES < CATCHING_LEAD else runners.RUNNING_LEFT
    sprite = next(each for each in facing if each.width == area.width)
    if ghost:
        area.sprite(sprite, 0, 0, 1, 0.5, **dict.fromkeys("bBsef", look.colour))
        return
    area.sprite(
        sprite, 0, 0, 1, 0, b=look.colour, B=area.mix(look.colour, BLACK, 0.3), **runners.INKS
    )
    badge = area.part(area.width // 2, max(area.height // 2, 2), 1, 1)
    badge.fill(look.colour)
    badge.text(0, 0, look.shape, BLACK)


def _tag(area: Area, plan: Plan, place: int, nth: int, words: str, colour: str) -> None:
    """Over the head of whoever stands there, or at the foot of the loop under them."""
    space, figure = plan.places[place], plan.standing(place)
    flat = area.canvas.palette.flat
    if space.y >= plan.park.bottom:
        y = min(space.bottom - flat, area.height - 1) - nth
    elif flat:
        y = space.bottom - 1 - nth
    else:
        y = max(figure.y - 1, 0) + nth
    tag = within(area, Region(space.x + (space.width - len(words) + 1) // 2, y, len(words), 1))
    tag.fill(colour)
    tag.text(0, 0, words, f"{colour if flat else BLACK} strong")
