"""Toned lines, for a drawing or for one of Textual's widgets. Nothing here reads markup."""

from functools import lru_cache

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text
from textual.content import Content

from spytui.wording.sections import Line, Span, plain, spans

_CONSOLE = Console(color_system=None)
"""Rich wants one for wrapping. Nothing is printed on it."""


def width_of(line: Line) -> int:
    return cell_len(line if isinstance(line, str) else plain(line))


def joined(*lines: Line) -> list[Span]:
    return [span for line in lines for span in spans(line)]


def shortened(name: str, width: int) -> str:
    """For names, which may be of any length. Our own words must fit without it."""
    if cell_len(name) <= width:
        return name
    return set_cell_size(name, width - 1).rstrip() + "…" if width > 0 else ""


def wrapped(line: Line, width: int) -> tuple[Line, ...]:
    return _wrapped(tuple(spans(line)), max(width, 1))


@lru_cache(maxsize=1024)
def _wrapped(line: tuple[Span, ...], width: int) -> tuple[Line, ...]:
    rows = []
    for row in Text.assemble(*((text, tone or "plain") for text, tone in line)).wrap(
        _CONSOLE, width
    ):
        row.rstrip()
        rows.append(tuple(Span(row.plain[start:end], str(tone)) for start, end, tone in row.spans))
    return tuple(rows)


def content(line: Line) -> Content:
    """For a stock widget, whose theme gives each tone its colour."""
    return Content.assemble(*((text, _style(tone)) for text, tone in spans(line)))


def _style(tone: str) -> str:
    colour, bold = read_tone(tone)
    style = f"${colour}" if colour and not colour.startswith("#") else colour
    return f"{style} bold".strip() if bold else style


@lru_cache(maxsize=512)
def read_tone(tone: str) -> tuple[str, bool]:
    """A colour, if it names one, and whether it is bold: `teal`, `strong`, `teal strong`."""
    words = tone.split()
    return next((word for word in words if word != "strong"), ""), "strong" in words
