"""The saves' summaries, remembered so that only files that have changed are replayed again."""

import json
import os
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from spytui import __version__
from spytui.storage.files import write_text
from spytui.storage.summaries import SaveState, Standing, Summary

_STATES = {state.value: state for state in SaveState}
_FINISHED = f'["{SaveState.FINISHED}"'
_LAYOUT = 2
_REPLAYS_A_WRITE = 250
"""So that a long rebuilding is not lost if it is cut short."""
_REPLAYS_UNANNOUNCED = 100
"""About a second's work."""

Warn = Callable[[str], None]


class Index:
    """Only a cache: one that is damaged, or from another version, is rebuilt.

    After its seal comes a line of the files' names, and then a line of JSON for each. These are
    decoded only when wanted, since the menu needs to know no more than which begin as finished.
    """

    def __init__(self, folder: Path, path: Path, warn: Warn | None = None) -> None:
        self._folder, self._path, self._warn = folder, path, warn
        self._entries = _load(path)
        self._changed = False
        self.is_behind = False
        """Some files were passed over, because no more replays were allowed."""

    def was_finished(self, file: str) -> bool:
        return self._entries.get(file, "").startswith(_FINISHED)

    def summaries(
        self, files: Collection[str], most_replays: int | None = None
    ) -> Iterator[Summary]:
        unknown, prefix = [], os.path.join(self._folder, "")
        for file in files:
            if not (status := _status(prefix + file)):
                continue  # deleted since the folder was listed
            stamp = f"{status.st_mtime_ns} {status.st_ctime_ns} {status.st_size} {status.st_ino}"
            if summary := self._recall(file, stamp):
                yield summary
            else:
                unknown.append((status.st_mtime, file, stamp))
        self.is_behind = most_replays is not None and len(unknown) > most_replays
        unknown = sorted(unknown, reverse=True)[:most_replays]
        if self._warn and len(unknown) > _REPLAYS_UNANNOUNCED:
            self._warn(f"reading {len(unknown):,} saves, which is done only once")
        for done, (modified, file, stamp) in enumerate(unknown):
            if done % _REPLAYS_A_WRITE == 0:
                self._write()
            yield self._learn(file, modified, stamp)

    def _learn(self, file: str, modified: float, stamp: str) -> Summary:
        from spytui.storage.summarising import summarise

        summary = summarise(self._folder, file, modified)
        if summary.state is not SaveState.UNREADABLE:  # which may be a passing fault
            entry = [summary.state, stamp, summary.game, summary.saved, *summary[5:]]
            self._entries[file], self._changed = json.dumps(entry, separators=(",", ":")), True
        return summary

    def keep(self, files: Collection[str]) -> None:
        """Write what has been learnt, and forget any file but these."""
        for file in self._entries.keys() - files:
            del self._entries[file]
            self._changed = True
        self._write()

    def _write(self) -> None:
        if self._changed:
            self._changed = False
            body = "\n".join([json.dumps(list(self._entries)), *self._entries.values()])
            with suppress(OSError):
                write_text(self._path, f"{_seal(body)}\n{body}")

    def _recall(self, file: str, stamp: str) -> Summary | None:
        if file not in self._entries:
            return None
        state, stamped, game, saved, *rest = json.loads(self._entries[file])
        if stamped != stamp:
            return None
        names, steps, winners, standings, daily, problem = rest
        each = tuple(map(Standing._make, standings))
        known = game, saved, _STATES[state], tuple(names), steps, tuple(winners), each
        return Summary(self._folder, file, *known, daily, problem)


def _status(path: str) -> os.stat_result | None:
    for look in (os.stat, os.lstat):  # a link to nowhere is listed, as unreadable
        try:
            return look(path)
        except OSError:
            pass
    return None


def _seal(body: str) -> str:
    """An index with a good seal is as this version wrote it, so its entries need no checks."""
    fields = " ".join(Summary._fields)
    return f"spytui {__version__} {_LAYOUT} {fields} {crc32(body.encode()):08x}"


def _load(path: Path) -> dict[str, str]:
    with suppress(OSError, ValueError):
        seal, _, body = path.read_text("ascii").partition("\n")
        if seal == _seal(body):
            files, *entries = body.split("\n")
            return dict(zip(json.loads(files), entries, strict=True))
    return {}
