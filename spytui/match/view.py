"""All that a screen or a bot is ever given."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic

from spytui.rules.contract import Game, Move, Outcome, P
from spytui.rules.events import Report
from spytui.rules.options import OptionValue
from spytui.rules.seats import Seat, Viewer


@dataclass(frozen=True, slots=True)
class View(Generic[P]):
    game: str
    seats: int
    options: Mapping[str, OptionValue]
    edition: int
    seat: Viewer
    position: P
    to_act: tuple[Seat, ...]
    moves: tuple[Move, ...]
    log: tuple[Report, ...]
    since: int
    """Where in `log` this seat's latest move begins."""
    outcome: Outcome | None
    rules: Game[P] = field(compare=False, repr=False)
    move_starts: tuple[int, ...] = field(default=(), repr=False)
    """Where in `log` each move begins. A step that tells of nothing is part of the next move."""

    def move_at(self, place: int) -> int:
        """The number of the move that a report is part of: from 1, or 0 for the deal."""
        return bisect_right(self.move_starts, place)

    @property
    def moves_made(self) -> int:
        return self.move_at(len(self.log) - 1)


@dataclass(frozen=True, slots=True)
class Scene(Generic[P]):
    """One event, with the position just after it: what lets a screen play a move out."""

    report: Report
    position: P
