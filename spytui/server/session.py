"""One SSH channel: an app on the client's terminal, line mode, or a command that prints."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from enum import Enum, auto

import asyncssh

from spytui.rules.errors import BadInput
from spytui.rules.text import harmless
from spytui.server.app import ServerApp
from spytui.server.commands import run_command
from spytui.server.host import ServerHost
from spytui.server.limits import TokenBucket
from spytui.server.line_console import RemoteConsole
from spytui.server.line_menu import ServerLineMenu
from spytui.server.presence import Login
from spytui.server.state import ServerState
from spytui.server.terminal import bounded_environment
from spytui.terminal.capabilities import colour_depth, draws_unicode
from spytui.ui.drawing.ascii import spelt_in_ascii
from spytui.ui.input.remote import RemoteTerminal

_BAD_INPUT, _CRASHED = 2, 70
_LONGEST_COMMAND = 500
_INPUT_HELD = 8192
_OUTPUT_HELD = 65536
START_DELAY = 0.01
"""Seconds between two sessions' starts, in which everyone else is served."""
_log = logging.getLogger(__name__)


class Backpressure(Enum):
    """Where output backs up when a client stops reading."""

    CHANNEL = auto()
    SOCKET = auto()


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(self, state: ServerState, login: Login, ended: Callable[[Session], None]) -> None:
        self._state, self._login, self._ended = state, login, ended
        self._host = ServerHost(state, login)
        self._term: str | None = None
        self._words: list[str] = []
        self._terminal = RemoteTerminal(self._send, state.limits.paste_length)
        self._console: RemoteConsole | None = None
        self._task: asyncio.Task[None] | None = None
        self._end_message: str | None = None
        self._backpressure: set[Backpressure] = set()
        self._closed = False
        self._typed = bytearray()
        self._wake = asyncio.Event()

    # What the client asks for

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel, self._environment = chan, bounded_environment(chan)
        chan.set_write_buffer_limits(_OUTPUT_HELD)

    def pty_requested(self, term_type: str, term_size: tuple[int, ...], term_modes: object) -> bool:
        self._term = term_type.lower()
        self.terminal_size_changed(*term_size)
        return True

    def terminal_size_changed(self, width: int, height: int, *_pixels: int) -> None:
        limits = self._state.limits
        self._terminal.size = (min(width or 80, limits.columns), min(height or 24, limits.rows))
        self._wake.set()

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Only ever split into words: there is no shell."""
        self._words = [word.strip("'\"") for word in command[:_LONGEST_COMMAND].split()]
        return True

    def session_started(self) -> None:
        if not self._task:
            self._task = asyncio.create_task(self._serve(), context=Context())

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._typed += data
        self._wake.set()
        if len(self._typed) > _INPUT_HELD:
            self._channel.pause_reading()

    def eof_received(self) -> bool:
        self._terminal.at_end = True
        self._wake.set()
        return True

    def pause_writing(self) -> None:
        self.pause_output(Backpressure.CHANNEL)

    def resume_writing(self) -> None:
        self.resume_output(Backpressure.CHANNEL)

    def pause_output(self, where: Backpressure) -> None:
        self._backpressure.add(where)
        self._terminal.blocked = True

    def resume_output(self, where: Backpressure) -> None:
        self._backpressure.discard(where)
        if not self._backpressure:
            self._terminal.unblock()
            self._wake.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self._closed = True
        self.end("")
        if not self._task or self._task.done():
            self._ended(self)

    def end(self, words: str) -> None:
        self._end_message = self._end_message or words
        self._terminal.leave()
        if self._console:
            self._console.hang_up()

    # What it gets

    async def _serve(self) -> None:
        code = 0
        try:
            if not self._words or (self._words[0] == "join" and len(self._words) > 1):
                await self._play(" ".join(self._words[1:]))
            else:
                code = await self._print()
        except BadInput as refusal:
            code = _BAD_INPUT
            self._say(f"spytui: {harmless(str(refusal))}\n", error=True)
        except Exception:
            code = _CRASHED
            _log.exception("The session of %r failed", self._login.user.name)
            self._say("spytui: something went wrong here. Your games are saved.\n", error=True)
        finally:
            self._channel.exit(code)
            if self._closed:  # else it still counts: its output may be waiting to be read
                self._ended(self)

    async def _print(self) -> int:
        styled = bool(self._term and colour_depth(self._term, self._environment))
        width = max(30, min(self._terminal.size[0] - 2, 98))
        async with self._state.start_lock:
            await asyncio.sleep(START_DELAY)
        output = await run_command(self._state, self._login, self._words, width, styled)
        self._say(output.text)
        return output.exit_code

    async def _play(self, code: str) -> None:
        if self._term in (None, "dumb"):
            await self._play_in_lines(code)
            return
        table = await self._state.redeem(self._login, code) if code else None
        async with self._state.start_lock:
            await asyncio.sleep(START_DELAY)
            if self._end_message is not None:
                return
            app = ServerApp(self._host, self._terminal, table)
            app.suit_terminal(self._term or "", self._environment)
            running = asyncio.create_task(app.run_async())
            await asyncio.wait([running], timeout=START_DELAY)

        async def forward_input() -> None:
            try:
                await self._forward_input()
            except Exception as error:  # or the screen would stay up, and take no key
                app.crash = app.crash or error
                self._terminal.leave()

        typing = asyncio.create_task(forward_input())
        try:
            try:
                await running
            finally:
                typing.cancel()
                app.unsubscribe()
                self._terminal.detach()
                self._state.lobby.meter.note_departure()
            if app.wants_line_mode and not app.crash and await self._play_in_lines(""):
                return
        finally:
            message = await self._host.leave()
        if app.crash:
            raise app.crash
        self._say("".join(f"{line}\n" for line in (self._end_message, message) if line))

    async def _play_in_lines(self, code: str) -> bool:
        """False if the session was ended first."""
        async with self._state.start_lock:
            await asyncio.sleep(START_DELAY)
            if self._end_message is not None:
                return False
            pace = self._state.limits.keys_per_second
            columns = None if self._term is None else max(20, self._terminal.size[0])
            console = RemoteConsole(
                self._say, self._take_typed, lambda: bool(self._backpressure), pace, columns
            )
        self._console, self._wake = console, console.awake
        await ServerLineMenu(self._host, console).run_with_code(code, self._term is None)
        console.say(*filter(None, [self._end_message]))
        return True

    def _take_typed(self) -> bytes | None:
        typed = bytes(self._typed)
        self._typed.clear()
        if not typed and self._terminal.at_end:
            return None
        self._channel.resume_reading()
        return typed

    async def _forward_input(self) -> None:
        """At a person's pace. A flood waits in the client's own buffers, and slows nobody else."""
        per_second = self._state.limits.keys_per_second
        pace = TokenBucket(per_second * 2, seconds=2)
        await self._terminal.attached.wait()
        while True:
            self._wake.clear()
            cost = self._terminal.pass_on(self._typed)
            if not self._typed:
                self._channel.resume_reading()
            if wait := pace.borrow(cost):
                await asyncio.sleep(wait)
            elif self._typed:
                await asyncio.sleep(0)
            elif self._terminal.at_end:
                self._terminal.leave()
                return
            else:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._terminal.patience):
                        await self._wake.wait()

    def _send(self, text: str) -> None:
        with suppress(BrokenPipeError):
            self._channel.write(text.encode())

    def _say(self, text: str, error: bool = False) -> None:
        if not draws_unicode(self._term or "", self._environment):
            text = spelt_in_ascii(text)
        if self._term is not None:
            self._send(text.replace("\n", "\r\n"))
        elif error:
            with suppress(BrokenPipeError):
                self._channel.write_stderr(text.encode())
        else:
            self._send(text)
