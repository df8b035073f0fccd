"""What one player has solved, and the blunders that wait to be put right."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import date, timedelta
from pathlib import Path
from typing import Any, Self

from spytui.rules.errors import BadInput
from spytui.storage.files import back_up, write_text
from spytui.storage.folders import Folders
from spytui.storage.records import read_json

MOST_MISTAKES = 100
_LOCK_SECONDS = 2


@dataclass(slots=True)
class PuzzleLog:
    solved: list[str] = field(default_factory=list)
    """Puzzles' ids."""
    days: list[str] = field(default_factory=list)
    """Those whose puzzle was solved on the day."""
    mistakes: dict[str, Mapping[str, Any]] = field(default_factory=dict)
    """Puzzles by id, oldest first."""
    given_up: str = ""
    """The last day whose puzzle's answer was shown."""

    @classmethod
    def from_dict(cls, stored: object) -> Self:
        match stored:
            case {"solved": [*solved], "days": [*days], "mistakes": dict(mistakes), **rest} if all(
                isinstance(each, str) for each in (*solved, *days)
            ):
                return cls(solved, days, mistakes, str(rest.get("given_up", "")))
        raise BadInput("this is not a list of puzzles solved")

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    def note_solved(self, puzzle_id: str) -> None:
        self.solved = [*dict.fromkeys([*self.solved, puzzle_id])]
        self.mistakes.pop(puzzle_id, None)

    def note_day(self, day: date) -> None:
        if day.isoformat() != self.given_up:
            self.days = sorted({*self.days, day.isoformat()})

    def note_given_up(self, day: date) -> None:
        self.given_up = day.isoformat()

    def note_mistake(self, puzzle_id: str, puzzle: Mapping[str, Any]) -> None:
        if puzzle_id not in self.solved:
            self.mistakes = dict([*(self.mistakes | {puzzle_id: puzzle}).items()][-MOST_MISTAKES:])

    def absorb(self, other: Self) -> None:
        self.days = sorted({*self.days, *other.days})
        self.given_up = max(self.given_up, other.given_up)
        for puzzle_id, puzzle in other.mistakes.items():
            self.note_mistake(puzzle_id, puzzle)
        for puzzle_id in other.solved:
            self.note_solved(puzzle_id)

    def has_day(self, day: date) -> bool:
        return day.isoformat() in self.days

    def streak(self, today: date) -> int:
        """Days in a row. Today does not break it until it is over."""
        last, days = today - timedelta(not self.has_day(today)), 0
        while self.has_day(last - timedelta(days)):
            days += 1
        return days


def read_puzzle_log(folders: Folders) -> PuzzleLog:
    with suppress(BadInput):
        return PuzzleLog.from_dict(read_json(_path(folders)))
    return PuzzleLog()


def change_puzzle_log(folders: Folders, change: Callable[[PuzzleLog], None]) -> None:
    """A file that cannot be read is set aside first. Raises `OSError`."""
    from filelock import FileLock  # slow to load, and the menu locks nothing

    path = _path(folders)
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(".puzzles.lock"), timeout=_LOCK_SECONDS):
        try:
            log = PuzzleLog.from_dict(read_json(path))
        except BadInput:
            log = PuzzleLog()
            if path.exists():
                back_up(path)
        change(log)
        write_text(path, log.to_json() + "\n")


def _path(folders: Folders) -> Path:
    return folders.data / "puzzles.json"
