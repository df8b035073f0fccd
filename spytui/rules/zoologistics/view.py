"""Zoologistics as one viewer knows it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from spytui.rules.contract import Move
from spytui.rules.promised import promised
from spytui.rules.seats import Seat, Viewer
from spytui.rules.zoologistics.editions import Edition
from spytui.rules.zoologistics.pieces import (
    STARTING_SPY_POINTS,
    Lab,
    Recipe,
    Spot,
    Trait,
    copies_allowed,
)


class Phase(StrEnum):
    CHOOSE = "choose"
    SPY = "spy"
    COPY = "copy"
    OVER = "over"


class Copy(NamedTuple):
    rival: Seat
    recipe: Recipe

    @property
    def move(self) -> Move:
        return f"copy {self.rival} {' '.join(self.recipe)}"


class Result(StrEnum):
    WRONG = "wrong"
    FIRST = "first"
    """Right, and nobody had matched that species before."""
    LATER = "later"


class Attempt(NamedTuple):
    """What everyone learns of a copy that was bred."""

    rival: Seat
    result: Result


class Turn(NamedTuple):
    """What a player did with the board in front of them."""

    taken: tuple[Lab, ...]
    left: tuple[Lab, ...]


class Keeper(NamedTuple):
    """What everyone knows of a player."""

    tokens: tuple[Lab, ...] = ()
    looked: tuple[tuple[Seat, Spot], ...] = ()
    """The cards that they have seen. Each earned a spy point."""
    created: bool | None = None
    """Announced by breeding a copy, or else when the last round is over (H)."""
    copies_made: int = 0
    done: bool = False
    bred: tuple[Attempt, ...] = ()
    has_locked: bool = False
    locked_for: int = 0
    """Rounds. It counts down as each of their own turns begins."""
    turns: tuple[Turn, ...] = ()
    """Those that bred no copy, in an edition that records them."""

    @property
    @promised
    def spy_points(self) -> int:
        return STARTING_SPY_POINTS + len(self.looked)

    @property
    def matched(self) -> tuple[Seat, ...]:
        """The rivals whose species they have bred."""
        if not self.bred:
            return ()
        return tuple([rival for rival, result in self.bred if result is not Result.WRONG])

    def count_of(self, result: Result) -> int:
        return [each.result for each in self.bred].count(result)

    def cards_seen(self, owner: Seat) -> int:
        return [each for each, _ in self.looked].count(owner)

    def knows(self, rival: Seat, spot: Spot) -> bool:
        return (rival, spot) in self.looked or rival in self.matched


def unmatched(keepers: Sequence[Keeper], seat: Seat) -> tuple[Seat, ...]:
    """The rivals whom this seat has yet to match."""
    done = (seat, *keepers[seat - 1].matched)
    return tuple([rival for rival in range(1, len(keepers) + 1) if rival not in done])


def matched_by(keepers: Sequence[Keeper], seat: Seat) -> tuple[Seat, ...]:
    return tuple([n for n, each in enumerate(keepers, 1) if seat in each.matched])


def matched_all(keepers: Sequence[Keeper]) -> tuple[Seat, ...]:
    """Those who have matched every rival, which makes this round the last."""
    rivals = len(keepers) - 1
    return tuple([n for n, k in enumerate(keepers, 1) if len(k.matched) == rivals])


def may_lock(edition: Edition, keepers: Sequence[Keeper], seat: Seat) -> bool:
    """Once in a game, after a rival has seen one of the seat's cards."""
    if not edition.locks or keepers[seat - 1].has_locked:
        return False
    return any(owner == seat for keeper in keepers for owner, _ in keeper.looked)


def closed_to(edition: Edition, keepers: Sequence[Keeper], spy: Seat) -> tuple[Seat, ...]:
    """Those who will show this spy no new card: they are locked up, or have shown enough."""
    owners, most = [owner for owner, _ in keepers[spy - 1].looked], edition.cards_on_view
    return tuple([n for n, k in enumerate(keepers, 1) if k.locked_for or owners.count(n) >= most])


def kept_out(edition: Edition, keepers: Sequence[Keeper], seat: Seat) -> tuple[Seat, ...]:
    """The rivals who have more to see of this seat's cards, and so would mind a lock."""
    return tuple(
        rival
        for rival, keeper in enumerate(keepers, 1)
        if rival != seat
        and seat not in keeper.matched
        and keeper.cards_seen(seat) < edition.cards_on_view
    )


@dataclass(frozen=True, slots=True)
class Position:
    viewer: Viewer
    round: int
    phase: Phase
    active: Seat
    board: tuple[Lab, ...]
    dice: tuple[int, int] | None
    keepers: tuple[Keeper, ...]
    recipes: tuple[tuple[Trait | None, ...], ...]
    """A seat's traits by spot, `None` where the viewer has not seen the card."""
    copies: tuple[tuple[Copy, ...] | None, ...]
    edition: Edition = field(repr=False)

    @property
    def seats(self) -> int:
        return len(self.keepers)

    @property
    def last_round(self) -> int:
        return self.round if matched_all(self.keepers) else self.edition.rounds(self.seats)

    def is_shut(self, spy: Seat, rival: Seat, spot: Spot) -> bool:
        """Whether no roll would show the spy this card now."""
        closed = closed_to(self.edition, self.keepers, spy)
        return rival in closed and not self.keeper(spy).knows(rival, spot)

    def keeper(self, seat: Seat) -> Keeper:
        return self.keepers[seat - 1]

    def traits(self, seat: Seat) -> tuple[Trait | None, ...]:
        return self.recipes[seat - 1]

    def copies_of(self, seat: Seat, rival: Seat) -> tuple[Recipe, ...]:
        """Those by this seat that the viewer may see."""
        return tuple([copy.recipe for copy in self.copies[seat - 1] or () if copy.rival == rival])

    def copies_left(self, seat: Seat) -> int:
        """To write, for a seat whose species is complete."""
        keeper = self.keeper(seat)
        return copies_allowed(self.seats, keeper.tokens) - keeper.copies_made
