"""A copy of a server's folder that is whole, even if the server is running."""

import sqlite3
from contextlib import closing
from pathlib import Path
from shutil import copy2

from spytui.rules.errors import BadInput
from spytui.server import database, orders
from spytui.storage.files import cause, shown

_DRAFT = ".draft"


def back_up(folder: Path, target: Path) -> int:
    """Into a new folder, an empty one or an earlier backup. Returns how many records it holds."""
    with closing(database.connect(folder, create=False)) as source:
        try:
            _check(folder, target)
            (target / "records").mkdir(parents=True, exist_ok=True)
            target.chmod(0o700)
            # The database is read first, since a record that is ahead of it is believed. It is
            # put in place last, so that a backup which is cut short still has every record.
            (draft := target / f"{database.FILE}{_DRAFT}").unlink(missing_ok=True)
            with closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
            records = list((folder / "records").glob("*.json"))
            for path in (*folder.glob("host_key"), *records):
                copy2(path, target / _DRAFT)
                (target / _DRAFT).replace(target / path.relative_to(folder))
            draft.replace(target / database.FILE)
        except OSError as error:
            raise BadInput(f"cannot back up to {shown(target)}: {cause(error)}") from None
        except sqlite3.Error as error:
            raise BadInput(f"cannot back up to {shown(target)}: {error}") from None
    return len(records)


def _check(folder: Path, target: Path) -> None:
    names = {each.name for each in target.iterdir()} if target.exists() else set()
    if target.resolve().is_relative_to(folder.resolve()) or orders.LOCK in names:
        raise BadInput(f"{shown(target)} is a server's own folder; back up to another")
    ours = (database.FILE, _DRAFT, "records", "host_key")
    is_backup = any(name.startswith(database.FILE) for name in names) or names <= {"records"}
    if not is_backup or not all(name.startswith(ours) for name in names):
        raise BadInput(
            f"{shown(target)} holds other files; give a new folder, or an earlier backup"
        )
