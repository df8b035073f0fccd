"""Where the daily assignment stands among the saves on this machine."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from spytui.match.record import Record
from spytui.storage.attempts import note_attempt, was_attempted
from spytui.storage.folders import Folders
from spytui.storage.index import Warn
from spytui.storage.records import read_record
from spytui.storage.saves import Saves, SaveState
from spytui.table.daily import assignment, practice, result_line


class Assignment(NamedTuple):
    attempted: bool
    unfinished: Path | None = None
    result: str = ""


def local_assignment(folders: Folders, day: date, warn: Warn | None = None) -> Assignment:
    attempts = [save for save in Saves(folders, warn).list() if save.daily == day.isoformat()]
    if not attempts:
        return Assignment(was_attempted(folders, day))
    # There are several only if one was copied, or salvaged.
    if finished := [save for save in attempts if save.state is SaveState.FINISHED]:
        return Assignment(True, result=result_line(read_record(finished[-1].path)))
    return Assignment(True, attempts[0].path)


def next_attempt(folders: Folders, day: date, name: str) -> Record:
    """The one that counts, and after that only practice."""
    attempted = local_assignment(folders, day).attempted  # afresh: another process may have begun
    note_attempt(folders, day)
    return practice(day, name) if attempted else assignment(day, name)
