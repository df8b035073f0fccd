"""Agent Avenue as one viewer knows it."""

from dataclasses import dataclass, field
from enum import StrEnum

from spytui.rules.agent_avenue.cards import COPIES, Agent, Gear
from spytui.rules.agent_avenue.clues import Readings
from spytui.rules.agent_avenue.side import Side
from spytui.rules.dealing import remaining
from spytui.rules.seats import Seat, Viewer


class Phase(StrEnum):
    OFFER = "offer"
    LEAD = "lead"
    UP = "up"
    DOWN = "down"
    TAKE = "take"
    BUY = "buy"
    RECRUIT = "recruit"
    RECALL = "recall"
    RETURN = "return"
    STEAL = "steal"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Hand:
    size: int
    discards_left: int
    cards: tuple[Agent, ...] | None
    discards: tuple[Agent, ...] | None
    readings: Readings = field(repr=False)


@dataclass(frozen=True, slots=True)
class Position:
    viewer: Viewer
    advanced: bool
    turn: int
    phase: Phase
    deciders: tuple[Seat, ...]
    sides: tuple[Side, Side]
    active: int
    """The index in `sides` of the side whose turn it is."""
    hands: tuple[Hand, ...]
    deck: int
    face_up: Agent | None
    face_down: Agent | None
    """`None` too when there is one but the viewer did not lay it."""
    laid_by: tuple[Seat, ...]
    """Who laid the face-up card, then who laid the face-down one."""
    supply: tuple[Gear, ...]
    market_deck: tuple[Gear, ...]
    """The cards not yet turned up, in no telling order."""
    shoppers: tuple[int, ...]
    """The sides that are still owed a market card, in the order that they take it."""
    resolving: Gear | None
    recalled: Agent | None

    def hand(self, seat: Seat) -> Hand:
        return self.hands[seat - 1]

    def side_index(self, seat: Viewer) -> int:
        """A spectator looks on from the first side."""
        return int(seat in self.sides[1].seats)

    def unseen(self) -> list[Agent]:
        """The agents that the viewer cannot see: in the deck, or hidden by someone else."""
        return remaining(
            COPIES,
            *(side.agents for side in self.sides),
            *((hand.cards or ()) + (hand.discards or ()) for hand in self.hands),
            (card for card in (self.face_up, self.face_down) if card),
        )
