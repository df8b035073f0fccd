"""The row of cards at the foot: one's hand, the market when shopping, or every seat's hand."""

from functools import partial

from spytui.games.agent_avenue.widgets.cards import (
    about_agent,
    about_gear,
    agent_card,
    gear_card,
)
from spytui.games.agent_avenue.widgets.prospects import prospects
from spytui.games.agent_avenue.widgets.stacks import fan, stacks_of
from spytui.games.agent_avenue.widgets.staging import State, near_side_first, shown_position
from spytui.games.agent_avenue.wording.prompts import FaceUp, Spot
from spytui.rules.agent_avenue.cards import HAND_SIZE, Agent
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.seats import Seat
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import card_back, slot
from spytui.ui.drawing.text import shortened
from spytui.ui.game.board import BoardWidget
from spytui.wording.sections import Span

_NARROW = 80
"""Up to this width the cards have a margin on the left only."""


def is_shopping(state: State) -> bool:
    return state.prompt is not None and state.position.phase is Phase.BUY


class Hand(BoardWidget[Position]):
    animated = True

    def badge_row(self, height: int) -> int:
        return 0

    def paint(self, area: Area) -> None:
        state = self.state
        seen = sum(hand.cards is not None for hand in state.position.hands)
        if is_shopping(state):
            self._market(area)
        elif state.seat and (state.prompt or seen == 1):
            self._own(area, state.seat)
        else:
            self._everyones(area)

    def _own(self, area: Area, seat: Seat) -> None:
        state, position = self.state, shown_position(self.state, self.progress)
        cards = position.hand(seat).cards or ()
        if not cards:
            area.centre(area.height // 2, "Your hand is empty.", "dim")
        widest = max(2 * area.height - 3, 19) if area.height >= 12 else 26
        places = area.part(area.width <= _NARROW, 0).columns(max(len(cards), HAND_SIZE), 1, widest)
        for n, (agent, place) in enumerate(zip(cards, places, strict=False)):
            place = place.part(0, 0, height=min(place.height, max(place.width * 2 // 3, 12)))
            mark = self.mark(place, (Spot.HAND, n))
            if state.draft == FaceUp(n):
                slot(place, "on offer", mark)
                continue
            rows = prospects(state, position, agent)
            self.keep(place, partial(agent_card, place, agent, rows, mark), mark)
            place.explain(about_agent(position, agent))
            if place.height >= 12:
                place.block(0, 2 * place.height - 1, place.width, 1, "paper")

    def _market(self, area: Area) -> None:
        supply = self.state.position.supply
        for gear, place in zip(supply, area.inset(1).columns(len(supply), 1, 38), strict=True):
            mark = self.mark(place, (Spot.MARKET, gear))
            gear_card(place, gear, mark)
            place.explain(about_gear(gear))

    def _everyones(self, area: Area) -> None:
        state, position = self.state, self.state.position
        seats = [seat for index in near_side_first(state) for seat in position.sides[index].seats]
        for seat, place in zip(seats, area.inset(1).columns(len(seats), 2), strict=True):
            hand, side = position.hand(seat), state.side(seat)
            name = shortened(state.names.title(seat), place.width - 8)
            title = Span(f"{side.shape} {name}", f"{side.colour} strong")
            place.text(0, 0, [title, Span(" hold" if seat == state.seat else " holds", "dim")])
            place = place.part(0, 1)
            if not hand.size:
                place.text(2, 0, "no cards", "dim")
            elif hand.cards is None:
                _backs(place, hand.size)
            else:
                _laid_open(place, position, hand.cards)


def _backs(area: Area, count: int) -> None:
    for back in area.columns(max(count, HAND_SIZE), 1)[:count]:
        card_back(back.part(0, 0, height=min(max(back.width * 2 // 3, 3), back.height)), "violet")


def _laid_open(area: Area, position: Position, cards: tuple[Agent, ...]) -> None:
    across = min(max((area.width + 1) // 19, 1), len(cards))
    down = -(-len(cards) // across)
    if area.height < 5 * down:
        fan(area.part(0, 0, min(area.width, 30)), position, stacks_of(cards))
        return
    rows = area.rows(down, int(area.height > 5 * down), 12)
    places = (place for row in rows for place in row.columns(across, 1, 24))
    for agent, place in zip(cards, places, strict=False):
        agent_card(place, agent, ())
        place.explain(about_agent(position, agent))
