"""Which day's assignment has been attempted, so that deleting its save gives no second try."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from spytui.rules.errors import BadInput
from spytui.storage.files import read_text, write_text
from spytui.storage.folders import Folders


def was_attempted(folders: Folders, day: date) -> bool:
    with suppress(BadInput):
        return read_text(_path(folders), 1).strip() == day.isoformat()
    return False


def note_attempt(folders: Folders, day: date) -> None:
    with suppress(OSError):
        write_text(_path(folders), f"{day.isoformat()}\n")


def _path(folders: Folders) -> Path:
    return folders.data / "last-daily.txt"
