"""Where the daily assignment stands among the saves on this machine."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from spytui.match.record import Record
from spytui.spec import Catalog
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


def local_assignment(
    catalog: Catalog, folders: Folders, day: date, warn: Warn | None = None
) -> Assignment:
    attempts = [
        save for save in Saves(catalog, folders, warn).list() if save.daily == day.isoformat()
    ]
    if not attempts:
        return Assignment(was_attempted(folders, day))
    # There are several only if one was copied, or salvaged.
    if finished := [save for save in attempts if save.state is SaveState.FINISHED]:
        return Assignment(True, result=result_line(read_record(catalog, finished[-1].path)))
    return Assignment(True, attempts[0].path)


def next_attempt(catalog: Catalog, folders: Folders, day: date, name: str) -> Record:
    """The one that counts, and after that only practice."""
    # Afresh, since another process may have begun it.
    attempted = local_assignment(catalog, folders, day).attempted
    note_attempt(folders, day)
    return practice(catalog, day, name) if attempted else assignment(catalog, day, name)
