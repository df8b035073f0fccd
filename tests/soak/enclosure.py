"""Where a monkey is kept: its files stay in one folder, and its seed decides what happens."""

import asyncio
import errno
import os
from collections import deque
from contextlib import ExitStack, chdir, contextmanager
from contextvars import ContextVar
from datetime import date, datetime, timedelta
from itertools import count
from unittest.mock import patch

from spytui.storage.files import write_new
from spytui.table.puzzle_table import PuzzleTable
from spytui.table.workers import Workers
from spytui.ui.game.playback import PACES
from tests.effort import search_effort

_PACES = {"slow": 10_000, "normal": 10_000, "fast": 0.001}
"""A move is either played out before the next event, or cut short by it."""
_A_KEY_WAITS = ContextVar("a key waits", default=False)


class Searches:
    """In place of the worker processes: a search runs when the monkey lets it."""

    def __init__(self):
        self._waiting = deque()

    async def run(self, call):
        if not _A_KEY_WAITS.get():
            self._waiting.append(turn := asyncio.get_running_loop().create_future())
            await turn
        return call()

    def allow_one(self):
        while self._waiting:
            if not (turn := self._waiting.popleft()).done():
                turn.set_result(None)
                return


async def _answer_at_once(table, move, was_shown, answer=PuzzleTable._answer):
    """A puzzle's verdict is part of the key that asks for it, so the monkey cannot hold it back."""
    token = _A_KEY_WAITS.set(True)
    try:
        await answer(table, move, was_shown)
    finally:
        _A_KEY_WAITS.reset(token)


@contextmanager
def enclosure(home, rng):
    def write_inside(path, data):
        if not path.resolve().is_relative_to(home.resolve()):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        write_new(path, data)

    searches, day = Searches(), date(2026, 1, 1) + timedelta(rng.randrange(1000))
    clock = ((datetime(2026, 1, 1) + timedelta(minutes=n)).isoformat() for n in count())
    with ExitStack() as stack:
        for change in (
            chdir(home),
            patch.dict(os.environ, HOME=str(home)),
            patch.dict(PACES, _PACES),
            search_effort(0.001),
            patch.object(Workers, "run", searches.run),
            patch.object(PuzzleTable, "_answer", _answer_at_once),
            patch("spytui.storage.saves.write_new", write_inside),
            patch("spytui.storage.slot.timestamp", clock.__next__),
            patch("spytui.match.record.fresh_seed", lambda: rng.randrange(10**18)),
            patch("spytui.table.daily.today", lambda: day),
        ):
            stack.enter_context(change)
        yield searches
