"""Where local play logs the faults that it outlives. Standard error would show secrets, or none."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from spytui.rules.text import harmless
from spytui.storage.files import write_text
from spytui.version import __version__

_MOST_ENTRIES = 50
"""A fault may come back at every move, and the first ones are those that explain it."""


class _FaultLog(logging.Handler):
    """Unlike `FileHandler`, it makes its folder, and only once there is something to write."""

    def __init__(self, folder: Path) -> None:
        super().__init__(logging.WARNING)
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        self._path = folder / f"fault-{datetime.now():%Y%m%d-%H%M%S}.log"
        self._entries: list[str] = []
        self.has_errors = False
        self.whereabouts = ""

    def emit(self, record: logging.LogRecord) -> None:
        self.has_errors |= record.levelno >= logging.ERROR
        if len(self._entries) < _MOST_ENTRIES:
            self._entries.append(f"{self.format(record)}\n")
            try:
                write_text(self._path, f"spytui {__version__}\n{''.join(self._entries)}")
                self.whereabouts = f"the details are in {self._path}"
            except OSError as error:
                self.whereabouts = f"its log could not be written: {error.strerror}"


@contextmanager
def faults_logged_in(folder: Path) -> Iterator[None]:
    """It takes every logger's records, so also asyncio's, of a failed task or callback."""
    log = _FaultLog(folder)
    logging.getLogger().addHandler(log)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(log)
        if log.has_errors and sys.stderr:
            with suppress(OSError):  # after a hang-up there is no terminal to tell
                print(harmless(f"spytui: there was a fault; {log.whereabouts}"), file=sys.stderr)
