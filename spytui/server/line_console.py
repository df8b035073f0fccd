"""Line mode's console on an SSH channel."""

import asyncio
from collections.abc import Callable

from spytui.plain.console import LONGEST_LINE, Console
from spytui.server.limits import TokenBucket

_CTRL_C, _CTRL_D, _CTRL_U = 3, 4, 21
_RETURNS, _ERASERS = b"\r\n", b"\b\x7f"
_BYTES_A_KEY = 20
"""Lines come whole, so their bytes cost less than keys that each redraw a screen."""
_KEYS_A_LINE = 2
CHUNK_BYTES = 256


class RemoteConsole(Console):
    """`take` gives what has been typed, and `None` at its end. `jammed` tells of back-pressure."""

    def __init__(
        self,
        send: Callable[[str], None],
        take: Callable[[], bytes | None],
        blocked: Callable[[], bool],
        keys_per_second: int,
        pty: bool,
    ) -> None:
        super().__init__()
        self._send, self._take, self._blocked, self._pty = send, take, blocked, pty
        self._rate_limit = TokenBucket(keys_per_second * 2, seconds=2)
        self._unread = b""
        self._editing = bytearray()
        self._last_key = 0

    @property
    def is_blocked(self) -> bool:
        return self._blocked()

    @property
    def has_more(self) -> bool:
        return super().has_more or bool(self._unread)

    def write(self, text: str) -> None:
        self._send(text)

    async def fetch(self) -> None:
        """A chunk at a time, so that a first line never pays for the flood behind it."""
        unread = self._unread or self._take()
        if unread is None:
            self.end()
        elif unread:
            typed, self._unread = unread[:CHUNK_BYTES], unread[CHUNK_BYTES:]
            self._edit(typed) if self._pty else self.feed(typed)
            await self._throttle(len(typed) / _BYTES_A_KEY)
            self.awake.set()

    async def read(self) -> str | None:
        """At a person's pace. A flood waits in the client's own buffers, and slows nobody else."""
        await self._throttle(0)
        line = await super().read()
        self._rate_limit.borrow(_KEYS_A_LINE * (line is not None))
        return line

    async def _throttle(self, keys: float) -> None:
        await self.attend(asyncio.sleep(self._rate_limit.borrow(keys)))

    def _edit(self, typed: bytes) -> None:
        """A client with a pty sends raw keys, and leaves the echo to the server."""
        echo = bytearray()
        for key in typed:
            if key == _CTRL_C or (key == _CTRL_D and not self._editing):
                self.hang_up()
            elif key in _RETURNS:
                if bytes((self._last_key, key)) != _RETURNS:
                    self.feed(bytes(self._editing) + b"\n")
                    self._editing.clear()
                    echo += b"\n"
            elif key == _CTRL_U:
                self._editing.clear()
                echo += b"\n"
            elif key in _ERASERS:
                echo += b"\b \b" * bool(self._editing)
                self._editing[:] = self._editing.decode(errors="replace")[:-1].encode()
            elif key >= ord(" ") and len(self._editing) <= 4 * LONGEST_LINE:
                self._editing.append(key)
                echo.append(key)
            self._last_key = key
        shown = echo.decode(errors="ignore")
        self._send("".join(char for char in shown if char.isprintable() or char in "\b\n"))
