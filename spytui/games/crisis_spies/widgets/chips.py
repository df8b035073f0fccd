"""Things shown in brief: a few words each, flowed into rows."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import width_of
from spytui.ui.game.board import BoardWidget
from spytui.wording.sections import Line, plain


class Chip(NamedTuple):
    target: Hashable
    words: Line
    tip: str = ""
    width: int = 0
    """Kept whatever the words, so that nothing moves as a preview changes them."""
    brief: Line = ""
    """In place of the words, when the rows are very full."""


def paint(table: BoardWidget[Any], area: Area, groups: Sequence[Sequence[Chip]]) -> int:
    """A row for each group, or with no room for that, as tight as need be. Returns the rows."""
    every = [[chip for group in groups for chip in group]]
    briefs = [[chip._replace(words=chip.brief or chip.words, width=0) for chip in every[0]]]
    layouts = [
        _rows(each, area.width, padding)
        for each, padding in ((groups, 2), (every, 2), (every, 1), (briefs, 1))
    ]
    rows = next((rows for rows in layouts if len(rows) <= area.height), layouts[-1])
    for y, row in enumerate(rows):
        x = 0
        for chip, width in row:
            place = area.part(x, y, width, 1)
            if table.mark(place, chip.target).cursor:
                place.highlight("amber")
                place.text(0, 0, f"▶{plain(chip.words)}", "paper strong")
            else:
                place.text(1, 0, chip.words)
            place.explain(chip.tip)
            x += width
    return len(rows)


def _rows(
    groups: Sequence[Sequence[Chip]], width: int, padding: int
) -> list[list[tuple[Chip, int]]]:
    rows: list[list[tuple[Chip, int]]] = []
    for group in groups:
        x = width
        for chip in group:
            wide = max(chip.width, width_of(chip.words)) + padding
            if x + wide > width:
                rows.append([])
                x = 0
            rows[-1].append((chip, wide))
            x += wide
    return rows
