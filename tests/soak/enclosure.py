"""Where a monkey is kept: its files stay in one folder, and its seed decides what happens."""

import asyncio
import errno
import os
from collections import deque
from contextlib import ExitStack, chdir, contextmanager
from datetime import date, datetime, timedelta
from itertools import count
from unittest.mock import patch

from spytui.storage.files import write_new
from spytui.table.workers import Workers
from spytui.ui.game.playback import PACES
from tests.effort import search_effort

_PACES = {"slow": 10_000, "normal": 10_000, "fast": 0.001}
"""A move is either played out before the next event, or cut short by it."""


class Searches:
    """In place of the worker processes: a search runs when the monkey lets it."""

    def __init__(self):
        self._waiting = deque()

    async def run(self, call):
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        await turn
        return call()

    def allow_one(self):
        while self._waiting:
            if not (turn := self._waiting.popleft()).done():
                turn.set_result(None)
                return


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
            patch("spytui.storage.saves.write_new", write_inside),
            patch("spytui.storage.slot.timestamp", clock.__next__),
            patch("spytui.match.record.fresh_seed", lambda: rng.randrange(10**18)),
            patch("spytui.table.daily.today", lambda: day),
        ):
            stack.enter_context(change)
        yield searches
