"""The woods as one viewer knows them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from spytui.rules.dealing import remaining
from spytui.rules.promised import promised
from spytui.rules.seats import Seat, Viewer
from spytui.rules.secret_of_the_woods.cards import COPIES, COUNTS, Card, Cards, in_all
from spytui.rules.secret_of_the_woods.traces import Place, Traces, Watchers


class Phase(StrEnum):
    ACT = "act"
    BUG = "bug"
    BIRD = "bird"
    MICE = "mice"
    OVER = "over"


class FaceDown(NamedTuple):
    card: Card | None
    """`None` unless the viewer has seen it, or can tell what it is."""
    seen_by: Watchers


class Player(NamedTuple):
    points: int
    area: Cards
    hand_size: int
    hand: Cards | None
    secret: FaceDown


@dataclass(frozen=True, slots=True)
class Position:
    viewer: Viewer
    phase: Phase
    turn: int
    active: Seat
    actions: int
    """Left in this turn, counting one that is under way."""
    players: tuple[Player, ...]
    deck: int
    deck_at_dawn: int
    """Its size when this turn began."""
    top: FaceDown | None
    """A card that a swap has put on the deck."""
    turned_up: Card | None
    looking_at: Seat | None
    nights: int
    put_away: Cards | None
    """What the nights took, which only the all-seeing viewer knows."""
    traces: Traces
    """Cards that the viewer has seen and followed out of sight."""
    exposed: Traces
    """Cards that others are sure are in the viewer's hand."""

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    @property
    def areas(self) -> tuple[Cards, ...]:
        return tuple(player.area for player in self.players)

    @property
    @promised
    def known_top(self) -> Card | None:
        return self.top.card if self.top else None

    @property
    def night_is_due(self) -> bool:
        """Would night fall, were the turn to end with the deck as it is?"""
        return self.deck >= self.deck_at_dawn

    def yield_of(self, card: Card) -> int:
        """The points that a Fox or a Hare would score now, or the cards that a Plant would draw."""
        count = in_all(self.areas, COUNTS[card])
        return min(count, self.deck) if card is Card.PLANT else count

    def surely_in(self, place: Place) -> list[Card]:
        return [trace.card for trace in self.traces if trace.is_at(place)]

    def unseen(self) -> list[Card]:
        """The cards of which the viewer knows nothing."""
        singles = (self.known_top, self.turned_up, *(p.secret.card for p in self.players))
        return remaining(
            COPIES,
            [card for player in self.players for card in player.area + (player.hand or ())],
            [card for card in singles if card],
            [*(self.put_away or ()), *(trace.card for trace in self.traces)],
        )
