"""The true state's data, and the small changes that a turn and the market both make."""

from spytui.rules.agent_avenue.cards import COPIES, HAND_SIZE, Agent, Gear
from spytui.rules.agent_avenue.hands import (
    Holding,
)
from spytui.rules.agent_avenue.side import HOMES, Side, teams
from spytui.rules.agent_avenue.view import Phase
from spytui.rules.chance import Chance
from spytui.rules.contract import Outcome
from spytui.rules.events import Event, Log
from spytui.rules.seats import Seat

_FULL_DECK = tuple(agent for agent, copies in COPIES.items() for _ in range(copies))
_SIDES = {seats: tuple(map(Side, teams(seats), HOMES)) for seats in (2, 3, 4)}


class Table:
    __slots__ = (
        "active",
        "advanced",
        "deciders",
        "deck",
        "face_down",
        "face_up",
        "hands",
        "laid_by",
        "market_deck",
        "phase",
        "recalled",
        "resolving",
        "result",
        "shoppers",
        "sides",
        "supply",
        "turn",
    )

    def __init__(self, seats: int, advanced: bool) -> None:
        self.advanced = advanced
        self.sides = list(_SIDES[seats])
        self.hands = {
            seat: Holding(f"draw {seat}", side.discards_a_seat)
            for side in self.sides
            for seat in side.seats
        }
        self.deck = list(_FULL_DECK)
        self.turn = 1
        self.active = 0
        self.phase = Phase.OFFER
        self.deciders: tuple[Seat, ...] = ()
        self.face_up: Agent | None = None
        self.face_down: Agent | None = None
        self.laid_by: tuple[Seat, ...] = ()
        self.supply: tuple[Gear, ...] = ()
        self.market_deck: tuple[Gear, ...] = tuple(Gear) if advanced else ()
        self.shoppers: tuple[int, ...] = ()
        self.resolving: Gear | None = None
        self.recalled: Agent | None = None
        self.result: Outcome | None = None

    def ask(self, phase: Phase, *seats: Seat) -> None:
        self.phase, self.deciders = phase, seats

    def side_index(self, seat: Seat) -> int:
        return int(seat in self.sides[1].seats)

    def refill(self, seat: Seat, chance: Chance, log: Log) -> None:
        self._draw(seat, HAND_SIZE - len(self.hands[seat].cards), chance, log)

    def _draw(self, seat: Seat, wanted: int, chance: Chance, log: Log) -> None:
        drawn = self.hands[seat].draw(wanted, self.deck, chance)
        if log is not None and drawn:
            log.append(Event("drew", seat, {"count": len(drawn)}, {"cards": drawn}, (seat,)))

    def recruit(self, index: int, agent: Agent) -> None:
        self.move_pawn(index, self.sides[index].recruiting(agent))

    def move_pawn(self, index: int, moved: Side) -> None:
        if moved.stopped_at_market(self.sides[index]):
            # The active side finishes its whole chain before the other starts.
            first = index == self.active
            self.shoppers = (index, *self.shoppers) if first else (*self.shoppers, index)
        self.sides[index] = moved
