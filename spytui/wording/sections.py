"""Notes and endings as data: no layout, and no sign that would need a legend."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from spytui.rules.seats import Seat


class Span(NamedTuple):
    text: str
    tone: str = ""
    """`good`, `bad`, `warn`, `dim`, `strong`, or a hue such as `teal`. Never the only sign."""


Line: TypeAlias = str | Sequence[str | Span]
"""Style travels beside text, never inside it, so a name can never be read as markup."""


class Grid(NamedTuple):
    """A screen draws a table. Line mode says each row, with each cell after its heading."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Line]]
    """Each begins with what it is about."""


class Section(NamedTuple):
    title: str
    lines: Sequence[Line] = ()
    """Whole sentences."""
    grid: Grid | None = None
    seats: tuple[Seat, ...] = ()
    """Whose it is, so that a screen can put their colour and shape on the title."""


class Ending(NamedTuple):
    score: Grid
    """The result broken down, with a row for each side, in the order of `Game.sides`."""
    secrets: Sequence[Section]
    """What was hidden, in the order to turn it up."""


def spans(line: Line) -> list[Span]:
    pieces = [line] if isinstance(line, str | Span) else line
    return [Span(piece) if isinstance(piece, str) else piece for piece in pieces]


def plain(line: Line) -> str:
    return "".join(span.text for span in spans(line))
