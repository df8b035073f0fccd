"""Following a card that you have seen once it goes where you cannot see.

A card that enters a rival's hand is known to be there. If that rival then slips a card under a
Bug's swap, it is in one of two places, until a look or a play settles which. Each of a viewer's
traces stands for a different card, and lists only places that the viewer cannot see.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from spytui.rules.seats import Seat, Viewer
from spytui.rules.secret_of_the_woods.cards import Card


class Zone(StrEnum):
    HAND = "hand"
    SECRET = "secret"
    TOP = "top"
    NIGHT = "night"


class Place(NamedTuple):
    zone: Zone
    seat: Seat = 0


TOP = Place(Zone.TOP)
NIGHT = Place(Zone.NIGHT)
Watchers: TypeAlias = frozenset[Viewer]
"""Those who have seen a card. `None` is among them if it was ever face up."""


class Trace(NamedTuple):
    card: Card
    places: frozenset[Place]
    """It is in one of these."""
    seen_by: Watchers
    """Who had seen it when it went out of sight."""

    def is_at(self, place: Place) -> bool:
        return len(self.places) == 1 and place in self.places


Traces: TypeAlias = tuple[Trace, ...]


def ordered(traces: Iterable[Trace]) -> Traces:
    return tuple(
        sorted(traces, key=lambda t: (t.card, sorted(t.places), sorted(map(str, t.seen_by))))
    )


def moved(traces: Traces, routes: Mapping[Place, Place]) -> Traces:
    """Whatever was at each of these places has gone to another."""
    return tuple(t._replace(places=frozenset(routes.get(p, p) for p in t.places)) for t in traces)


def found(traces: Traces, place: Place, card: Card, emptied: bool = True) -> Traces:
    """A card from this place has come into sight; `emptied` if nothing else is hidden there."""
    rest = list(ordered(traces))
    if fitting := [t for t in rest if t.card is card and place in t.places]:
        settled = min(fitting, key=lambda t: len(t.places))
        rest.remove(settled)
        # It may have been a like card instead, in which case the settled one takes its place.
        rest = [t._replace(places=t.places | settled.places) if t in fitting else t for t in rest]
    return tuple(t._replace(places=t.places - {place}) if emptied else t for t in rest)


def slipped(traces: Traces, hand: Place, size: int, to: Place) -> Traces:
    """One of a hand of `size` cards has been laid face down."""
    if size == 1:
        return moved(traces, {hand: to})
    held = [t for t in ordered(traces) if t.is_at(hand)]
    if len(held) == size and len({t.card for t in held}) == 1:
        rest = list(traces)
        rest.remove(held[0])
        return (*rest, held[0]._replace(places=frozenset({to})))
    return tuple(t._replace(places=t.places | {to}) if hand in t.places else t for t in traces)
