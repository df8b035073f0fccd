"""Where a save stands. The menu reads these, so they load no referee or bot."""

from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from spytui.games import catalog
from spytui.rules.seats import Seat
from spytui.rules.text import harmless


def id_of(file: str) -> str:
    return harmless(file.rpartition(".")[0])


class SaveState(StrEnum):
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    BROKEN = "broken"
    """Its steps stop being legal part-way."""
    UNREADABLE = "unreadable"


class Standing(NamedTuple):
    """How a finished game went for one person."""

    seat: Seat
    rival: str
    """The level of the strongest rival bot, or `PEOPLE` if any rival was one."""
    won: bool
    assisted: bool


class Summary(NamedTuple):
    """Of plain values, since thousands are read from the index at once."""

    folder: Path
    file: str
    game: str | None
    saved: float
    state: SaveState
    names: tuple[str, ...] = ()
    steps: int = 0
    winners: tuple[Seat, ...] = ()
    standings: tuple[Standing, ...] = ()
    daily: str = ""
    problem: str = ""

    @property
    def path(self) -> Path:
        return self.folder / self.file

    @property
    def id(self) -> str:
        return id_of(self.file)

    @property
    def title(self) -> str:
        """The game's, or failing that the save's id."""
        return catalog.by_id(self.game).title if self.game else self.id

    @property
    def date(self) -> datetime:
        """When it was last saved, in local time."""
        try:
            return datetime.fromtimestamp(self.saved, UTC).astimezone()
        except (OSError, OverflowError, ValueError):  # Windows has no local time before 1970
            return datetime.fromtimestamp(0, UTC)

    def standing_of(self, name: str) -> Standing | None:
        """The one person's; or where several played, that of the one with this name."""
        if len(self.standings) == 1:
            return self.standings[0]
        own = (s for s in self.standings if self.names[s.seat - 1].casefold() == name.casefold())
        return next(own, None)
