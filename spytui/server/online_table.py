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
from spytui.rules.seats import Seat, side_of
from spytui.server.chat import CHAT_KEPT, ChatMessage
from spytui.server.users import User
from spytui.spec import GameSpec
from spytui.table.seating import rematch_order, rematch_series
from spytui.table.table import Table


class Stage(StrEnum):
    WAITING = "gathering"  # as the database has it
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"
    """Given up, or called off. It counts for nothing."""


@dataclass(frozen=True, slots=True)
class TableConfig:
    options: Mapping[str, OptionValue]
    public: bool = False
    slow: bool = False
    """Days a move, so that a bot may stand in only after a long absence."""
    starts_when_full: bool = False
    daily: str = ""
    """The day, for a first attempt at a daily assignment."""
    series: Mapping[str, Any] | None = None
    """The score of a match, or of rematches, before this game."""
    is_rematch: bool = False
    clock: int = 0
    """Seconds for a move, if there is a clock."""
    timed_out: Seat | None = None
    """The seat against which the win was claimed."""
    tournament: int | None = None
    round: int = 0


class SeatHolder(NamedTuple):
    """A seat's holder. With neither, it is open."""

    user: User | None = None
    bot: str | None = None
    invited: User | None = None
    """An open seat may be kept for someone, by a challenge or the offer of a rematch."""

    @property
    def is_open(self) -> bool:
        return not (self.user or self.bot)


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
        self.maker_seen = self.last_visit = time()
        self.shown_clock = ""
        self.closed_because = "the table was closed"
        self._moves: dict[Seat, int] = {}
        """For each seat that is waited on, how many moves its side has made."""
        self._spent: dict[tuple[Seat, int], float] = {}

    @property
    def people(self) -> list[User]:
        return [holder.user for holder in self.holders if holder.user]

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat, holder in enumerate(self.holders, 1) if holder.is_open]

    def seats_open_to(self, user: User) -> list[Seat]:
        if kept := self.seat_kept_for(user):
            return [kept]
        return [seat for seat in self.open_seats if not self.holders[seat - 1].invited]

    def seat_kept_for(self, user: User) -> Seat | None:
        return next((s for s, holder in enumerate(self.holders, 1) if holder.invited is user), None)

    @property
    def invited(self) -> list[User]:
        return [holder.invited for holder in self.holders if holder.invited]

    @property
    def heir(self) -> User | None:
        """Someone seated and here, who can run the table in its maker's place."""
        return next((u for u in self.people if u is not self.maker and u in self.present), None)

    @property
    def offer(self) -> str:
        """What those who are invited were sent."""
        return "rematch" if self.config.is_rematch else "challenge"

    @property
    def absentees(self) -> list[User]:
        """Those whose move is wanted, and who are not at the table."""
        wanted = (self.holders[seat - 1].user for seat in self.waiting_since)
        return [user for user in wanted if user and user not in self.present]

    @property
    def event_count(self) -> int:
        return len(self.game.referee.events) if self.game else 0

    @property
    def state(self) -> str:
        """Of an unfinished one, as commands print it. An idle one is loaded without its game."""
        return "waiting" if self.stage is Stage.WAITING else "playing" if self.game else "idle"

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

    def rematch_config(self) -> TableConfig:
        assert self.game
        return TableConfig(
            self.config.options,
            slow=self.config.slow,
            starts_when_full=True,
            series=rematch_series(self.game.referee).to_dict(),
            is_rematch=True,
            clock=self.config.clock,
        )

    def note_whose_turn(self) -> None:
        """A move that is taken back gives no time back, and costs the next player none."""
        game, self.touched = self.game, time()
        assert game
        for seat, since in self.waiting_since.items():
            self._spent[seat, self._moves[seat]] = self.touched - since
        self._moves = {
            seat: sum(map(game.moves_made, side_of(game.referee.sides, seat)))
            for seat in game.waiting_on()
            if seat in game.people
        }
        self.waiting_since = {
            seat: self.touched - self._spent.get((seat, moves), 0)
            for seat, moves in self._moves.items()
        }

    def seconds_left(self, seat: Seat | None = None) -> float | None:
        """For this seat, or else for whoever has least. `None` if no clock is running."""
        since = [at for each, at in self.waiting_since.items() if seat in (each, None)]
        if not (since and self.config.clock and len(self.people) > 1):
            return None
        return min(since) + self.config.clock - time()

    @property
    def out_of_time(self) -> list[Seat]:
        return [seat for seat in self.waiting_since if (self.seconds_left(seat) or 0) < 0]

    @property
    def can_be_called_off(self) -> bool:
        game, config = self.game, self.config
        if not game or self.is_over or config.daily or config.tournament:
            return False
        seated = (seat for seat, holder in enumerate(self.holders, 1) if holder.user)
        return not all(map(game.moves_made, seated))

    def absent_for(self, seat: Seat) -> float:
        """Seconds for which the table has waited on this seat with no sign of its owner."""
        if seat not in self.waiting_since:
            return 0
        return time() - max(self.waiting_since[seat], self.last_seen.get(seat, 0))
