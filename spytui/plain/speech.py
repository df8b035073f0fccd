"""Text fit to be read aloud."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from spytui.match.telling import numbered_story
from spytui.match.view import View
from spytui.rules.names import Names, sentence
from spytui.rules.text import harmless
from spytui.wording.sections import Grid, Section, plain

_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "“": '"', "”": '"', "‘": "'", "’": "'", "…": "..."}
    | {"×": "times", "→": "gives"}
)


def spoken(text: str) -> str:
    """One harmless line, with words or ASCII for our typographic signs."""
    text = re.sub(r"(?<=\d)–(?=\d)", " to ", harmless(text)).replace(" · ", ", ")
    text = re.sub(r"(?<=\d)×(?=\d)", " × ", text)
    return sentence(text.replace("(H)", "(house rule)").translate(_SIGNS))


def say_moves(view: View[Any], names: Names, start: int = 0) -> list[str]:
    """The log, with each move's number."""
    told = numbered_story(view, names, start)
    return [f"Move {number}: {line}" if number else line for number, line in told]


def say_grid(grid: Grid) -> Iterator[str]:
    """A sentence a row, with each cell that is not empty after its heading."""
    for subject, *cells in grid.rows:
        pairs = zip(grid.headings[1:], map(plain, cells), strict=True)
        facts = ", ".join(f"{heading} {cell}".strip() for heading, cell in pairs if cell)
        yield f"{plain(subject)}: {facts or 'nothing'}."


def say_sections(sections: Iterable[Section]) -> Iterator[str]:
    for section in sections:
        yield f"{section.title}:"
        if section.grid:
            yield from say_grid(section.grid)
        yield from map(plain, section.lines)
