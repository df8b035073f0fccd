"""What just happened, whose turn it is and what to do, in words."""

from collections.abc import Iterable, Sequence
from typing import Any

from spytui.ui.display import Advice, Look, Told
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, wrap
from spytui.ui.keys import LOG

_ROOMY = 10
"""From this height a choice always has two rows, so that the news stays put as the cursor moves."""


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
    rows: Sequence[Line] = (*question, *wrap(detail, area.width, 2))
    if area.height >= _ROOMY and len(rows) == len(question) + 1:
        rows = (*rows, "")
    if look.guide:
        guide = wrap([("» ", "good bold"), (look.guide, "good")], area.width, 2)
        layouts = ([*guide, *rows], [*guide, *(rows[len(question) :] if look.notice else question)])
        rows = next((layout for layout in layouts if len(layout) <= area.height), layouts[-1])
    elif look.advice and not look.notice:
        rows = _with_advice(area, look.advice, question, rows)
    if len(rows) >= area.height:  # only the longest of names can do this
        rows = rows[: area.height]
    top = area.height - len(rows)
    news(area.part(2, 0, height=top), look.news, more=f"{area.canvas.keymap.sign(LOG)}: more")
    for y, row in enumerate(rows, top):
        area.put(0, y, row)


def _with_advice(
    area: Area, advice: Sequence[Advice], question: Sequence[Line], usual: Sequence[Line]
) -> Sequence[Line]:
    """As much of the advice and the usual rows as fits, the current advice first of all."""

    def rows(entries: Iterable[Advice], every_why: bool = False) -> list[Line]:
        lines: list[Line] = []
        for label, what, chance, why, current in entries:
            badge = (label, "good bold reverse" if current else "good bold")
            lines.append([badge, (f" {what}", "bold" if current else ""), (f" · {chance}", "good")])
            if current or every_why:
                lines.append([("  ", ""), (why, "" if current else "dim")])
        return [row for line in lines for row in wrap(line, area.width, 2)]

    alone = rows(each for each in advice if each.current)
    layouts = (
        [*rows(advice, every_why=True), *usual],
        [*rows(advice), *usual],
        [*rows(advice), *question],
        [*alone, *usual],
        [*alone, *question],
    )
    return next((layout for layout in layouts if len(layout) <= area.height), alone)


def news(area: Area, told: Sequence[Told], more: str = "") -> None:
    """As many of the latest lines as fit, those since your last move standing out."""
    rows: list[Line] = []
    kept = _thinned(told, area)
    missed = len(kept) < len(told)
    for entry in reversed(kept):
        wrapped = wrap([(entry.text, "" if entry.fresh else "dim")], area.width)
        if len(rows) + len(wrapped) > area.height:
            missed = entry.fresh
            rows = rows or list(wrapped[: area.height])
            break
        rows[:0] = wrapped
    top = area.height - len(rows)
    ends = [area.put(0, y, row) for y, row in enumerate(rows, top)]
    roomy = [y for y, end in enumerate(ends) if end + len(more) + 2 <= area.width]
    if missed and more and ends and (top or roomy):
        area.right(top - 1 if top else roomy[0], more, "accent")


def _thinned(told: Sequence[Told], area: Area) -> Sequence[Told]:
    """All of it, or only the fresh lines, less the spare ones that there is no room for."""
    fresh = [entry for entry in told if entry.fresh]
    spare = sorted((each for each in fresh if each.spare), key=lambda each: -each.spare)
    rows = sum(len(wrap(each.text, area.width)) for each in fresh) if spare else 0
    for entry in spare:
        if rows <= area.height:
            break
        fresh.remove(entry)
        rows -= len(wrap(entry.text, area.width))
        told = fresh
    return told
