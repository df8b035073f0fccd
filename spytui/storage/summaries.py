"""What a list shows of a save, without replaying it."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from spytui.rules.names import name_key
from spytui.rules.seats import Seat
from spytui.rules.text import harmless


def id_of(file: str) -> str:
    return harmless(file.rpartition(".")[0])


def own_seat(
    names: Sequence[str], bots: Sequence[str | None], own_names: Iterable[str]
) -> Seat | None:
    """The one person's; or where several played, that with the first of `own_names` found."""
    people = [seat for seat, bot in enumerate(bots, 1) if not bot]
    if len(people) == 1:
        return people[0]
    named = {name_key(names[seat - 1]): seat for seat in people}
    return next((named[key] for key in own_names if key in named), None)


class SaveState(StrEnum):
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    BROKEN = "broken"
    """Its steps stop being legal part-way."""
    UNREADABLE = "unreadable"


class Result(StrEnum):
    WON = "won"
    SHARED = "shared"
    """Won together with another side."""
    LOST = "lost"


class Opponent(NamedTuple):
    seat: Seat
    name: str
    bot: str | None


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
    bots: tuple[str | None, ...] = ()
    """Each seat's level, or `None` for a person."""
    sides: tuple[tuple[Seat, ...], ...] = ()
    steps: int = 0
    winners: tuple[Seat, ...] = ()
    scores: tuple[int, ...] = ()
    """In seat order. Empty until the end, and where the ending has none."""
    standings: tuple[Standing, ...] = ()
    ending: str = ""
    """The outcome's reason, such as `catch` or `resign`."""
    fingerprint: str = ""
    """The same for a finished save and any copy of it."""
    daily: str = ""
    problem: str = ""
    game_title: str = ""

    @property
    def path(self) -> Path:
        return self.folder / self.file

    @property
    def id(self) -> str:
        return id_of(self.file)

    @property
    def title(self) -> str:
        """The game's, or failing that the save's id."""
        return self.game_title or self.id

    @property
    def date(self) -> datetime:
        """When it was last saved, in local time."""
        try:
            return datetime.fromtimestamp(self.saved, UTC).astimezone()
        except (OSError, OverflowError, ValueError):  # Windows has no local time before 1970
            return datetime.fromtimestamp(0, UTC)

    def own_seat(self, own_names: Iterable[str]) -> Seat | None:
        return own_seat(self.names, self.bots, own_names)

    def standing(self, seat: Seat | None) -> Standing | None:
        return next((standing for standing in self.standings if standing.seat == seat), None)

    def opponents(self, seat: Seat) -> list[Opponent]:
        others = sorted(other for side in self.sides if seat not in side for other in side)
        return [Opponent(other, self.names[other - 1], self.bots[other - 1]) for other in others]

    def result(self, seat: Seat) -> Result | None:
        """`None` until the end. A person who left their seat to a bot has lost."""
        if self.state is not SaveState.FINISHED:
            return None
        standing = self.standing(seat)
        if not (standing.won if standing else seat in self.winners):
            return Result.LOST
        shared = any(opponent.seat in self.winners for opponent in self.opponents(seat))
        return Result.SHARED if shared else Result.WON
