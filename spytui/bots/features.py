"""What a game gives the trainer. docs/bots.md says what is learned from it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic

from spytui.bots.contract import S
from spytui.rules.contract import Move, P
from spytui.rules.seats import Seat


class Features(ABC, Generic[P, S]):
    """One decision in numbers, made with `encoding`, from the side of the seat that is to act.

    Each method gives the same length at every decision, seat count and option of an edition.
    Training runs at the speed of these methods, so they should be cheap.
    """

    clear_lead = 10
    """In a game with scores, about the lead by which it is usually won."""

    def __init__(self, position: P, seat: Seat) -> None:
        self.position, self.seat = position, seat

    @staticmethod
    def is_settled(world: S) -> bool:
        """Can the value be trusted here? It is weak while a turn's steps are yet to take effect."""
        return True

    @abstractmethod
    def view(self) -> bytes:
        """What the seat knows."""

    @abstractmethod
    def moves(self, legal: Sequence[Move]) -> Mapping[Move, bytes]:
        """What each move would do. Hopeless ones, and mirror images, may be left out."""

    @abstractmethod
    def secrets(self, world: S) -> bytes:
        """What a world that fits the position holds, and the seat cannot see.

        The value and the reader are given these; the policy never is.
        """
