"""What every game gives the rest of the program. tests/conformance checks each game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeAlias, TypeVar

from spytui.rules.chance import Chance, Rng
from spytui.rules.events import Log, Report
from spytui.rules.names import Names
from spytui.rules.options import Option, Setup
from spytui.rules.seats import Seat, Viewer, all_seats

Move: TypeAlias = str
"""A record's step without its actor: `offer enforcer mole`."""

P = TypeVar("P")
"""A game's position: a frozen dataclass of what one viewer may know."""
P_co = TypeVar("P_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[Seat, ...]
    """Sorted. Empty if nobody won."""
    scores: tuple[int, ...] | None
    """In seat order, if the game has scores."""
    reason: str
    """One of a few fixed words, such as `catch`."""


class State(Protocol[P_co]):
    """The whole truth of one game. Mutable; only a referee or a bot's search model holds one."""

    def to_act(self) -> tuple[Seat, ...]:
        """Who may move, in seat order; empty just when the game is over.

        Several seats of one side share a joint decision, which any one of them makes. Seats of
        different sides choose simultaneously, in any order.
        """

    def moves(self, seat: Seat) -> Sequence[Move]:
        """The seat's legal moves, each once, in a fixed order; none unless it is to act."""

    def apply(self, seat: Seat, move: Move, chance: Chance, log: Log) -> None:
        """Make a move, trusted to be legal, and all that follows up to the next decision."""

    def view(self, viewer: Viewer) -> P_co:
        """Built up from what the viewer may know, never by deleting secrets from a copy."""

    def outcome(self) -> Outcome | None: ...

    def copy(self) -> Self:
        """A state that shares nothing mutable with this one."""


class Game(ABC, Generic[P]):
    version = 1
    """The latest edition, which new games get.

    A change that would alter how old steps play out is a new edition: one more frozen table of
    cards, numbers and switches, which `start` picks by `setup.edition`. The state and its
    positions then carry that table, so that `sample`, bots and screens read the same one.
    """

    options: tuple[Option, ...] = ()

    def sides(self, seats: int) -> tuple[tuple[Seat, ...], ...]:
        """The groups of seats that win or lose together."""
        return tuple((seat,) for seat in all_seats(seats))

    @abstractmethod
    def start(self, setup: Setup, chance: Chance, log: Log) -> State[P]:
        """Set the game up, as far as its first decision."""

    @abstractmethod
    def sample(self, position: P, rng: Rng) -> State[P]:
        """A random world that fits all that the position's viewer knows."""

    @abstractmethod
    def refusal(self, position: P, move: Move) -> str:
        """The rule that forbids this move, which may be any text, to a viewer who is to act."""

    @abstractmethod
    def narrate(self, report: Report, names: Names) -> str | None:
        """The report in a sentence or two, or `None` if it is not worth a line."""

    @abstractmethod
    def verdict(self, position: P, outcome: Outcome, names: Names) -> str:
        """Why the game ended as it did, in a sentence or two."""
