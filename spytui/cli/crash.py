"""What a fault of our own looks like from the command line: one line, and a log."""

import traceback
from datetime import datetime

from spytui.cli.output import CRASHED, complain
from spytui.storage.files import write_text
from spytui.storage.folders import Folders
from spytui.version import __version__


def report(error: Exception) -> int:
    message = f"stopped by an unexpected {type(error).__name__}"
    try:
        log = Folders.locate().logs / f"crash-{datetime.now():%Y%m%d-%H%M%S}.log"
        write_text(log, f"spytui {__version__}\n{''.join(traceback.format_exception(error))}")
        complain(f"{message}; the details are in {log}")
    except OSError:
        complain(f"{message}: {error}")
    return CRASHED
