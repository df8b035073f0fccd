"""The copy of each index in the user's cache folder.

It uses `os.path`, since importing pathlib and platformdirs would break a look-up's budget.
"""

import os
import sqlite3
import sys
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from zlib import crc32

from spytui.reference.index import Index, build
from spytui.reference.parsing import ParsedBook

_CHECKSUM_BYTES = 4


def cache_folder() -> str:
    """The same folder as `Folders.locate().cache`."""
    if home := os.environ.get("SPYTUI_HOME"):
        return os.path.join(os.path.expanduser(home), "cache")
    if sys.platform == "win32":
        local = os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/AppData/Local")
        return os.path.join(local, "spytui", "Cache")
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    chosen = os.environ.get("XDG_CACHE_HOME", "").strip()
    return os.path.join(chosen if os.path.isabs(chosen) else os.path.expanduser(usual), "spytui")


def cached_index(path: str, sources: Iterable[str], read: Callable[[], ParsedBook]) -> Index:
    """Built afresh if the copy is missing or damaged, or a file in a source folder has changed."""
    stamp = _stamp(sources)
    with suppress(OSError, sqlite3.Error):
        stored = _read(path)
        if stored[-_CHECKSUM_BYTES:] == _checksum(stored[:-_CHECKSUM_BYTES], stamp):
            return Index(_load(path))
    database = build(read())
    with suppress(OSError, sqlite3.Error):  # with nowhere to write, each run builds its own
        _store(database, path, stamp)
    return Index(database)


def _stamp(folders: Iterable[str]) -> int:
    files = sorted(
        (file.path, file.stat().st_mtime_ns, file.stat().st_size)
        for folder in filter(os.path.isdir, folders)
        for file in os.scandir(folder)
        if file.name.endswith((".py", ".md"))
    )
    return crc32(ascii(files).encode())


def _checksum(database: bytes, stamp: int) -> bytes:
    """Of the database and its sources. It ends the file, where SQLite ignores it."""
    return crc32(database, stamp).to_bytes(_CHECKSUM_BYTES)


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def _load(path: str) -> sqlite3.Connection:
    """Into memory, so that the file can be replaced or deleted under a running server."""
    database = sqlite3.connect(":memory:", check_same_thread=False)
    with closing(sqlite3.connect(path)) as stored:
        stored.backup(database)
    return database


def _store(database: sqlite3.Connection, path: str, stamp: int) -> None:
    os.makedirs(os.path.dirname(path), exist_ok=True)
    draft = f"{path}.{os.getpid()}.tmp"
    try:
        with closing(sqlite3.connect(draft)) as stored:
            stored.execute("PRAGMA synchronous = OFF")
            database.backup(stored)
        checksum = _checksum(_read(draft), stamp)
        with open(draft, "ab") as file:
            file.write(checksum)
        os.replace(draft, path)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)
