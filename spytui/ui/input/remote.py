"""A terminal at the far end of a connection, for one of many apps in a process."""

import asyncio
from collections.abc import Callable
from typing import Any

from textual import events
from textual.app import App
from textual.message import Message

from spytui.rules.text import harmless
from spytui.ui.input.keyboard import Keyboard
from spytui.ui.textual_private.remote_driver import RemoteDriver, drive_remotely

# The title is pushed and popped; then the other screen, no cursor, no wrap, the mouse and pastes.
_BEGIN = "\x1b[22;0t\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h"
_END = "\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h\x1b[23;0t"
CHUNK_BYTES = 24
"""Bytes read at a time, which bounds how long one session can hold up the others."""
_RESIZE_COST = 10
_MOTION_COST = 0.2


class RemoteTerminal:
    """The connection's side of an app. Anything may call it, since it only posts messages."""

    def __init__(self, send: Callable[[str], None], paste_length: int) -> None:
        self.size = (80, 24)
        self.blocked = False
        """The client has stopped reading, so frames are dropped until it starts again."""
        self.at_end = False
        self.attached = asyncio.Event()
        self._send = send
        self._keyboard = Keyboard(paste_length)
        self._driver: RemoteDriver | None = None
        self._told_size = self.size
        self._leaving = self._queued = False
        self._title = "spytui"

    def connect(self, app: App[Any]) -> None:
        """Call before the app runs."""
        drive_remotely(app, self)

    def detach(self) -> None:
        self._driver = None

    @property
    def patience(self) -> float | None:
        """How long to wait for more input before calling `pass_on` anyway."""
        return self._keyboard.patience

    def pass_on(self, typed: bytearray) -> float:
        """Take a little from the front of what was typed. Returns its cost, in keys."""
        cost = 0.0
        if self.size != self._told_size:
            self.tell_size()
            cost += _RESIZE_COST
        length = self._keyboard.paste_within(typed) or CHUNK_BYTES
        chunk = bytes(typed[:length])
        del typed[:length]
        messages = self._keyboard.feed(chunk, self._queued) if chunk else self._keyboard.tick()
        self._queued = bool(typed)
        for message in messages:
            # A size reported in band is ignored: the only way to a size is the clamped one.
            if isinstance(message, events.Key | events.MouseEvent | events.Paste):
                cost += _MOTION_COST if isinstance(message, events.MouseMove) else 1
                self._post(message)
        return max(cost, _MOTION_COST * bool(chunk))

    def tell_size(self) -> None:
        self._told_size = self.size
        if self._driver:
            self._driver.resize(self.size)

    def unblock(self) -> None:
        self.blocked = False
        self.set_title(self._title)
        self._post(events.Key("ctrl+l", None))

    def leave(self) -> None:
        self._leaving = True
        self._post(events.Key("ctrl+c", None))

    def write(self, text: str) -> None:
        if not self.blocked:
            self._send(text)

    def set_title(self, title: str) -> None:
        self._title = title
        self.write(f"\x1b]0;{harmless(title)}\a")

    def begin(self, driver: RemoteDriver) -> None:
        self._driver = driver
        self._send(_BEGIN)
        self.tell_size()
        self.attached.set()
        if self._leaving:
            self.leave()

    def end(self) -> None:
        self._send(_END)

    def _post(self, message: Message) -> None:
        if self._driver:
            self._driver.process_message(message)
