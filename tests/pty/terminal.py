"""The real command in a real pseudo-terminal, read as a person's terminal would show it."""

import os
import select
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache

import psutil
import pyte
import pytest

termios = pytest.importorskip("termios", reason="needs a POSIX terminal")

ENTER, ESCAPE, DOWN, RIGHT, CTRL_C, CTRL_L = "\r", "\x1b", "\x1b[B", "\x1b[C", "\x03", "\x0c"
UP, TAB, SHIFT_TAB, CTRL_Z = "\x1b[A", "\t", "\x1b[Z", "\x1a"
PATIENCE = 40
_MODES = {"main screen": 1049, "clicks": 1000, "motion": 1003, "mouse": 1006, "paste": 2004}
_F5 = "\x1b[15~"
TELLS_WHEN_DRAWN = r"""
from spytui.ui.base_app import BaseApp
def tell(app, frames):
    if frames:
        app.screen.call_after_refresh(lambda: tell(app, frames - 1))
    else:
        app._driver.write("\x1b]2;drawn\a")
BaseApp.key_f5 = lambda app: tell(app, 5)
"""
_START = """
import fcntl, runpy, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
{prelude}
runpy.run_module("spytui", run_name="__main__")
"""


def has_ended(process):
    """An orphan may never be reaped, as in a container."""
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def _as_seen(cell):
    """A blank shows only its background, unless it is reversed or underlined."""
    if cell.data != " " or cell.reverse or cell.underscore:
        return cell
    return _blank(cell.bg)


@cache
def _blank(background):
    return pyte.screens.Char(" ", bg=background)


class Terminal:
    """`prelude` is Python to run in the process first. Every wait is for a condition."""

    def __init__(self, *words, size=(80, 24), prelude="", stderr=None, env=()):
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self._master, slave = os.openpty()
        termios.tcsetwinsize(slave, size[::-1])
        self._line_settings = termios.tcgetattr(slave)
        unset = ("COLUMNS", "LINES", "NO_COLOR", "COLORTERM", "PYTHONIOENCODING", "LC_ALL")
        kept = {name: value for name, value in os.environ.items() if name not in unset}
        self.process = subprocess.Popen(
            [sys.executable, "-c", _START.format(prelude=prelude), *words],
            stdin=slave,
            stdout=slave,
            stderr=stderr or slave,
            env=kept | {"TERM": "xterm-256color", "LC_CTYPE": "C.UTF-8"} | dict(env),
            start_new_session=True,
        )
        os.close(slave)

    @property
    def rows(self):
        return ["".join(cell.data for cell in row).rstrip() for row in self.cells]

    @property
    def cells(self):
        screen = self.screen
        rows = (screen.buffer[y] for y in range(screen.lines))
        return [[_as_seen(row[x]) for x in range(screen.columns)] for row in rows]

    @property
    def text(self):
        return "\n".join(self.rows)

    def send(self, *keys):
        os.write(self._master, b"".join(k if isinstance(k, bytes) else k.encode() for k in keys))

    def read(self, timeout=0.02):
        """Take in all that has been written. False once the process has let go of the terminal."""
        while select.select([self._master], [], [], timeout)[0]:
            try:
                data = os.read(self._master, 65536)
            except OSError:
                data = b""
            if not data:
                return False
            self.output += data
            self._stream.feed(data)
        return True

    def wait_until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        while True:
            alive = self.read()
            if found := condition():
                return found
            assert alive and time.monotonic() < deadline, f"waited for {what}:\n{self.text}"

    def wait_for(self, *texts):
        """Returns the first of these that is on the screen."""
        return self.wait_until(lambda: next((t for t in texts if t in self.text), None), texts)

    def drawn(self):
        """The cells, once every key has had its effect. It needs `TELLS_WHEN_DRAWN`."""
        self.screen.set_title("")
        self.send(_F5)
        self.wait_until(lambda: self.screen.title == "drawn", "the last frame")
        return self.cells

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        termios.tcsetwinsize(self._master, (lines, columns))

    def exit_code(self):
        self.wait_until(lambda: not self.read(), "the process to end")
        return self.process.wait(PATIENCE)

    def left_changed(self):
        """What the process did to the terminal and has not undone."""
        last = self.output.rfind
        changed = [n for n, m in _MODES.items() if last(b"[?%dh" % m) > last(b"[?%dl" % m)]
        if self.screen.cursor.hidden:
            changed.append("cursor")
        if termios.tcgetattr(self._master) != self._line_settings:
            changed.append("line settings")
        return changed

    def hang_up(self):
        """Close the window."""
        master, self._master = self._master, -1
        with suppress(OSError):
            os.close(master)

    def close(self):
        self.process.kill()
        self.hang_up()
        self.process.wait()
