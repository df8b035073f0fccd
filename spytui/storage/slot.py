"""A save slot: one save file, locked by the process that plays it."""

import errno
import os
import threading
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from spytui.match.record import Record
from spytui.rules.text import harmless
from spytui.storage.records import timestamp, write_record

if TYPE_CHECKING:
    from filelock import BaseFileLock

IN_PLAY = "this game is being played in another window"


class Slot:
    """Get one from `Saves`. Any thread may use it."""

    def __init__(self, path: Path, locks: Path) -> None:
        self.id = harmless(path.stem)
        self.path = path
        name = sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:32]
        self.lock_path = locks / f"{name}.lock"
        self._lock: BaseFileLock | None = None
        self._busy = threading.Lock()
        self._closed = False
        self._started = timestamp()

    def claim(self) -> bool:
        """Lock the save; false if someone else has. Where no lock can be made, play goes on."""
        if self._lock is None:
            from filelock import FileLock, Timeout  # slow to load, and the menu locks nothing

            try:
                self.lock_path.parent.mkdir(parents=True, exist_ok=True)
                lock = FileLock(self.lock_path, timeout=0, thread_local=False)
                lock.acquire()
                self._lock = lock
            except Timeout:
                return False
            except (OSError, NotImplementedError):
                pass
        return True

    def write(self, record: Record) -> None:
        """Block until the record is on the disk. Raises `OSError`; the next call tries afresh."""
        with self._busy:
            if self._closed:
                raise OSError(errno.EBADF, "this save has been closed")
            if not self.claim():
                raise OSError(errno.EBUSY, IN_PLAY)
            extra = {"started": self._started, **record.extra, "saved": timestamp()}
            write_record(self.path, replace(record, extra=extra))

    def close(self) -> None:
        """Let others have the save, once any write under way is done."""
        with self._busy:
            self._closed = True
            if self._lock is not None:
                with suppress(OSError):
                    self._lock.release()
                self._lock = None
