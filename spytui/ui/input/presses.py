"""Telling a key that was meant from one that is held, doubled or part of a word."""

from spytui.rules.errors import BadInput

_REPEAT_DELAY = 0.75
"""Seconds. A held key first repeats after as much as 660 ms, which is X11's default."""
_DOUBLED = 0.3
_TYPING_GAP = 1.0
_SHORTEST_WORD = 3


class Presses:
    """One an app, which notes each key just before it is handled. Any screen may then ask.

    Ask only before a step that must not be taken blind. Elsewhere, quick keys are just quick play.
    """

    def __init__(self) -> None:
        self.is_repeat = False
        """The key being handled may be the last one, held down or doubled."""
        self._key: str | None = None
        self._at = self._gap = 0.0
        self._refused = False
        self._typed = 0

    def note_key(self, key: str, character: str | None, at: float, held: bool) -> None:
        """`held` is for when that is known, as when the terminal says so."""
        gap = at - self._at
        # Repeats speed up after the first. So a slow key after a slow refused one is a new press.
        limit = _DOUBLED if self._refused and self._gap >= _DOUBLED else _REPEAT_DELAY
        self.is_repeat = held or (key == self._key and gap < limit)
        if not character or not character.isprintable() or character.isdigit():
            self._typed = 0
        elif gap < _TYPING_GAP and (character.isalpha() or character == " "):
            self._typed += 1
        else:
            self._typed = 1
        self._key, self._at, self._gap, self._refused = key, at, gap, False

    def note_click(self) -> None:
        self._key, self.is_repeat, self._typed = None, False, 0

    def refuse_repeat(self) -> None:
        """Raises `BadInput` if the key being handled may be held or doubled."""
        if self.is_repeat:
            self._refused = True
            raise BadInput("a held or doubled key does not count here; press it again")

    def refuse_typing(self) -> None:
        """Raises `BadInput` if the key being handled ends a word, as `y` does "hey" and "why"."""
        if self._typed >= _SHORTEST_WORD:
            raise BadInput("that looked like typing; if you meant it, wait and press it again")
