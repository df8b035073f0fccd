"""Cutting a terminal's bytes into characters, escape sequences and pastes.

A sequence comes out whole or not at all, however it is split between reads, so that no part of a
report or reply can be taken for typing.
"""

import re
from codecs import getincrementaldecoder
from collections.abc import Iterator
from typing import NamedTuple

ESCAPE = "\x1b"
_ESCAPE_DELAY = 0.05
"""Seconds of silence after which a lone Esc is the key."""
_PAUSE = 0.5
"""After so long, one character on its own may be a person's, not the rest of a sequence."""
_PATIENCE = 5.0
_LONGEST = 2048
_PASTE_BEGINS, _PASTE_ENDS = "\x1b[200~", "\x1b[201~"

# Text is decoded with surrogateescape, so an 8-bit control has two spellings.
_CSI = r"(?:\x1b\[|[\x9b\udc9b])"
_REPLY_BEGINS = r"[0-9>!$+=GlL]"
_STRING = (  # OSC, DCS, APC, PM and SOS, less the terminator
    rf"(?:\x1b[\]P_^X]|[\x90\x98\x9d-\x9f\udc90\udc98\udc9d-\udc9f](?={_REPLY_BEGINS}|\Z))"
    r"[^\x03\x07\x18\x1a\x1b\x9c\udc9c]*"
)
_VALUE = r"[^\x01-\x1f]"
"""One number of an old-style mouse report, as a byte or in UTF-8."""
_WHOLE = re.compile(
    rf"{_CSI}(?:M{_VALUE}{{3}}|t{_VALUE}{{2}}|T{_VALUE}{{6}}"
    r"|\[[A-E]|(?:[2-8]|2[34])\$"  # keys of the Linux console and rxvt, which break the grammar
    r"|(?![MtT\[])[ -?]*[@-~])"
    rf"|{_STRING}(?:[\x07\x9c\udc9c]|\x1b\\)"
    r"|\x1bO[0-9;]*[@-~]|\x1b/Z"
)
_BEGUN = re.compile(
    rf"{_CSI}(?:[MtT]{_VALUE}*|\[|[ -?]*)|{_STRING}(?:\x1b\Z)?|\x1bO[0-9;]*|\x1b/|\x1b\Z"
)
_SIMPLE = re.compile(r"\x1b[^\x03\x1b]|.", re.DOTALL)
_LATE_TAIL = re.compile(rf"\[|O[A-DFHP-S]|[\]P_](?:{_REPLY_BEGINS}|\Z)|[\^X][0-9]|/Z")
"""What follows the Esc of a sequence."""
_LIKE_A_REPORT = re.compile(
    rf"{_CSI}(?:[MtT]{_VALUE}+|[<?>]?[-0-9;:$]*[A-Zcmntuxy~]?)|\x1b/Z"
    rf"|(?=.{{4}}){_STRING}(?:[\x07\x9c\udc9c]|\x1b\\)?",
    re.DOTALL,
)
_IN_A_LINE = re.compile(rf"{_WHOLE.pattern}|{_CSI}(?:M.*|[ -?]*)|\x1b")
_NOT_UTF_8 = re.compile(r"[\udc80-\udcff]")


class Pasted(NamedTuple):
    text: str
    too_long: bool


def without_sequences(line: bytes, encoding: str) -> str:
    """What a person typed in a whole line, such as one of line mode."""
    typed = _IN_A_LINE.sub("", line.decode(encoding, "surrogateescape"))
    return _NOT_UTF_8.sub("\ufffd", typed)


class Splitter:
    """One a terminal. It has no clock: `silence` is the seconds since the last bytes came."""

    def __init__(self, paste_length: int) -> None:
        self._decode = getincrementaldecoder("utf-8")("surrogateescape").decode
        self._paste_length = paste_length
        self._pasted: str | None = None
        self._unfinished = ""
        self._waited = 0.0
        self._after_escape = False

    @property
    def patience(self) -> float | None:
        """The silence after which `flush` is due, if anything is waiting for it."""
        if self._pasted is not None:
            return _PATIENCE  # or a paste that never ends would eat every key
        return _ESCAPE_DELAY if self._unfinished == ESCAPE else None

    def paste_within(self, data: bytes | bytearray) -> int:
        """How many of these bytes are plainly more of a paste, and so cheap to take at once."""
        plain = self._pasted is not None and not self._unfinished
        return len(data.partition(ESCAPE.encode())[0]) if plain else 0

    def flush(self, silence: float) -> Iterator[str | Pasted]:
        if self.patience is not None and silence >= self.patience:
            self._unfinished, self._after_escape = "", self._pasted is None
            yield ESCAPE if self._pasted is None else self._end_paste()

    def feed(self, data: bytes, silence: float) -> Iterator[str | Pasted]:
        if not (text := self._decode(data)):
            return
        if self._pasted is None:
            if not _LATE_TAIL.match(text):
                yield from self.flush(silence)
            self._settle_unfinished(text, silence)
        text, self._unfinished, self._after_escape = self._unfinished + text, "", False
        at = 0
        while at < len(text):
            if self._pasted is not None:
                at = self._gather_paste(text, at)
                if text.endswith(_PASTE_ENDS, 0, at):
                    yield self._end_paste()
                continue
            piece, at = self._next_piece(text, at)
            if piece == _PASTE_BEGINS:
                self._pasted = ""
            elif piece:
                yield piece

    def _settle_unfinished(self, text: str, silence: float) -> None:
        """Whether this text goes on with what came before. In doubt it does, and a key is lost."""
        alone = len(text) == 1
        self._waited = self._waited + silence if self._unfinished else 0.0
        if self._after_escape and _LATE_TAIL.match(text) and not (alone and silence > 2 * _PAUSE):
            self._unfinished = ESCAPE
        elif alone and self._unfinished != ESCAPE:
            fits = text not in "\r\t" and _LIKE_A_REPORT.fullmatch(self._unfinished + text)
            if self._waited > _PATIENCE or (silence > _PAUSE and not fits):
                self._unfinished = ""

    def _next_piece(self, text: str, at: int) -> tuple[str, int]:
        """It is empty if there is nothing to pass on. Also returns where it ends."""
        if whole := _WHOLE.match(text, at):
            self._waited = 0.0
            piece = whole[0] if len(whole[0]) < _LONGEST else ""
            return re.sub(rf"\A{_CSI}", "\x1b[", piece), whole.end()
        if begun := _BEGUN.match(text, at):
            if begun.end() == len(text):
                self._unfinished = begun[0][:_LONGEST] + begun[0][_LONGEST:][-1:]
            return "", begun.end()
        simple = _SIMPLE.match(text, at)
        assert simple
        return "" if _NOT_UTF_8.search(simple[0]) else simple[0], simple.end()

    def _gather_paste(self, text: str, at: int) -> int:
        """Here, because Textual's own buffer has no bound. Returns how far it read."""
        pasted, ended, rest = text[at:].partition(_PASTE_ENDS)
        before, escape, after = pasted.rpartition(ESCAPE)
        if not ended and escape and _PASTE_ENDS.startswith(escape + after):
            pasted, self._unfinished = before, escape + after
        self._pasted = f"{self._pasted}{_NOT_UTF_8.sub('', pasted)}"[: self._paste_length + 1]
        return len(text) - len(rest)

    def _end_paste(self) -> Pasted:
        pasted, self._pasted = self._pasted or "", None
        return Pasted(pasted, len(pasted) > self._paste_length)
