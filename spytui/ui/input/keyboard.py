"""A terminal's bytes as Textual's messages, for any driver. Only what a person pressed is a key."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from time import monotonic

from textual import events
from textual.message import Message

from spytui.terminal import kitty
from spytui.terminal.sequences import Pasted, Splitter
from spytui.ui.textual_private.parser import Parser

_REPEAT_GAP = 0.15
"""Seconds. The same key again within this is taken to be held."""


class Overflow(events.Paste):
    """A paste that was too long. Its text is the refusal."""


class RepeatedKey(events.Key):
    """It is known to be held, whatever its time says."""


RepeatedKey.handler_name = events.Key.handler_name  # or `on_key` would never hear of it


class Keyboard:
    """One a terminal. Call `tick` after `patience`, or a lone Esc never arrives."""

    def __init__(self, paste_length: int = 100_000) -> None:
        self._paste_length = paste_length
        self._splitter, self._parser = Splitter(paste_length), Parser()
        self._fed_at = monotonic()
        self._last_key = ""
        self._is_held = False

    @property
    def patience(self) -> float | None:
        """How many seconds to wait for more input. `None` is for ever."""
        return self._splitter.patience

    def paste_within(self, data: bytes | bytearray) -> int:
        return self._splitter.paste_within(data)

    def feed(self, data: bytes, queued: bool = False) -> list[Message]:
        """`queued` says that these bytes came with the last ones, and were kept waiting."""
        silence = 0.0 if queued else monotonic() - self._fed_at
        self._fed_at = monotonic()
        messages = list(self._messages(self._splitter.feed(data, silence)))
        if not (keys := [each for each in messages if isinstance(each, events.Key)]):
            return messages
        first, names = keys[0], [self._last_key, *(each.key for each in keys)]
        again = [before == after for before, after in pairwise(names)]
        # After a stall, a held key's repeats come in a bunch, and the first of them looks new.
        if again[0] and (queued or (self._is_held and again[1:2] == [True])):
            messages[messages.index(first)] = RepeatedKey(first.key, first.character)
        self._last_key = names[-1]
        self._is_held = again[-1] and (len(keys) > 1 or silence < _REPEAT_GAP)
        return messages

    def tick(self) -> list[Message]:
        return list(self._messages(self._splitter.flush(monotonic() - self._fed_at)))

    def _messages(self, pieces: Iterable[str | Pasted]) -> Iterator[Message]:
        for piece in pieces:
            if not isinstance(piece, Pasted):
                yield from self._parser.reports(piece)
                typed = kitty.translate(piece)
                for key in (key for each in typed.keys for key in self._parser.keys(each)):
                    yield RepeatedKey(key.key, key.character) if typed.is_repeat else key
            elif piece.too_long:
                yield Overflow(f"A paste may have at most {self._paste_length} characters.")
            else:
                yield events.Paste(piece.text)
