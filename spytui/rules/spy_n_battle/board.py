"""The pieces on the board, and who has seen which."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from spytui.rules.seats import ALL_SEEING, Seat, Viewer
from spytui.rules.spy_n_battle.cards import DUMMY, STRENGTHS, Card, Piece, Strength
from spytui.rules.spy_n_battle.grid import LINES, Square, Squares, each, only, runs


class Board(NamedTuple):
    """Immutable, so that screens and bots can try a move with the real rules."""

    colours: tuple[Squares, ...]
    """Each seat's cards."""
    seen: tuple[Squares, ...]
    """The cards that each seat has laid or spied on. Everyone saw it look."""
    strengths: tuple[Squares, ...] = (0,) * len(STRENGTHS)
    """The cards of each of `STRENGTHS`. In a view, an unknown card is in none."""
    dummies: Squares = 0
    shown: Squares = 0
    """The cards that have been shown to all."""
    truces: tuple[Squares, ...] = ()
    """The survivors of each tie, wherever they are now."""

    @classmethod
    def empty(cls, seats: int) -> Board:
        return cls((0,) * seats, (0,) * seats)

    @property
    def cards(self) -> Squares:
        return sum(self.colours)

    @property
    def pieces(self) -> Squares:
        return sum(self.colours) | self.dummies

    def own(self, seat: Seat) -> Squares:
        return self.colours[seat - 1]

    def rivals_of(self, seat: Seat) -> Squares:
        return self.cards ^ self.own(seat)

    def owner(self, square: Square) -> Seat | None:
        for seat, cards in enumerate(self.colours, 1):
            if cards >> square & 1:
                return seat
        return None

    def strength(self, square: Square) -> Strength | None:
        for strength, cards in zip(STRENGTHS, self.strengths, strict=True):
            if cards >> square & 1:
                return strength
        return None

    def at(self, square: Square) -> Piece | None:
        if owner := self.owner(square):
            return Piece(owner, self.strength(square))
        return DUMMY if self.dummies & only(square) else None

    def turned_up(self, squares: Squares) -> tuple[Card, ...]:
        """The cards on these squares, which must be known, in reading order."""
        cards = []
        for square in each(squares):
            owner, strength = self.owner(square), self.strength(square)
            assert owner and strength
            cards.append(Card(owner, strength))
        return tuple(cards)

    def stretches(self, least: int = 1) -> Iterator[Squares]:
        """The cards of each stretch of at least this many, in the order that they fight."""
        cards, dummies = self.cards, self.dummies
        for line in LINES:
            if (cards & line).bit_count() >= least:
                for run in runs(line, dummies & line):
                    if (cards & run).bit_count() >= least:
                        yield cards & run

    def known_to(self, viewer: Viewer) -> Squares:
        if viewer == ALL_SEEING:
            return self.cards
        return self.shown | (self.seen[viewer - 1] if viewer else 0)

    def unknown_to(self, viewer: Viewer) -> Squares:
        return self.cards & ~self.known_to(viewer)

    def as_known_to(self, viewer: Viewer) -> Board:
        known = self.known_to(viewer)
        strengths = tuple(cards & known for cards in self.strengths)
        return Board(self.colours, self.seen, strengths, self.dummies, self.shown, self.truces)

    def with_card(self, square: Square, seat: Seat, strength: Strength | None) -> Board:
        """A card of no strength is one that is not yet chosen."""
        here, strengths = only(square), self.strengths
        if strength:
            strengths = _adding(strengths, STRENGTHS.index(strength), here)
        colours, seen = _adding(self.colours, seat - 1, here), _adding(self.seen, seat - 1, here)
        return Board(colours, seen, strengths, self.dummies, self.shown, self.truces)

    def with_dummy(self, square: Square) -> Board:
        return self._replace(dummies=self.dummies | only(square))

    def seen_by(self, seat: Seat, cards: Squares) -> Board:
        return self._replace(seen=_adding(self.seen, seat - 1, cards))

    def showing(self, cards: Squares) -> Board:
        return self._replace(shown=self.shown | cards)

    def without(self, cards: Squares) -> Board:
        kept = ~cards
        return Board(
            tuple([squares & kept for squares in self.colours]),
            tuple([squares & kept for squares in self.seen]),
            tuple([squares & kept for squares in self.strengths]),
            self.dummies,
            self.shown & kept,
            tuple([truce for truce in self.truces if not truce & cards]),
        )

    def swapped(self, one: Square, other: Square) -> Board:
        """The two squares' contents exchanged, either of which may be empty. Knowledge follows."""
        both = only(one) | only(other)

        def follow(*sets: Squares) -> tuple[Squares, ...]:
            return tuple([s ^ both if 0 != s & both != both else s for s in sets])

        dummies, shown = follow(self.dummies, self.shown)
        colours, seen = follow(*self.colours), follow(*self.seen)
        return Board(colours, seen, follow(*self.strengths), dummies, shown, follow(*self.truces))


def _adding(sets: tuple[Squares, ...], index: int, more: Squares) -> tuple[Squares, ...]:
    return (*sets[:index], sets[index] | more, *sets[index + 1 :])
