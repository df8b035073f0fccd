"""Textual's reading of one whole sequence. It types out what it does not know, so it gets none."""

import re

from textual import events
from textual._xterm_parser import XTermParser
from textual.keys import Keys
from textual.message import Message

_N = r"\d{1,5}"
_USEFUL_REPORT = re.compile(  # focus; mouse buttons up to the wheel; a mode; the window's size
    rf"\x1b\[(?:[IO]|<\d\d?;{_N};{_N}[Mm]|\?{_N};\d\$y|48(?:;(?!0){_N}){{2}};{_N};{_N}t)"
)
_CURSOR_REPORT = re.compile(r"\x1b\[.*R")
"""Some are also spelt as F3 is with a modifier."""


class Parser(XTermParser):
    def _parse_extended_key(self, sequence: str) -> None:  # type: ignore[override]
        """Textual's takes `ESC[49~` for a 1, and its cache keeps every closed app alive."""

    def keys(self, piece: str) -> list[events.Key]:
        keys = () if _CURSOR_REPORT.match(piece) else self._sequence_to_key_events(piece)
        return [key for key in keys if key.key != Keys.Ignore]

    def reports(self, piece: str) -> list[Message]:
        if not _USEFUL_REPORT.fullmatch(piece):
            return []
        if not self.terminal_pixel_size:
            self.mouse_pixels = False  # a terminal may give it as 0 by 0
        return list(self.feed(piece))
