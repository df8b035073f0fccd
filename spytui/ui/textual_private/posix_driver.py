"""Textual's driver for a POSIX terminal, made to outlive bad input and a closed window."""

import os
import sys
from contextlib import suppress
from select import select
from typing import Any, TextIO

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from spytui.ui.textual_private.keyboard import Keyboard


class _Forgiving:
    """A failed write would end Textual's writing thread, and the app would wait for it for ever."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._stream.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()


class PosixDriver(LinuxDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        assert sys.__stdout__
        # Textual draws on standard error, which may have been sent to a file.
        self._file = _Forgiving(sys.__stdout__)  # type: ignore[assignment]

    def run_input_thread(self) -> None:
        keyboard = Keyboard()
        while not self.exit_event.is_set():
            if select([self.fileno], [], [], 0.1)[0]:
                if not (data := self._read()):
                    self._app.call_later(self._app.exit)
                    return
                for message in keyboard.feed(data):
                    self.process_message(message)
            for message in keyboard.tick():
                self.process_message(message)

    def _read(self) -> bytes:
        """Empty once the terminal has gone."""
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""
