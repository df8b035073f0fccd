"""Printing a rule. It needs no click; `rules_command.py` has the flags."""

import os
import shlex
import signal
import sys

from spytui.cli import output
from spytui.games.catalog import CATALOG
from spytui.reference.answers import answer
from spytui.reference.layout import as_text
from spytui.reference.question import read_question
from spytui.terminal.capabilities import colour_depth

_PIPED_WIDTH = 78
_WIDTHS = range(30, 99)


def topics(words: list[str]) -> dict[str, str]:
    """Titles by id, in the books that these words ask about."""
    return {
        entry.id: entry.title
        for book in read_question(CATALOG, words).books
        for entry in book.entries
    }


def look_up(words: list[str], whole_book: bool = False) -> int:
    if not output.is_terminal(sys.stdout):
        found = answer(CATALOG, words, whole_book, _PIPED_WIDTH)
        output.say_as_is(as_text(found.rows, styled=False))
    else:
        columns, lines = os.get_terminal_size()
        width = max(_WIDTHS[0], min((columns or 80) - 2, _WIDTHS[-1]))
        found = answer(CATALOG, words, whole_book, width)
        term = os.environ.get("TERM", "")
        text = as_text(found.rows, styled=bool(colour_depth(term, os.environ)))
        if term == "dumb" or len(found.rows) < (lines or 24) or not _page(text):
            output.say_as_is(text)
    return output.OK if found.found else output.NOTHING_FOUND


def _page(text: str) -> bool:
    """False if there is no pager to show it."""
    if not output.is_terminal(sys.stdin):
        return False
    import subprocess  # slow to load, and most answers need no pager

    try:
        command = shlex.split(os.environ.get("PAGER", "less"), posix=os.name == "posix")
        if not command:
            return False
        environment = {"LESS": "FRX", **os.environ}
        if os.path.basename(command[0]) == "less":
            command.append("-R")
        pager = subprocess.Popen(command, stdin=subprocess.PIPE, env=environment)
    except (OSError, ValueError):
        return False
    # Ctrl+C is the pager's to handle, or it would be left holding the terminal.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    pager.communicate(text.encode(sys.stdout.encoding, sys.stdout.errors or "replace"))
    signal.signal(signal.SIGINT, handler)
    return True
