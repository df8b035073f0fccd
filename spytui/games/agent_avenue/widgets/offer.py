"""The cards in the middle of the street: laid, turned over, and sent to their sides."""

from collections.abc import Callable, Hashable

from textual.geometry import Region

from spytui.games.agent_avenue.widgets import staging
from spytui.games.agent_avenue.widgets.cards import (
    BACK,
    about_agent,
    about_gear,
    agent_card,
    face_down_card,
    gear_card,
)
from spytui.games.agent_avenue.widgets.prospects import prospect, prospects
from spytui.games.agent_avenue.widgets.staging import State
from spytui.games.agent_avenue.widgets.street_plan import Plan, within
from spytui.games.agent_avenue.wording.effects import Effect, Result, effect
from spytui.games.agent_avenue.wording.prompts import Spot
from spytui.rules.agent_avenue.cards import FULL_SET
from spytui.rules.agent_avenue.market import Recruited
from spytui.rules.agent_avenue.view import Phase
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import Mark, slot, turning


def has_cards(state: State) -> bool:
    """The cards of the last move stay in the middle until the viewer has something to choose."""
    lately = staging.event_kind(state) in ("took", "recruited", "bought") and not state.prompt
    return lately or staging.face_up(state) is not None


class Offer:
    def __init__(self, area: Area, plan: Plan, state: State, progress: float) -> None:
        self.area, self.state, self.progress = area, state, progress
        park, hats = plan.park, plan.pawn.height - plan.places[1].height
        height = min(park.height - hats * (park.height > 6), 12)
        width = min((park.width - 2) // 2 - (park.width > 36), 20 if height == 12 else 25)
        x, y = park.x + (park.width - 2 * width - 2) // 2, park.y + (park.height - height) // 3
        self.left, self.right = Region(x, y, width, height), Region(x + width + 2, y, width, height)

    def draw(self, mark: Callable[[Area, Hashable], Mark]) -> None:
        state, kind = self.state, staging.event_kind(self.state)
        if staging.face_up(state):
            self._on_offer(mark)
        elif not has_cards(state) or not state.event:
            return
        elif kind == "took":
            self._taken(**state.event.facts)
        elif kind == "recruited":
            self._recruit(self._between(self.left, self.right, 0.5), state.event.facts["got"])
        else:
            place = within(self.area, self.left.union(self.right)).centred(32, self.left.height)
            gear_card(place, state.event.facts["gear"])
            place.explain(about_gear(state.event.facts["gear"]))

    def _on_offer(self, mark: Callable[[Area, Hashable], Mark]) -> None:
        state, position = self.state, self.state.position
        up, down = staging.face_up(state), position.face_down
        assert up
        event, kind = state.event, staging.event_kind(state)
        # One's own face-up card was already there while the other was being chosen.
        both = kind == "offered" and event and event.facts["alone"] and event.seat != state.seat
        places = (
            self._arriving(self.left, bool(both) or kind == "laid-up"),
            self._arriving(self.right, kind == "offered"),
        )
        marks = mark(places[0], Spot.FACE_UP), mark(places[1], Spot.FACE_DOWN)
        agent_card(places[0], up, prospects(state, position, up), marks[0])
        places[0].explain(f"Face up. {about_agent(position, up)}")
        if position.phase is not Phase.TAKE:
            slot(places[1], "face down")
        elif down:
            agent_card(places[1], down, prospects(state, position, down), marks[1])
            places[1].tint(BACK, 0.3)
            _label_hidden(places[1])
            places[1].explain(f"Face down. {about_agent(position, down)}")
        else:
            face_down_card(places[1], marks[1])
            places[1].explain("Face down. Only whoever laid it knows what it is.")

    def _taken(self, which: str, taken: Recruited, left: Recruited) -> None:
        up, down = (taken, left) if which == "up" else (left, taken)
        gone = min(2 * staging.travelled(self.state, self.progress), 1)
        near = self.state.position.sides[staging.near_side_first(self.state)[0]].seats
        crossing = 0 if up.seats == near else gone
        first = self._between(self.left, self.right, crossing)
        second = self._between(self.right, self.left, crossing)
        self._recruit(first, up)
        turned, showing = turning(second, min(self.progress / staging.FLIPPED, 1))
        if turned.width == second.width and showing:
            self._recruit(second, down)
            if not gone:
                self._outline(second)
        elif showing:
            turned.fill("card")
        else:
            face_down_card(turned)

    def _outline(self, card: Area) -> None:
        x, y, width, height = card.region
        for column in (x - 1, x + width):
            self.area.part(column, y, 1, height).fill("glow")

    def _recruit(self, place: Area, got: Recruited) -> None:
        index = self.state.position.side_index(got.seats[0])
        moved = Effect(got.spaces + got.getaway, Result.MOVE)
        if self.state.before and got.copies == FULL_SET:
            found = effect(self.state.before, index, got.agent)
            moved = found if found.result in (Result.WIN, Result.LOSS) else moved
        receiver = prospect(self.state, index, moved)
        agent_card(place, got.agent, [receiver])
        place.explain(f"{self.state.names.title(*got.seats)} got the {got.agent.label}.")

    def _arriving(self, place: Region, moving: bool) -> Area:
        """From the hand below, or from the far side's column."""
        near = self.state.position.active == staging.near_side_first(self.state)[0]
        start = place.translate((0, self.area.height) if near else (self.area.width - place.x, 0))
        return self._between(start, place, self.progress if moving else 1)

    def _between(self, start: Region, end: Region, share: float) -> Area:
        return within(self.area, start.at_offset(start.offset.blend(end.offset, share)))


def _label_hidden(card: Area) -> None:
    """Low on the portrait, but above where a pawn's hat may come."""
    y = card.height - 1 if card.canvas.palette.flat else card.height - 2 - 3 * (card.height >= 12)
    label = card.part(0, y, len(" hidden "), 1)
    label.fill(BACK)
    label.centre(0, "hidden", "strong")
