"""A wording's sections and grids as painted lines."""

from collections.abc import Iterable

from spytui.ui.drawing.text import Line, joined, padded, width_of
from spytui.wording.sections import Grid, Section, plain

_WIDEST = 18


def grid_lines(grid: Grid) -> list[Line]:
    rows = [[plain(cell) for cell in row] for row in (grid.headings, *grid.rows)]
    widths = [min(max(map(width_of, column)), _WIDEST) for column in zip(*rows, strict=True)]
    return [joined(map(padded, row, widths)) for row in rows]


def section_lines(sections: Iterable[Section]) -> list[Line]:
    lines: list[Line] = []
    for title, body, grid, _ in sections:
        lines += [[(title, "accent bold")], *(grid_lines(grid) if grid else ())]
        lines += [*map(plain, body), ""]
    return lines
