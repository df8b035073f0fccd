"""One round's two piles, and the ways to make them."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from spytui.rules.animals_in_espionage.cards import LAID_FACE_UP, Card, Cards
from spytui.rules.contract import Move
from spytui.rules.seats import Seat

SEATS = (1, 2)


def rival_of(seat: Seat) -> Seat:
    return 3 - seat


def splitter_in(round_number: int) -> Seat:
    return 2 - round_number % 2


class Pile(StrEnum):
    LEFT = "left"
    RIGHT = "right"

    @property
    def other(self) -> "Pile":
        return Pile.RIGHT if self is Pile.LEFT else Pile.LEFT


class Round(NamedTuple):
    """Filled in as the round goes on."""

    splitter: Seat
    left: Cards
    right: Cards
    hidden: Card | None = None
    """The face-down card; `None` too for a viewer who has not seen it."""
    hidden_in: Pile | None = None
    added: Card | None = None
    added_to: Pile | None = None
    taken: Pile | None = None

    @property
    def chooser(self) -> Seat:
        return rival_of(self.splitter)

    def laid(self, pile: Pile) -> Cards:
        """What the splitter laid there face up."""
        return self.left if pile is Pile.LEFT else self.right

    def cards(self, pile: Pile) -> Cards:
        """All that is known to be there."""
        cards = self.laid(pile)
        if self.hidden and self.hidden_in is pile:
            cards += (self.hidden,)
        if self.added and self.added_to is pile:
            cards += (self.added,)
        return cards

    def pile_of(self, seat: Seat) -> Pile | None:
        if self.taken is None:
            return None
        return self.taken.other if seat == self.splitter else self.taken

    def conceals(self, pile: Pile | None) -> bool:
        """Is there a card in that pile which the viewer has not seen?"""
        return pile is not None and self.hidden_in is pile and self.hidden is None


def collected(rounds: Iterable[Round], seat: Seat) -> list[Card]:
    return [card for each in rounds if (pile := each.pile_of(seat)) for card in each.cards(pile)]


class Split(NamedTuple):
    """Places in a hand, not cards."""

    left: tuple[int, ...]
    right: tuple[int, ...]
    kept: tuple[int, ...]


@cache
def ways_to_split(hand_size: int) -> tuple[Split, ...]:
    places = range(hand_size)
    return tuple(
        Split(
            left,
            tuple(place for place in laid if place not in left),
            tuple(place for place in places if place not in laid),
        )
        for laid in combinations(places, LAID_FACE_UP)
        for size in range(1, LAID_FACE_UP)
        for left in combinations(laid, size)
    )


def split_move(hand: Cards, split: Split) -> Move:
    """The hand must be sorted."""
    left, right = [hand[at] for at in split.left], [hand[at] for at in split.right]
    return f"split {' '.join(left)} / {' '.join(right)}"


@lru_cache(maxsize=256)
def split_moves(hand: Cards) -> tuple[Move, ...]:
    return tuple(dict.fromkeys([split_move(hand, split) for split in ways_to_split(len(hand))]))
