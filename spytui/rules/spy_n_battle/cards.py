"""The pieces, and what captured ones score."""

from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple, TypeAlias

from spytui.rules.seats import Seat, all_seats

Strength: TypeAlias = int

COPIES: Mapping[Strength, int] = {10: 2, 6: 6, 3: 6, 1: 2}
VALUES: Mapping[Strength, int] = {10: 1, 6: 3, 3: 6, 1: 10}
STRENGTHS = tuple(COPIES)
FULL_HAND = tuple(strength for strength, copies in COPIES.items() for _ in range(copies))
TURNS = len(FULL_HAND)
DUMMIES = 4
PEEKS = 3
BATTLE_SIZE = 3
"""This many cards of one colour make a stretch fight."""


class Card(NamedTuple):
    owner: Seat
    strength: Strength


class Piece(NamedTuple):
    """What lies on a square. A dummy has no owner, and an unknown card no strength."""

    owner: Seat | None
    strength: Strength | None


DUMMY: Final = Piece(None, None)


class Loss(NamedTuple):
    """A card that has left the board. Every one was shown in its battle."""

    owner: Seat
    strength: Strength
    captor: Seat | None
    """`None` if a tie put it out of the game."""


def total_value(cards: Iterable[Card | Loss]) -> int:
    return sum(VALUES[card.strength] for card in cards)


def takings(losses: Iterable[Loss], seat: Seat, seats: int) -> dict[Seat, int]:
    """The value that the seat has captured from each rival."""
    taken = {rival: 0 for rival in all_seats(seats) if rival != seat}
    for loss in losses:
        if loss.captor == seat:
            taken[loss.owner] += VALUES[loss.strength]
    return taken


def score(losses: Iterable[Loss], seat: Seat, seats: int) -> int:
    """All that was captured, and once more what came from the rival who gave least."""
    taken = takings(losses, seat, seats).values()
    return sum(taken) + min(taken)
