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


class Keyboard:
    """One a connection. Call `tick` every tenth of a second, or a lone Esc never arrives."""

    def __init__(self) -> None:
        self._decode = getincrementaldecoder("utf-8")("ignore").decode
        self._parser = _Parser()
        self._held = ""
        self._fed_at = 0.0

    def feed(self, data: bytes) -> Iterator[Message]:
        text, self._held, self._fed_at = self._held + self._decode(data), "", monotonic()
        text = _CUT_OR_OVERLONG.sub("", text)
        if unfinished := _UNFINISHED.search(text):
            text, self._held = text[: unfinished.start()], unfinished[0][:_LONGEST]
        for character in text:
            try:
                yield from list(self._parser.feed(character))
            except (ValueError, ArithmeticError):  # a sequence whose numbers make no sense
                self._parser = _Parser()

    def tick(self) -> Iterator[Message]:
        waited = monotonic() - self._fed_at
        yield from self._parser.tick()
        if self._held == _ESCAPE and waited > _ESCAPE_DELAY:
            self._held = ""
            yield events.Key("escape", _ESCAPE)
        elif waited > _PATIENCE:
            self._held = ""
