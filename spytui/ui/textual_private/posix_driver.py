"""Textual's driver for a POSIX terminal, made to outlive bad input and a closed window."""

import os
import signal
import sys
import termios
from contextlib import suppress
from select import select
from threading import Event
from typing import Any, TextIO

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from spytui.ui.input.keyboard import Keyboard

assert sys.platform != "win32"

_TEXTUALS_KITTY_MODE, _KITTY_MODE = "\x1b[>25u", "\x1b[>5u"
"""Ours leaves text as text, and adds the Latin letter under a key, for Ctrl+C on any layout."""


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


class _SelectableEvent(Event):
    """Setting it wakes a `select`, so that nothing has to poll for it."""

    def __init__(self) -> None:
        super().__init__()
        self._ear, self._bell = os.pipe()

    def fileno(self) -> int:
        return self._ear

    def set(self) -> None:
        super().set()
        os.write(self._bell, b"!")

    def clear(self) -> None:
        if self.is_set():
            os.read(self._ear, 1)
        super().clear()


class PosixDriver(LinuxDriver):
    exit_event: _SelectableEvent

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self.exit_event = _SelectableEvent()
        assert sys.__stdout__
        # Textual draws on standard error, which may have been sent to a file.
        self._file = _Forgiving(sys.__stdout__)  # type: ignore[assignment]
        # Textual would start afresh at any SIGCONT, and take raw mode for the mode to restore.
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
        self._loop.add_signal_handler(signal.SIGTSTP, self._suspend)

    def write(self, data: str) -> None:
        super().write(_KITTY_MODE if data == _TEXTUALS_KITTY_MODE else data)

    def _suspend(self) -> None:
        """Textual's SIGSTOP would miss a wrapping script, and with no shell be for ever."""
        if not (self._key_thread and self._key_thread.is_alive()):
            return
        self.suspend_application_mode()
        # The game is saved and the terminal restored, so these may now do as they usually do.
        usual = (signal.SIGTSTP, signal.SIGTERM, signal.SIGHUP)
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in usual}
        os.killpg(os.getpgrp(), signal.SIGTSTP)
        with suppress(termios.error):
            termios.tcdrain(self.fileno)  # after `bg`, this stops the process again until `fg`
        for number, handler in handlers.items():
            signal.signal(number, handler)
        self._must_signal_resume = True
        self.resume_application_mode()

    def run_input_thread(self) -> None:
        keyboard = Keyboard()
        while not self.exit_event.is_set():
            if self.fileno in select([self.fileno, self.exit_event], [], [], keyboard.patience)[0]:
                if not (data := self._read()):
                    self._app.call_later(self._app.exit)
                    return
                messages = keyboard.feed(data)
            else:
                messages = keyboard.tick()
            for message in messages:
                self.process_message(message)

    def _read(self) -> bytes:
        """Empty once the terminal has gone."""
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""
