"""One table on the server, from its making to its end: who sits, who is here, and the chat."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from time import time
from typing import Any, NamedTuple

from spytui.match.series import Series
from spytui.rules.options import OptionValue
from spytui.rules.seats import Seat
from spytui.server.users import User
from spytui.spec import GameSpec
from spytui.table.seating import rematch_order
from spytui.table.table import Table

CHAT_KEPT = 200


class Stage(StrEnum):
    WAITING = "gathering"  # as the database has it
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"


@dataclass(frozen=True, slots=True)
class TableConfig:
    options: Mapping[str, OptionValue]
    public: bool = False
    slow: bool = False
    """A move a day, so that a bot may stand in only after a long absence."""
    starts_when_full: bool = False
    daily: str = ""
    """The day, for a first attempt at a daily assignment."""
    series: Mapping[str, Any] | None = None
    """The score of a match, or of rematches, before this game."""


class SeatHolder(NamedTuple):
    """A seat's holder. With neither, it is open."""

    user: User | None = None
    bot: str | None = None

    @property
    def is_open(self) -> bool:
        return not (self.user or self.bot)


class ChatMessage(NamedTuple):
    user_id: str | None
    """`None` for the table's own announcements."""
    name: str
    text: str
    after_events: int
    """Where it falls in the game's log."""


class OnlineTable:
    def __init__(
        self, code: str, spec: GameSpec, maker: User, config: TableConfig, holders: list[SeatHolder]
    ) -> None:
        self.code, self.maker, self.config, self.holders = code, maker, config, holders
        self.spec = spec
        self.stage = Stage.WAITING
        self.game: Table | None = None
        self.rematch: str | None = None
        self.removed: set[str] = set()
        self.chat: deque[ChatMessage] = deque(maxlen=CHAT_KEPT)
        self.touched = time()
        self.present: Counter[User] = Counter()
        """How many sessions each user has at the table."""
        self.watchers: list[Callable[[], None]] = []
        self.waiting_since: dict[Seat, float] = {}
        self.last_seen: dict[Seat, float] = {}

    @property
    def people(self) -> list[User]:
        return [holder.user for holder in self.holders if holder.user]

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat, holder in enumerate(self.holders, 1) if holder.is_open]

    @property
    def absentees(self) -> list[User]:
        """Those whose move is wanted, and who are not at the table."""
        wanted = (self.holders[seat - 1].user for seat in self.waiting_since)
        return [user for user in wanted if user and user not in self.present]

    @property
    def event_count(self) -> int:
        return len(self.game.referee.events) if self.game else 0

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CLOSED)

    @property
    def series(self) -> Series:
        return Series.read(self.config.series, len(self.holders))

    def forget_score(self) -> None:
        """For when a seat goes to someone who had no part in it."""
        fresh = Series.new(len(self.holders), self.series.best_of)
        self.config = replace(self.config, series=fresh.to_dict())

    def seat_of(self, user: User) -> Seat | None:
        return next((s for s, holder in enumerate(self.holders, 1) if holder.user is user), None)

    def is_waiting_for(self, user: User) -> bool:
        """Is it this user's turn, to move or to start a table that has filled?"""
        if self.stage is Stage.WAITING:
            may_start = user is self.maker or self.config.starts_when_full
            return may_start and bool(self.seat_of(user)) and not self.open_seats
        return self.seat_of(user) in self.waiting_since

    def rematch_order(self) -> tuple[Seat, ...]:
        return rematch_order(self.spec, len(self.holders))

    def note_whose_turn(self) -> None:
        assert self.game
        wanted = [seat for seat in self.game.waiting_on() if seat in self.game.people]
        self.touched = time()
        self.waiting_since = {seat: self.waiting_since.get(seat, self.touched) for seat in wanted}

    def absent_for(self, seat: Seat) -> float:
        """Seconds for which the table has waited on this seat with no sign of its owner."""
        if seat not in self.waiting_since:
            return 0
        return time() - max(self.waiting_since[seat], self.last_seen.get(seat, 0))
