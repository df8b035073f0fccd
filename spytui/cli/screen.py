"""Handing over to the full-screen app."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

from spytui.cli.output import is_terminal
from spytui.rules.errors import BadInput
from spytui.storage.folders import Folders

if TYPE_CHECKING:
    from spytui.ui.openings import Menu, NewGame, OfferSalvage, Replay, Resume


def obstacle() -> str | None:
    """Why the app cannot be shown here, if it cannot."""
    for name, stream in (("input", sys.stdin), ("output", sys.stdout)):
        if not is_terminal(stream):
            return f"playing needs a terminal, and standard {name} is not one"
    if os.environ.get("TERM") == "dumb":
        return "playing needs a terminal that can draw, and TERM is 'dumb'"
    return None


def show(folders: Folders, opening: Menu | NewGame | Resume | OfferSalvage | Replay) -> int:
    if problem := obstacle():
        raise BadInput(problem)
    from spytui.ui.launch import run

    return run(folders, opening)


def open_menu() -> int:
    from spytui.ui.openings import Menu

    return show(Folders.locate(), Menu())
