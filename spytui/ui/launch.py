"""Running the app on this terminal, and leaving the terminal as it was found."""

import asyncio
import os
import signal
import sys
from contextlib import suppress

from spytui.rules.text import harmless
from spytui.storage.folders import Folders
from spytui.ui.app import LocalApp
from spytui.ui.drawing.ascii import can_draw_unicode
from spytui.ui.openings import Opening


def run(folders: Folders, opening: Opening) -> int:
    """Returns the exit code. A crash is raised once the terminal is restored."""
    app = LocalApp(folders, opening)
    app.can_draw_unicode = can_draw_unicode(sys.stdout.encoding, os.environ.get("TERM", ""))
    asyncio.run(_run_until_told_to_stop(app))
    if app.crash:
        raise app.crash
    if app.parting_words:
        with suppress(OSError):  # after a hang-up there is no terminal to tell
            print(harmless(app.parting_words), flush=True)
    return 0


async def _run_until_told_to_stop(app: LocalApp) -> None:
    if os.name == "posix":
        from spytui.ui.textual_private.posix_driver import PosixDriver

        app.driver_class = PosixDriver
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, app.exit)
    await app.run_async()
