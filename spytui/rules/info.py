"""What is known of a game without loading it, and the way to its rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spytui.rules.contract import Game


class GameInfo(ABC):
    """Equal by id, so that one which was pickled is still the same game."""

    id: str
    title: str
    pitch: str
    seats: range
    usual_seats: int | None = None
    """What a new set-up starts with, if not the fewest."""
    minutes: int
    accent: str
    """The name of one of the themes' hues."""

    @abstractmethod
    def rules(self) -> Game[Any]: ...

    @property
    def seat_range(self) -> str:
        least, most = self.seats[0], self.seats[-1]
        return str(least) if least == most else f"{least}-{most}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameInfo) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<game {self.id}>"
