"""What just happened, whose turn it is and what to do, in words."""

from collections.abc import Sequence
from typing import Any

from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, wrap
from spytui.ui.games.contract import Look, Told


def talk(area: Area, look: Look[Any]) -> None:
    """The latest news above, then the question, then a line on the choice under the cursor.

    Every game's screen has one. Give it at least four rows at full width, or more if narrow.
    """
    question = wrap(
        [("▶ " if look.asking else "  ", "accent bold"), (look.question, "bold")], area.width, 2
    )
    if look.notice:
        detail: Line = [("✗ ", "bad bold"), (look.notice, "bad")]
    else:
        detail = [("  ", ""), (look.detail, "dim")]
    rows = (*question, *wrap(detail, area.width, 2))
    if len(rows) >= area.height:  # only the longest of names can do this
        rows = rows[: area.height]
    top = area.height - len(rows)
    news(area.part(2, 0, height=top), look.news, more="l: more")
    for y, row in enumerate(rows, top):
        area.put(0, y, row)


def news(area: Area, told: Sequence[Told], more: str = "") -> None:
    """As many of the latest lines as fit, those since your last move standing out."""
    rows: list[Line] = []
    missed = False
    for entry in reversed(told):
        wrapped = wrap([(entry.text, "" if entry.fresh else "dim")], area.width)
        if len(rows) + len(wrapped) > area.height:
            missed = entry.fresh
            rows = rows or list(wrapped[: area.height])
            break
        rows[:0] = wrapped
    top = area.height - len(rows)
    ends = [area.put(0, y, row) for y, row in enumerate(rows, top)]
    if missed and more and ends and (top or ends[0] + len(more) + 2 <= area.width):
        area.right(max(top - 1, 0), more, "accent")
