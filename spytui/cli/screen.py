"""Handing over to the full-screen app, or to line mode."""

import gc
import os
import sys
from typing import TYPE_CHECKING

from spytui.cli.output import is_terminal
from spytui.games.catalog import CATALOG
from spytui.host.openings import Menu, Opening
from spytui.rules.errors import BadInput
from spytui.storage.folders import Folders

if TYPE_CHECKING:
    from spytui.host.contract import Host


def terminal_problem() -> str | None:
    """Why the app cannot be shown here, if it cannot."""
    for name, stream in (("input", sys.stdin), ("output", sys.stdout)):
        if not is_terminal(stream):
            return f"playing needs a terminal, and standard {name} is not one"
    if os.environ.get("TERM") == "dumb":
        return "playing needs a terminal that can draw, and TERM is 'dumb'"
    return None


def show(folders: Folders, opening: Opening) -> int:
    if problem := terminal_problem():
        raise BadInput(problem)
    # Modules last as long as the process, so searching them for garbage only slows the start.
    gc.disable()
    from spytui.ui.launch import run

    gc.freeze()
    gc.enable()
    return run(CATALOG, folders, opening, _go_on_in_lines)


async def _go_on_in_lines(host: "Host") -> int:
    from spytui.cli import lines

    return await lines.go_on(host)


def is_plain(asked: bool) -> bool:
    return asked or os.environ.get("TERM") == "dumb"


def check_playable(plain: bool) -> None:
    if not is_plain(plain) and (problem := terminal_problem()):
        raise BadInput(f"{problem}; add --plain to play in lines of text")


def play(folders: Folders, opening: Opening, plain: bool) -> int:
    check_playable(plain)
    if is_plain(plain):
        from spytui.cli import lines

        return lines.run(folders, opening)
    return show(folders, opening)


def open_menu(plain: bool = False) -> int:
    return play(Folders.locate(), Menu(), plain)
