"""What a front end asks of a host. Whatever is refused raises `BadInput`."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple, Protocol

from spytui.match.record import Record
from spytui.rules.seats import Seat
from spytui.spec import Catalog, GameSpec
from spytui.storage.service import PlayedGame
from spytui.storage.settings import Settings
from spytui.table.puzzle_book import PuzzleBook
from spytui.table.seat_handle import SeatHandle
from spytui.table.setup import Setup
from spytui.table.thinking import Thinker


class UnfinishedGame(NamedTuple):
    key: str
    """What the host knows a game by: a save's path, or a table's code."""
    label: str
    sentence: str
    """The label, for line mode."""
    game: str


class PastGame(NamedTuple):
    key: str
    title: str
    ended: datetime
    won: bool
    others: str


class DailyStatus(NamedTuple):
    attempted: bool
    unfinished: str | None = None
    """The key of the attempt that counts, while it lasts."""
    result: str = ""
    """The line to share, once it is over."""

    @property
    def verb(self) -> str:
        return "Go on" if self.unfinished else "Practise" if self.attempted else "Begin"


class OpenTable(Protocol):
    """The table that a player is at."""

    @property
    def key(self) -> str: ...

    @property
    def spec(self) -> GameSpec: ...

    @property
    def handles(self) -> Sequence[SeatHandle]:
        """One for each person at this keyboard, or a spectator's. Empty until the deal."""

    async def rematch(self) -> "OpenTable":
        """A fresh deal for the same players, or their match's next. It becomes the host's table."""

    async def close(self) -> None:
        """Leave it. The game stays saved, and closing twice does nothing."""


class Host(Protocol):
    """One player's session, which is at one table at most: opening another closes the last.

    The table belongs to the host, so one front end can stop and another go on at it.
    """

    @property
    def catalog(self) -> Catalog: ...

    @property
    def thinker(self) -> Thinker: ...

    @property
    def table(self) -> OpenTable | None: ...

    @property
    def settings(self) -> Settings:
        """The player's name is among them."""

    @property
    def settings_problems(self) -> Sequence[str]:
        """What was wrong with the stored settings."""

    def change_settings(self, **changes: str) -> str:
        """Returns a warning if the change holds only for now, because it could not be stored."""

    def greeting(self) -> str: ...

    def latest_unfinished(self) -> UnfinishedGame | None:
        """For Continue. It is always quick, and so may miss a game while `needs_indexing`."""

    @property
    def needs_indexing(self) -> bool:
        """`latest_unfinished` found so many new saves that any list of games would take seconds."""

    async def index(self) -> None:
        """Read those saves, in another process."""

    def unfinished(self) -> Sequence[UnfinishedGame]:
        """The one to continue comes first."""

    def past_games(self) -> Sequence[PastGame]:
        """The finished games that this player had a seat in, newest first."""

    def finished_record(self, key: str) -> Record: ...

    def played_games(self) -> Sequence[PlayedGame]:
        """Oldest first, for the service record and the ladder."""

    def is_own_seat(self, record: Record, seat: Seat) -> bool:
        """Did this player sit there?"""

    @property
    def puzzles(self) -> PuzzleBook: ...

    def first_visit(self, spec: GameSpec) -> bool:
        """True only once for each game."""

    def new_setup(self, spec: GameSpec) -> Setup:
        """You in seat 1, against as few bots as the game allows."""

    def last_setup(self, spec: GameSpec) -> Setup:
        """The one last started, or else a new one."""

    async def start(self, setup: Setup) -> OpenTable:
        """From one of this host's set-ups, which it remembers."""

    async def resume(self, key: str) -> OpenTable:
        """Raises `BrokenSave` for one that `salvage` can open."""

    async def salvage(self, key: str) -> OpenTable:
        """Go on from the last good step, in a copy."""

    async def play_on(self, record: Record, steps: int, seat: Seat) -> OpenTable:
        """A new game that begins with so many steps of a finished one."""

    def daily(self, day: date) -> DailyStatus: ...

    async def play_daily(self, day: date) -> OpenTable:
        """The attempt that counts until it is over, and then practice."""

    async def leave(self, plain: bool = False) -> str:
        """Close the table, if one is open. Returns the exit message, in lines, which may be empty.

        `plain` words it for line mode.
        """


def indexed_games(host: Host) -> Sequence[PlayedGame]:
    """Those played, or none while listing them would take seconds."""
    return () if host.needs_indexing else host.played_games()
