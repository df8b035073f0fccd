"""The saves' summaries in SQLite, so that only files that have changed are replayed again."""

import json
import os
import sqlite3
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from spytui.spec import Catalog
from spytui.storage.summaries import SaveState, Standing, Summary
from spytui.storage.summarising import summarise
from spytui.version import __version__

Warn = Callable[[str], None]

_VERSION = crc32(repr((__version__, Summary._fields, Standing._fields)).encode())
"""Rows that another version wrote are ignored, and in time replaced."""
_SCHEMA = """
    CREATE TABLE IF NOT EXISTS saves (
        file BLOB PRIMARY KEY, version INTEGER, state TEXT, stamp TEXT, summary TEXT
    )
"""
_REPLAYS_A_WRITE = 250
"""So that a long rebuild is not lost if it is cut short."""
_REPLAYS_UNANNOUNCED = 100
"""About a second's work."""


class Index:
    """Only a cache: where it is damaged, busy or unwritable, the saves are replayed."""

    def __init__(
        self, catalog: Catalog, folder: Path, path: Path, warn: Warn | None = None
    ) -> None:
        self._catalog = catalog
        self._folder, self._path, self._warn = folder, path, warn
        self.is_partial = False
        """The last listing passed over some files, because no more replays were allowed."""

    def summaries(
        self, files: Collection[str], most_replays: int | None = None, skip_finished: bool = False
    ) -> list[Summary]:
        """`files` is the whole folder: any other is forgotten."""
        rows = self._rows(skip_finished)
        if deleted := rows.keys() - files:
            self._execute("DELETE FROM saves WHERE file = ?", [[os.fsencode(f)] for f in deleted])
        found, unknown, prefix = [], [], os.path.join(self._folder, "")
        for file in files:
            stamp, stored = rows.get(file, ("", ""))
            if stored is None or not (status := _status(prefix + file)):
                continue  # skipped, or deleted since the folder was listed
            if stamp == _stamp(status) and (summary := self._decoded(file, stored)):
                found.append(summary)
            else:
                unknown.append((status.st_mtime, file, status))
        self.is_partial = most_replays is not None and len(unknown) > most_replays
        unknown = sorted(unknown, reverse=True)[:most_replays]
        if self._warn and len(unknown) > _REPLAYS_UNANNOUNCED:
            self._warn(f"reading {len(unknown):,} saves, which is done only once")
        for start in range(0, len(unknown), _REPLAYS_A_WRITE):
            batch = unknown[start : start + _REPLAYS_A_WRITE]
            fresh = [
                (summarise(self._catalog, self._folder, file, stat), _stamp(stat))
                for _, file, stat in batch
            ]
            self._store(fresh)
            found += [summary for summary, _ in fresh]
        return found

    def _rows(self, skip_finished: bool) -> dict[str, tuple[str, str | None]]:
        """Each file's stamp and stored summary. The summary is `None` if it is to be skipped."""
        query = """
            SELECT CAST(file AS BLOB), stamp, CASE WHEN ? AND state = ? THEN NULL ELSE summary END
            FROM saves WHERE version = ?
        """
        if not os.path.exists(self._path):
            return {}
        rows = self._execute(query, [(skip_finished, SaveState.FINISHED, _VERSION)])
        return {os.fsdecode(file): (stamp, summary) for file, stamp, summary in rows}

    def _store(self, summaries: list[tuple[Summary, str]]) -> None:
        rows = [
            (os.fsencode(summary.file), _VERSION, summary.state, stamp, json.dumps(summary[2:]))
            for summary, stamp in summaries
            if summary.state is not SaveState.UNREADABLE  # which may be a passing fault
        ]
        self._execute("REPLACE INTO saves VALUES (?, ?, ?, ?, ?)", rows)

    def _decoded(self, file: str, stored: str) -> Summary | None:
        try:
            game, saved, state, names, bots, sides, steps, *rest = json.loads(stored)
            winners, scores, standings, *texts = rest
            return Summary(
                self._folder,
                file,
                game,
                saved,
                SaveState(state),
                tuple(names),
                tuple(bots),
                tuple(map(tuple, sides)),
                steps,
                tuple(winners),
                tuple(scores),
                tuple(map(Standing._make, standings)),
                *texts,
            )
        except (TypeError, ValueError):
            return None

    def _execute(self, query: str, parameters: Iterable[Sequence[object]]) -> list[Any]:
        """Once for each set of parameters, in one transaction. No rows if that fails."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, timeout=1)) as database, database:
                database.execute(_SCHEMA)
                return [row for each in parameters for row in database.execute(query, each)]
        except (OSError, ValueError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                with suppress(OSError):
                    self._path.unlink()  # to be built afresh
            return []


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_mtime_ns} {status.st_ctime_ns} {status.st_size} {status.st_ino}"


def _status(path: str) -> os.stat_result | None:
    for stat in (os.stat, os.lstat):  # a link to nowhere is listed, as unreadable
        try:
            return stat(path)
        except OSError:
            pass
    return None
