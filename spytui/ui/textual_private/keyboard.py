"""A terminal's bytes as Textual's messages, for any driver. No input can break it."""

import re
from codecs import getincrementaldecoder
from collections.abc import Iterable, Iterator
from time import monotonic

from textual import events
from textual._xterm_parser import XTermParser
from textual.keys import Keys
from textual.message import Message

_LONGEST = 32
"""Textual gives up on a longer sequence."""
_PATIENCE = 0.5
"""Seconds that half of a sequence waits for the rest."""
_PASTE_PATIENCE = 5
_PASTE_BEGINS, _PASTE_ENDS = "\x1b[200~", "\x1b[201~"
_ESCAPE = "\x1b"
_ESCAPE_DELAY = 0.05
_UNFINISHED = re.compile(r"\x1b(?:\[[ -?]*)?\Z")
_CUT_OR_OVERLONG = re.compile(rf"\x1b\[(?:[ -?]*(?=[^ -~])|[ -?]{{{_LONGEST - 2},}}[@-~])")
_WHOLE = re.compile(r"\x1b\[(?!\[\Z)[ -?]*[@-~]")
_MOUSE_OR_MODE = re.compile(r"\x1b\[(?:<?[-\d;]+[mM]|\?\d+;\d\$y)")


class _Parser(XTermParser):
    # Textual's cache of these would keep every closed app alive.
    _parse_extended_key = XTermParser._parse_extended_key.__wrapped__  # type: ignore[assignment]

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[events.Key]:
        """Textual types out a sequence that it does not know, and its digits would be moves."""
        keys = list(super()._sequence_to_key_events(sequence, alt))
        if not keys and _WHOLE.fullmatch(sequence) and not _MOUSE_OR_MODE.fullmatch(sequence):
            return [events.Key(Keys.Ignore, sequence)]
        return keys


class Overflow(events.Paste):
    """A paste that was too long. Its text is the refusal."""


class Keyboard:
    """One a connection. While it `is_waiting`, call `tick`, or a lone Esc never arrives."""

    def __init__(self, paste_length: int = 100_000) -> None:
        self._decode = getincrementaldecoder("utf-8")("ignore").decode
        self._parser = _Parser()
        self._held = ""
        self._fed_at = -_PATIENCE
        self._paste_length = paste_length
        self._pasted: str | None = None

    @property
    def is_waiting(self) -> bool:
        return monotonic() - self._fed_at < _PATIENCE or bool(self._held) or self._is_pasting

    @property
    def _is_pasting(self) -> bool:
        return self._pasted is not None

    def paste_within(self, data: bytes | bytearray) -> int:
        """How many of these bytes are plainly more of a paste, and so cheap to take at once."""
        return (
            len(data.partition(_ESCAPE.encode())[0]) if self._is_pasting and not self._held else 0
        )

    def feed(self, data: bytes) -> Iterator[Message]:
        text, self._held, self._fed_at = self._held + self._decode(data), "", monotonic()
        if unfinished := _UNFINISHED.search(text):
            text, self._held = text[: unfinished.start()], unfinished[0][:_LONGEST]
        while text:
            if self._pasted is None:
                typed, began, text = text.partition(_PASTE_BEGINS)
                yield from self._parse(typed)
                self._pasted = "" if began else None
            else:  # gathered here, because Textual's own buffer has no bound
                pasted, ended, text = text.partition(_PASTE_ENDS)
                self._pasted = (self._pasted + pasted)[: self._paste_length + 1]
                if ended:
                    yield self._end_paste()

    def _parse(self, typed: str) -> Iterator[Message]:
        for character in _CUT_OR_OVERLONG.sub("", typed + _ESCAPE)[:-1]:
            try:
                yield from list(self._parser.feed(character))
            except (ValueError, ArithmeticError):  # a sequence whose numbers make no sense
                self._parser = _Parser()

    def _end_paste(self) -> events.Paste:
        pasted, self._pasted = self._pasted or "", None
        if len(pasted) > self._paste_length:
            return Overflow(f"A paste may have at most {self._paste_length} characters.")
        return events.Paste(pasted)

    def tick(self) -> Iterator[Message]:
        waited = monotonic() - self._fed_at
        yield from self._parser.tick()
        if self._is_pasting:
            if waited > _PASTE_PATIENCE:  # or a paste that never ends would eat every key
                self._held = ""
                yield self._end_paste()
        elif self._held == _ESCAPE and waited > _ESCAPE_DELAY:
            self._held = ""
            yield events.Key("escape", _ESCAPE)
        elif waited > _PATIENCE:
            self._held = ""
