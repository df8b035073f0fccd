"""The rulebooks' Markdown as rows of styled text, for a terminal, a pipe or a screen alike.

It knows paragraphs, lists, tables, fenced blocks, `**bold**` and the house-rule mark. Rich's
Markdown would take several times longer to import than a look-up has.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from spytui.reference.book import HOUSE_MARK

PLAIN, BOLD, TITLE, DIM, HOUSE = "", "bold", "accent bold", "dim", "warn"
Span = tuple[str, str]
"""Text, and one of the styles above."""
Row = list[Span]

_CODES = {BOLD: "1", TITLE: "1;36", DIM: "2", HOUSE: "35"}
_ITEM = re.compile(r"(- |\d+\. )")


def body_rows(markdown: str, width: int) -> Iterator[Row]:
    for number, block in enumerate(re.split(r"\n{2,}", markdown)):
        if number:
            yield []
        lines = block.split("\n")
        if block.startswith("```"):
            yield from ([(line, PLAIN)] for line in lines[1:-1])
        elif block.startswith("|"):
            yield from _table(
                [line.strip("|").split("|") for line in (lines[0], *lines[2:])], width
            )
        else:
            for item in _items(lines):
                bullet = found[1] if (found := _ITEM.match(item)) else ""
                yield from wrapped(_inline(item[len(bullet) :]), width, bullet)


def _items(lines: Sequence[str]) -> list[str]:
    """A sentence whose last word is a number, carried to a new line, does not start a list."""
    items, number = [lines[0]], 1 + lines[0].startswith("1. ")
    for line in lines[1:]:
        if line.startswith(("- ", f"{number}. ")):
            items.append(line)
            number += line[0] != "-"
        else:
            items[-1] += f" {line}"
    return items


def wrapped(spans: Sequence[Span], width: int, lead: str = "") -> list[Row]:
    """Rows that hang from `lead`. A word longer than the width is left whole."""
    rows: list[Row] = [[(lead, DIM)]]
    used = len(lead)
    for word in _words(spans):
        gap, size = " " * (used > len(lead)), length(word)
        if gap and used + 1 + size > width:
            rows.append([(" " * len(lead), PLAIN)])
            used, gap = len(lead), ""
        used += len(gap) + size
        for text, style in word:
            _append(rows[-1], gap + text.replace("\xa0", " "), style)
            gap = ""
    return rows


def _words(spans: Sequence[Span]) -> list[Row]:
    """A word may change style midway, as at the full stop after a bold one."""
    words: list[Row] = [[]]
    for text, style in spans:
        for number, piece in enumerate(text.split(" ")):
            if number:
                words.append([])
            if piece:
                words[-1].append((piece, style))
    return [word for word in words if word]


def length(row: Sequence[Span]) -> int:
    return sum(len(text) for text, _ in row)


def _append(row: Row, text: str, style: str) -> None:
    if row[-1][1] == style:
        text = row.pop()[0] + text
    row.append((text, style))


def _inline(text: str, style: str = PLAIN) -> list[Span]:
    spans = []
    for piece in re.split(r"(\*\*.+?\*\*|\(H\))", " ".join(text.replace("`", "").split())):
        if piece == HOUSE_MARK:
            spans.append(("(house\xa0rule)", HOUSE))
        else:
            spans.append((piece[2:-2], BOLD) if piece.startswith("**") else (piece, style))
    return spans


def _table(rows: Sequence[Sequence[str]], width: int) -> Iterator[Row]:
    """The widest column gives way, and wraps, until the table fits."""
    cells = [[_inline(cell, PLAIN if y else BOLD) for cell in row] for y, row in enumerate(rows)]
    widths = [max(map(length, column)) for column in zip(*cells, strict=True)]
    while sum(widths) + 2 * (len(widths) - 1) > width and max(widths) > 8:
        widths[widths.index(max(widths))] -= 1
    for row in cells:
        columns = [wrapped(cell, room) for cell, room in zip(row, widths, strict=True)]
        for y in range(max(map(len, columns))):
            line: Row = []
            for column, room in zip(columns, widths, strict=True):
                part = column[y] if y < len(column) else []
                line += [*part, (" " * max(room + 2 - length(part), 1), PLAIN)]
            yield line[:-1]


def as_text(rows: Iterable[Row], styled: bool) -> str:
    """Styles use only the terminal's own colours, which suit its background."""

    def painted(text: str, style: str) -> str:
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if styled and style and text.strip() else text

    return "".join(f"{''.join(painted(*span) for span in row).rstrip()}\n" for row in rows)
