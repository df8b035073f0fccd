"""Lines out and lines in, whatever carries them."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Coroutine
from typing import TypeVar

from spytui.plain.speech import spoken
from spytui.rules.text import harmless
from spytui.terminal.sequences import without_sequences

T = TypeVar("T")

LONGEST_LINE = 1200
"""In characters. It leaves room for the longest chat line that a server can allow."""
_BYTES_KEPT = 4 * (LONGEST_LINE + 1)
"""Enough of a line, in any encoding, to tell that it is too long."""


class Left(Exception):
    """The player has quit, the input has ended, or the line has dropped."""


class Console(ABC):
    """Nothing is cancelled from outside: a hang-up raises `Left` at the next wait."""

    def __init__(self, encoding: str = "utf-8") -> None:
        self.awake = asyncio.Event()
        """Set whenever there may be something new to look at."""
        self.lines_read = 0
        self._encoding = encoding
        self._lines: deque[bytes] = deque()
        self._unfinished = b""
        self._after_return = self._ended = self._news = self._gone = False

    @abstractmethod
    def write(self, text: str) -> None:
        """Whole lines, already harmless."""

    @abstractmethod
    async def fetch(self) -> None:
        """Have `feed` or `end` called, now or when there is input. No line is waiting."""

    @property
    def is_blocked(self) -> bool:
        """The reader is behind, so that nothing more should be said for now."""
        return False

    @property
    def has_more(self) -> bool:
        """Further input, or the end of it, has already arrived."""
        return bool(self._lines) or self._ended

    def say(self, *lines: str) -> None:
        if lines:
            self.write("".join(f"{spoken(line)}\n" for line in lines))

    def quote(self, line: str) -> None:
        """Someone's own words, which keep their signs."""
        self.write(f"{harmless(line)}\n")

    def feed(self, data: bytes) -> None:
        fresh = data.removeprefix(b"\n") if self._after_return else data
        self._after_return = data.endswith(b"\r")
        *whole, rest = re.split(rb"\r\n|\r|\n", self._unfinished + fresh)
        self._lines += (line[:_BYTES_KEPT] for line in whole)
        self._unfinished = rest[:_BYTES_KEPT]
        self.awake.set()

    def end(self) -> None:
        """A last line counts even without its newline."""
        if self._unfinished:
            self.feed(b"\n")
        self._ended = True
        self.awake.set()

    def wake(self) -> None:
        """Something has changed at the table."""
        self._news = True
        self.awake.set()

    def hang_up(self) -> None:
        self._gone = True
        self.awake.set()

    async def read(self) -> str | None:
        """The next line, or `None` if there is news to tell first."""
        while not await self._has_news():
            if self._lines:
                self.lines_read += 1
                return self._typed_in(self._lines.popleft())
            if self._ended:
                raise Left
            await self.fetch()
            await self.awake.wait()
        return None

    async def idle(self) -> None:
        """Wait for news, and leave the input where it is."""
        while not await self._has_news():
            await self.awake.wait()

    async def attend(self, work: Coroutine[None, None, T]) -> T:
        """Wait for slow work, which a hang-up cancels."""
        task = asyncio.create_task(work)
        task.add_done_callback(lambda _: self.awake.set())
        try:
            while not task.done():
                self._check_line()
                await self.awake.wait()
            return task.result()
        finally:
            task.cancel()

    def _typed_in(self, line: bytes) -> str:
        """A line that was cut short stays too long, so that no part of it is obeyed."""
        if len(line) == _BYTES_KEPT:
            return line.decode(self._encoding, "replace")
        return without_sequences(line, self._encoding)

    async def _has_news(self) -> bool:
        self._check_line()
        while self.is_blocked:
            await self.awake.wait()
            self._check_line()
        news, self._news = self._news, False
        return news

    def _check_line(self) -> None:
        self.awake.clear()
        if self._gone:
            raise Left
