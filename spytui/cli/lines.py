"""Line mode on this process's own standard input and output."""

import asyncio
import errno
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from io import BufferedReader
from select import select
from threading import Thread
from typing import cast

from spytui.cli import output
from spytui.games.catalog import CATALOG
from spytui.host import openings
from spytui.host.contract import Host
from spytui.host.local import LocalHost
from spytui.host.openings import Opening
from spytui.plain.console import Console
from spytui.plain.menu import LineMenu
from spytui.storage.fault_log import faults_logged_in
from spytui.storage.folders import Folders

_CHUNK_BYTES = 4096
_RETRY_SECONDS = 0.05


class StandardConsole(Console):
    def __init__(self) -> None:
        super().__init__(getattr(sys.stdin, "encoding", None) or "utf-8")
        self._loop = asyncio.get_running_loop()
        self._reading = False

    def write(self, text: str) -> None:
        try:
            output.say_as_is(text)
            output.flush()
        except output.Unwritable as problem:
            if getattr(problem.__cause__, "errno", None) != errno.EIO:
                raise
            output.silence()  # the terminal has gone
            self.hang_up()

    async def fetch(self) -> None:
        if not self._reading:
            self._reading = True
            # A daemon, and beneath Python's buffers, so that no read delays the exit.
            Thread(target=self._read, daemon=True).start()

    def interrupt(self, *_signal: object) -> None:
        if os.name == "posix" and sys.stdout and not select([], [sys.stdout], [], 0)[1]:
            output.silence()  # or a pipe that nobody reads would hold the process for ever
        self._loop.call_soon_threadsafe(self.hang_up)

    async def read(self) -> str | None:
        await asyncio.sleep(0)  # or a flood of wrong answers would keep a signal waiting
        return await super().read()

    def _read(self) -> None:
        data = _some_input()
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._receive, data)

    def _receive(self, data: bytes) -> None:
        self._reading = False
        if data:
            self.feed(data)
        else:
            self.end()


def run(folders: Folders, opening: Opening) -> int:
    async def play() -> bool:
        console = StandardConsole()
        with _stopped_by_signals(console):
            return await play_from(opening, folders, console)

    with faults_logged_in(folders.logs):
        return output.OK if asyncio.run(play()) else output.CRASHED


async def go_on(host: Host) -> int:
    """From where the screens were left."""
    console = StandardConsole()
    with _stopped_by_signals(console):
        return output.OK if await LineMenu(host, console).run() else output.CRASHED


async def play_from(opening: Opening, folders: Folders, console: Console) -> bool:
    with closing(LocalHost(CATALOG, folders)) as host:
        menu = LineMenu(host, console)
        match opening:
            case openings.NewGame(record):
                return await menu.run(partial(host.start_record, record))
            case openings.Resume(slot, record):
                return await menu.run(partial(host.open_slot, slot, record))
            case openings.OfferSalvage(path, problem):
                return await menu.run(partial(menu.offer_salvage, path, problem))
            case openings.Learn(spec):
                return await menu.run(partial(menu.study.learn, spec))
            case openings.Solve(game):
                return await menu.run(partial(menu.study.solve, game))
            case openings.Replay(records, seat):
                return await menu.run(partial(menu.study.replay, records, seat))
        return await menu.run()


def _some_input() -> bytes:
    """Empty at its end, or if it cannot be read."""
    if not sys.stdin:
        return b""
    try:
        # Not `os.read`, which gives a Windows console's code page and not the stream's encoding.
        raw = cast(BufferedReader, sys.stdin.buffer).raw
        while (data := raw.read(_CHUNK_BYTES)) is None:  # someone has made it non-blocking
            time.sleep(_RETRY_SECONDS)
    except (OSError, ValueError):
        return b""
    return data


@contextmanager
def _stopped_by_signals(console: StandardConsole) -> Iterator[None]:
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    # nohup ignores a hang-up, and it stays ignored.
    numbers = [n for n in numbers if n.name != "SIGHUP" or signal.getsignal(n) != signal.SIG_IGN]
    before = {number: signal.signal(number, console.interrupt) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
