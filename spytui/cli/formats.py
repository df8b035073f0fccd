"""Printing JSON and tables. Apart from `output`, so that a look-up loads neither library."""

import json

from rich.cells import cell_len, set_cell_size

from spytui.cli.output import say
from spytui.rules.text import harmless


def say_json(value: object) -> None:
    say(json.dumps(value))


def say_table(*rows: tuple[object, ...]) -> None:
    """Plain columns that are never cut or wrapped, so that an id or a path can be copied."""
    cells = [[harmless(str(cell)) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    say(*("  ".join(map(set_cell_size, row, widths)).rstrip() for row in cells))
