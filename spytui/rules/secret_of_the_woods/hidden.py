"""Every card that is not face up, and who knows what of it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Self

from spytui.rules.chance import Chance
from spytui.rules.dealing import remaining
from spytui.rules.seats import Seat, Viewer, all_seats, sees
from spytui.rules.secret_of_the_woods.cards import COPIES, Card, Cards, less, plus
from spytui.rules.secret_of_the_woods.traces import (
    NIGHT,
    TOP,
    Place,
    Trace,
    Traces,
    Watchers,
    Zone,
    found,
    moved,
    slipped,
)
from spytui.rules.secret_of_the_woods.view import FaceDown

_ASIDE = Place(Zone.SECRET)
"""Where a card from a hand waits while the one that it replaces is picked up."""


class Lying(NamedTuple):
    """A face-down card. Knowledge of it goes wherever it goes."""

    card: Card
    seen_by: Watchers = frozenset()


class Hidden:
    __slots__ = ("exposed", "hands", "pile", "put_away", "secrets", "top", "traces")

    def __init__(self, seats: int) -> None:
        self.pile = remaining(COPIES)
        """The deck, less a card put on top of it."""
        self.top: Lying | None = None
        self.put_away: Cards = ()
        self.hands: dict[Seat, Cards] = dict.fromkeys(all_seats(seats), ())
        self.secrets: dict[Seat, Lying] = {}
        self.traces: dict[Viewer, Traces] = {}
        self.exposed: dict[Seat, Traces] = {}

    @property
    def deck(self) -> int:
        return len(self.pile) + (self.top is not None)

    def deal_secret(self, seat: Seat, chance: Chance) -> Card:
        card = self._lift(f"secret {seat}", chance).card
        self.secrets[seat] = Lying(card, frozenset({seat}))
        return card

    def draw(self, seat: Seat, chance: Chance) -> Card:
        lying = self._lift(f"draw {seat}", chance)
        self._pick_up(seat, lying, TOP)
        return lying.card

    def play(self, seat: Seat, card: Card) -> None:
        self.hands[seat] = less(self.hands[seat], card)
        if self.traces or self.exposed:
            shown = partial(
                found, place=Place(Zone.HAND, seat), card=card, emptied=not self.hands[seat]
            )
            self._revise(shown)
            self.exposed[seat] = shown(self.exposed.get(seat, ()))

    def look(self, seat: Seat, owner: Seat) -> Card:
        card, seen_by = self.secrets[owner]
        self.secrets[owner] = Lying(card, seen_by | {seat})
        if self.traces.get(seat):
            self.traces[seat] = found(self.traces[seat], Place(Zone.SECRET, owner), card)
        return card

    def swap_with_hand(self, seat: Seat, card: Card, owner: Seat) -> None:
        hand, place = Place(Zone.HAND, seat), Place(Zone.SECRET, owner)
        self._revise(partial(slipped, hand=hand, size=len(self.hands[seat]), to=_ASIDE))
        self.exposed.pop(seat, None)
        self.hands[seat] = less(self.hands[seat], card)
        self._pick_up(seat, self.secrets[owner], place)
        self.secrets[owner] = Lying(card, frozenset({seat}))
        self._revise(partial(moved, routes={_ASIDE: place}))

    def swap_secrets(self, one: Seat, other: Seat) -> None:
        self.secrets[one], self.secrets[other] = self.secrets[other], self.secrets[one]
        here, there = Place(Zone.SECRET, one), Place(Zone.SECRET, other)
        self._revise(partial(moved, routes={here: there, there: here}))

    def swap_with_deck(self, owner: Seat, chance: Chance) -> None:
        self.secrets[owner], self.top = self._lift("top", chance), self.secrets[owner]
        place = Place(Zone.SECRET, owner)
        self._revise(partial(moved, routes={place: TOP, TOP: place}))

    def turn_up(self, chance: Chance) -> Card:
        card = self._lift("top", chance).card
        self._revise(partial(found, place=TOP, card=card))
        return card

    def put_on_top(self, face_up: Card) -> None:
        self.top = self._seen_by_all(face_up)

    def put_top_away(self, chance: Chance) -> Lying:
        lying = self._lift("night", chance)
        self.put_away = plus(self.put_away, lying.card)
        self._follow(lying, TOP, NIGHT)
        return lying

    def show_secret(self, owner: Seat) -> Card:
        card = self.secrets[owner].card
        self.secrets[owner] = self._seen_by_all(card)
        self._revise(partial(found, place=Place(Zone.SECRET, owner), card=card))
        return card

    def face_down(self, lying: Lying, place: Place, viewer: Viewer) -> FaceDown:
        if sees(viewer) or viewer in lying.seen_by:
            return FaceDown(*lying)
        traced = (trace.card for trace in self.traces.get(viewer, ()) if trace.is_at(place))
        return FaceDown(next(traced, None), lying.seen_by)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.pile, twin.top, twin.put_away = self.pile[:], self.top, self.put_away
        twin.hands, twin.secrets = self.hands.copy(), self.secrets.copy()
        twin.traces, twin.exposed = self.traces.copy(), self.exposed.copy()
        return twin

    def _seen_by_all(self, card: Card) -> Lying:
        return Lying(card, frozenset((*self.hands, None)))

    def _lift(self, label: str, chance: Chance) -> Lying:
        """Take the deck's top card. Even one that was put there is drawn by a step."""
        if lying := self.top:
            chance.pick(label, (lying.card,))
            self.top = None
            return lying
        card = chance.pick(label, self.pile)
        self.pile.remove(card)
        return Lying(card)

    def _pick_up(self, seat: Seat, lying: Lying, source: Place) -> None:
        hand = Place(Zone.HAND, seat)
        self.hands[seat] = plus(self.hands[seat], lying.card)
        if self.traces.get(seat):
            self.traces[seat] = found(self.traces[seat], source, lying.card)
        if others := lying.seen_by - {seat}:
            known = Trace(lying.card, frozenset({hand}), others)
            self.exposed[seat] = (*self.exposed.get(seat, ()), known)
        self._follow(Lying(lying.card, others), source, hand)

    def _follow(self, lying: Lying, source: Place, to: Place) -> None:
        if self.traces:
            self._revise(partial(moved, routes={source: to}))
        for viewer in lying.seen_by:
            trace = Trace(lying.card, frozenset({to}), lying.seen_by)
            self.traces[viewer] = (*self.traces.get(viewer, ()), trace)

    def _revise(self, change: Callable[[Traces], Traces]) -> None:
        self.traces = {viewer: change(known) for viewer, known in self.traces.items() if known}
