"""Notes and endings, laid out by Rich."""

from collections.abc import Callable, Iterator, Sequence

from rich.console import Group, RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text

from spytui.rules.seats import Seat
from spytui.ui.drawing.colours import Palette
from spytui.ui.drawing.pieces import Side
from spytui.ui.drawing.text import read_tone, width_of
from spytui.wording.sections import Grid, Line, Section, plain, spans

_NARROWEST = 36
"""The notes, beside a table."""


def rich_text(line: Line, palette: Palette, tone: str = "") -> Text:
    return Text.assemble(*((text, _style(own or tone, palette)) for text, own in spans(line)))


def _style(tone: str, palette: Palette) -> Style:
    colour, bold = read_tone(tone)
    return Style(color=palette.hex(colour) if colour else None, bold=bold or None)


def rich_table(grid: Grid, palette: Palette, width: int = _NARROWEST) -> Table:
    """Columns of figures are set to the right, and all are as far apart as `width` allows."""
    needs = sum(
        max(map(width_of, column)) for column in zip(grid.headings, *grid.rows, strict=True)
    )
    gap = 2 if needs + 2 * (len(grid.headings) - 1) <= width else 1
    table = Table(
        box=None, padding=(0, gap), pad_edge=False, collapse_padding=True, header_style=""
    )
    for column, heading in enumerate(grid.headings):
        cells = [plain(row[column]) for row in grid.rows]
        figures = column and all(not cell or cell[0] in "+−$0123456789" for cell in cells)
        header = rich_text(heading, palette, "dim")
        table.add_column(header, justify="right" if figures else "left", overflow="fold")
    for row in grid.rows:
        table.add_row(*(rich_text(cell, palette) for cell in row))
    return table


def rich_sections(
    sections: Sequence[Section], side_of: Callable[[Seat], Side], palette: Palette
) -> Group:
    def parts() -> Iterator[RenderableType]:
        for place, section in enumerate(sections):
            if place:
                yield Text()
            if section.seats:
                side = side_of(section.seats[0])
                yield rich_text(f"{side.shape} {section.title}", palette, f"{side.colour} strong")
            elif section.title:
                yield rich_text(section.title, palette, "amber strong")
            if section.grid:
                yield rich_table(section.grid, palette)
            yield from (rich_text(line, palette) for line in section.lines)

    return Group(*parts())
