"""Line mode's console on an SSH channel."""

import asyncio
import re
from collections.abc import Callable
from functools import partial
from time import monotonic
from types import SimpleNamespace
from typing import Any

from asyncssh.editor import SSHLineEditor

from spytui.plain.console import LONGEST_LINE, Console
from spytui.rules.text import harmless
from spytui.server.limits import TokenBucket
from spytui.terminal.sequences import Pasted, Splitter

_BYTES_A_KEY = 20
"""Lines come whole, so their bytes cost less than keys that each redraw a screen."""
_KEYS_A_LINE = 2
CHUNK_BYTES = 256
_EDITED_BYTES = 24
"""Fewer at a time, since each editing key redraws the line."""
_HISTORY_LINES = 20
_FOR_THE_EDITOR = re.compile(r"[^\x1b]|\x1b(?:[\[O][A-D]|\[[FH]|\[[134]~|OM)")
"""It would type out the rest of any other sequence, such as a terminal's report."""
_JOINERS = "\u200c\u200d"
_TRANSLATED = str.maketrans({"\x12": None, "\xa0": " ", "\u3000": " "})
"""Ctrl+R would redraw with escape sequences, and the editor refuses the other spaces."""


class RemoteConsole(Console):
    """`take` gives what has been typed, and `None` at its end. `jammed` tells of back-pressure."""

    def __init__(
        self,
        send: Callable[[str], None],
        take: Callable[[], bytes | None],
        blocked: Callable[[], bool],
        keys_per_second: int,
        pty_columns: int | None,
    ) -> None:
        super().__init__()
        self._send, self._take, self._blocked = send, take, blocked
        self._rate_limit = TokenBucket(keys_per_second * 2, seconds=2)
        self._unread = b""
        self._editor = self._make_editor(pty_columns) if pty_columns else None
        self._splitter, self._typed_at = Splitter(LONGEST_LINE), monotonic()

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
            size = _EDITED_BYTES if self._editor else CHUNK_BYTES
            silence = 0.0 if self._unread else monotonic() - self._typed_at
            typed, self._unread = unread[:size], unread[size:]
            keys = len(typed) / _BYTES_A_KEY
            if self._editor:
                text = self._keys_in(typed, silence).replace("\r\n", "\r").translate(_TRANSLATED)
                self._editor.process_input(text, None)
                keys += sum(not char.isprintable() and char not in "\r\n" for char in text)
            else:
                self.feed(typed)
            await self._throttle(keys)
            self.awake.set()

    async def read(self) -> str | None:
        """At a person's pace. A flood waits in the client's own buffers, and slows nobody else."""
        await self._throttle(0)
        line = await super().read()
        self._rate_limit.borrow(_KEYS_A_LINE * (line is not None))
        return line

    def _keys_in(self, typed: bytes, silence: float) -> str:
        self._typed_at = monotonic()
        return "".join(
            harmless(piece.text) if isinstance(piece, Pasted) else piece
            for piece in self._splitter.feed(typed, silence)
            if isinstance(piece, Pasted) or _FOR_THE_EDITOR.fullmatch(piece)
        )

    async def _throttle(self, keys: float) -> None:
        await self.attend(asyncio.sleep(self._rate_limit.borrow(keys)))

    def _make_editor(self, columns: int) -> SSHLineEditor:
        """A client with a pty sends raw keys, and leaves the echo to the server.

        On the channel, asyncssh's editor would take keys unpaced, and answer the game's output
        with escape sequences that a dumb terminal lacks. So it is fed from here.
        """
        ends: Any = SimpleNamespace(
            write=lambda echo: self._send(echo.replace("\r\n", "\n")),
            data_received=lambda line, _: self.feed(line.encode()),
            soft_eof_received=self.hang_up,
            break_received=lambda _: self.hang_up(),
        )
        editor = SSHLineEditor(ends, ends, True, _HISTORY_LINES, LONGEST_LINE + 1, "dumb", columns)
        for joiner in _JOINERS:  # which some scripts need, and the editor takes for controls
            editor.register_key(joiner, partial(_insert, joiner))
        return editor


def _insert(char: str, line: str, cursor: int) -> tuple[str, int] | bool:
    return len(line) <= LONGEST_LINE and (line[:cursor] + char + line[cursor:], cursor + 1)
