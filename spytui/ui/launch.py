"""Running the app on this terminal, and leaving the terminal as it was found."""

import asyncio
import os
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress

from spytui.host.contract import Host
from spytui.host.openings import Opening
from spytui.rules.text import harmless
from spytui.spec import Catalog
from spytui.storage.fault_log import faults_logged_in
from spytui.storage.folders import Folders
from spytui.terminal.capabilities import is_utf_8
from spytui.ui.drawing.ascii import spelt_in_ascii
from spytui.ui.local_app import LocalApp
from spytui.ui.signals import when_told_to_stop

LineMode = Callable[[Host], Awaitable[int]]
"""Plays on at the host's table, and returns the exit code."""


def run(catalog: Catalog, folders: Folders, opening: Opening, line_mode: LineMode) -> int:
    """Returns the exit code. A crash is raised once the terminal is restored."""
    _drop_misread_variables()
    app = LocalApp(catalog, folders, opening)
    # A Windows console sets no TERM, and has every colour.
    app.suit_terminal(
        os.environ.get("TERM", "xterm-direct" * (os.name == "nt")),
        os.environ,
        is_utf_8(sys.stdout.encoding),
    )
    with faults_logged_in(folders.logs):
        code = asyncio.run(_run_until_told_to_stop(app, line_mode))
    if app.crash:
        raise app.crash
    if words := harmless(app.exit_message):
        with suppress(OSError):  # after a hang-up there is no terminal to tell
            print(spelt_in_ascii(words) if app.in_ascii else words, flush=True)
    return code


def _drop_misread_variables() -> None:
    """Textual prefers an exported size to the window's own, and obeys an empty `NO_COLOR`."""
    for name in ("COLUMNS", "LINES"):
        os.environ.pop(name, None)
    if os.environ.get("NO_COLOR") == "":
        del os.environ["NO_COLOR"]


async def _run_until_told_to_stop(app: LocalApp, line_mode: LineMode) -> int:
    if sys.platform != "win32":
        from spytui.ui.textual_private.posix_driver import PosixDriver

        app.driver_class = PosixDriver
    when_told_to_stop(app.exit)
    await app.run_async()
    if app.crash or not app.wants_line_mode:
        return 0
    if sys.platform != "win32":  # Ctrl+Z is the shell's again
        asyncio.get_running_loop().remove_signal_handler(signal.SIGTSTP)
    with closing(app.host):
        return await line_mode(app.host)
