"""Where a save stands, found by replaying it."""

from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from spytui.match.annotations import daily_date
from spytui.match.errors import IllegalStep
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat
from spytui.rules.text import harmless
from spytui.storage.records import read_json
from spytui.storage.service import Standing, standings


class SaveState(StrEnum):
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    BROKEN = "broken"
    """Its steps stop being legal part-way."""
    UNREADABLE = "unreadable"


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
        return harmless(self.file.rpartition(".")[0])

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


def summarise(folder: Path, file: str, modified: float) -> Summary:
    try:
        record = Record.from_dict(read_json(folder / file))
    except BadInput as unreadable:
        return Summary(folder, file, None, modified, SaveState.UNREADABLE, problem=str(unreadable))
    known = Summary(folder, file, record.game, modified, SaveState.UNFINISHED, record.names)
    known = known._replace(steps=len(record.steps), daily=daily_date(record))
    with suppress(KeyError, TypeError, ValueError, OverflowError, OSError):
        saved = datetime.fromisoformat(record.extra["saved"]).astimezone().timestamp()
        known = known._replace(saved=datetime.fromtimestamp(saved, UTC).astimezone().timestamp())
    try:
        referee = Referee.replay(record)
    except IllegalStep as illegal:
        return known._replace(state=SaveState.BROKEN, problem=str(illegal))
    if not (outcome := referee.outcome):
        return known
    return known._replace(
        state=SaveState.FINISHED, winners=outcome.winners, standings=standings(referee)
    )
