"""Styled text. A style travels beside its text, never inside it, so nothing is ever markup."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from rich.cells import cell_len, chop_cells, set_cell_size

Ink: TypeAlias = str
"""Words that the palette knows, such as `good bold` or `paper on-accent`."""
Span: TypeAlias = tuple[str, Ink]
Piece: TypeAlias = str | Span
Line: TypeAlias = Sequence[Piece]
"""A plain string is a line too."""


def spans(line: Line, ink: Ink = "") -> tuple[Span, ...]:
    """The line with `ink` on each piece that has none."""
    if isinstance(line, str):
        return ((line, ink),)
    return tuple((piece, ink) if isinstance(piece, str) else piece for piece in line)


def plain(line: Line) -> str:
    return "".join(text for text, _ in spans(line))


def width_of(line: Line) -> int:
    return cell_len(plain(line))


def shortened(text: str, width: int) -> str:
    """For names, which may be of any length. Our own words should fit without it."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


def padded(text: str, width: int) -> str:
    return set_cell_size(shortened(text, width), width)


def joined(lines: Iterable[Line], separator: Piece = " ") -> Line:
    pieces: list[Piece] = []
    for line in lines:
        pieces += [separator, *spans(line)] if pieces else spans(line)
    return pieces


def wrap(line: Line, width: int, hang: int = 0) -> tuple[tuple[Span, ...], ...]:
    """Rows no wider than `width`, all but the first indented by `hang`."""
    return _wrap(spans(line), max(width, hang + 2), hang)


def clipped(text: str, width: int, height: int) -> list[str]:
    """Wrapped to at most `height` rows, for a message that quotes the user at any length."""
    rows = [plain(row) for row in wrap(text, width)]
    if len(rows) > height:
        rows[height - 1 :] = [shortened("".join(rows[height - 1 :]), width)]
    return rows


@lru_cache(maxsize=2048)
def _wrap(line: tuple[Span, ...], width: int, hang: int) -> tuple[tuple[Span, ...], ...]:
    if width_of(line) <= width:
        return (line,)
    rows: list[list[Span]] = [[]]
    used = 0
    for text, ink in line:
        for token in re.findall(r"[^ ]+ *| +", text):
            word = token.rstrip(" ")
            for part in chop_cells(word, width - hang) if word else ():
                if used + cell_len(part) > width:
                    rows.append([(" " * hang, "")])
                    used = hang
                rows[-1].append((part, ink))
                used += cell_len(part)
            gap = min(len(token) - len(word), width - used)
            rows[-1].append((" " * gap, ink))
            used += gap
    return tuple(tuple(row) for row in rows)
