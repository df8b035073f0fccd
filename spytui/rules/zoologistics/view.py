"""Zoologistics as one viewer knows it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from spytui.rules.contract import Move
from spytui.rules.promised import promised
from spytui.rules.seats import Seat, Viewer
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


class Keeper(NamedTuple):
    """What everyone knows of a player."""

    tokens: tuple[Lab, ...] = ()
    looked: tuple[tuple[Seat, Spot], ...] = ()
    """The cards that they have seen. Each earned a spy point."""
    created: bool | None = None
    """Announced only when the last round is over (H)."""
    copies_made: int = 0
    done: bool = False

    @property
    @promised
    def spy_points(self) -> int:
        return STARTING_SPY_POINTS + len(self.looked)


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

    @property
    def seats(self) -> int:
        return len(self.keepers)

    def keeper(self, seat: Seat) -> Keeper:
        return self.keepers[seat - 1]

    def traits(self, seat: Seat) -> tuple[Trait | None, ...]:
        return self.recipes[seat - 1]

    def copies_left(self, seat: Seat) -> int:
        """For a seat whose species is complete."""
        keeper = self.keeper(seat)
        return copies_allowed(self.seats, keeper.tokens) - keeper.copies_made
