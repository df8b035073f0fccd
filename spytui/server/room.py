"""One table on the server, from its making to its end: who sits, who is here, and the talk."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from time import time
from typing import NamedTuple

from spytui.games import catalog
from spytui.rules.options import OptionValue
from spytui.rules.seats import Seat
from spytui.server.members import Member
from spytui.table.seating import rematch_order
from spytui.table.table import Table

CHAT_KEPT = 200


class Stage(StrEnum):
    GATHERING = "gathering"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"


@dataclass(frozen=True, slots=True)
class Terms:
    options: Mapping[str, OptionValue]
    public: bool = False
    slow: bool = False
    """A move a day, so that a bot may stand in only after a long absence."""
    starts_when_full: bool = False
    daily: str = ""
    """The day, for a first attempt at a daily assignment."""


class Place(NamedTuple):
    """A seat's holder. With neither, it is open."""

    member: Member | None = None
    bot: str | None = None

    @property
    def is_open(self) -> bool:
        return not (self.member or self.bot)


class Remark(NamedTuple):
    member_id: str | None
    """`None` for the table's own announcements."""
    name: str
    text: str
    after_events: int
    """Where it falls in the game's log."""


class Room:
    def __init__(
        self, code: str, game: str, maker: Member, terms: Terms, places: list[Place]
    ) -> None:
        self.code, self.maker, self.terms, self.places = code, maker, terms, places
        self.listing = catalog.by_id(game)
        self.stage = Stage.GATHERING
        self.table: Table | None = None
        self.rematch: str | None = None
        self.removed: set[str] = set()
        self.chat: deque[Remark] = deque(maxlen=CHAT_KEPT)
        self.touched = time()
        self.present: Counter[Member] = Counter()
        """How many sessions each member has at the table."""
        self.watchers: list[Callable[[], None]] = []
        self.wanted_since: dict[Seat, float] = {}
        self.last_seen: dict[Seat, float] = {}

    @property
    def people(self) -> list[Member]:
        return [place.member for place in self.places if place.member]

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat, place in enumerate(self.places, 1) if place.is_open]

    @property
    def absentees(self) -> list[Member]:
        """Those whose move is wanted, and who are not at the table."""
        wanted = (self.places[seat - 1].member for seat in self.wanted_since)
        return [member for member in wanted if member and member not in self.present]

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CLOSED)

    def seat_of(self, member: Member) -> Seat | None:
        return next((s for s, place in enumerate(self.places, 1) if place.member is member), None)

    def wants(self, member: Member) -> bool:
        """Is it this member's turn, to move or to start a table that has filled?"""
        if self.stage is Stage.GATHERING:
            return member is self.maker and not self.open_seats
        return self.seat_of(member) in self.wanted_since

    def rematch_order(self) -> tuple[Seat, ...]:
        return rematch_order(self.listing, len(self.places))

    def note_whose_turn(self) -> None:
        assert self.table
        wanted = [seat for seat in self.table.waiting_on() if seat in self.table.people]
        self.touched = time()
        self.wanted_since = {seat: self.wanted_since.get(seat, self.touched) for seat in wanted}

    def absent_for(self, seat: Seat) -> float:
        """Seconds for which the table has waited on this seat with no sign of its owner."""
        if seat not in self.wanted_since:
            return 0
        return time() - max(self.wanted_since[seat], self.last_seen.get(seat, 0))
