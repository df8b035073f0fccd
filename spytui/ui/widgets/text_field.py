"""One line to type in."""

from typing import ClassVar

from textual import events
from textual.binding import Binding
from textual.widgets import Input

from spytui.rules.text import harmless
from spytui.ui import keys


class TextField(Input):
    """The app offers it letters and pastes at once, so that no later key overtakes them."""

    BINDINGS: ClassVar = keys.in_order(*Binding.make_bindings(Input.BINDINGS))

    def __init__(self, value: str = "", placeholder: str = "", limit: int = 200) -> None:
        self._limit = limit
        super().__init__(value, placeholder, select_on_focus=False, compact=True)
        self.cursor_blink = False

    def validate_value(self, value: str) -> str:
        """Cut short, since `max_length` would drop the whole of a long paste."""
        return harmless(value[: self._limit])

    def enter(self) -> None:
        """Take the focus at once, with the text selected so that typing replaces it."""
        self.screen.set_focus(self)
        self.select_all()

    def take(self, event: events.Key | events.Paste) -> bool:
        """Textual's own test would drop the joiners that Persian and emoji need."""
        if isinstance(event, events.Paste):
            self.replace("".join(event.text.splitlines()[:1]), *self.selection)
            return True
        letter = event.character
        if not (self.has_the_keys and letter and harmless(letter) == letter):
            return False
        self.replace(letter, *self.selection)
        return True

    @property
    def has_the_keys(self) -> bool:
        return self.screen.focused is self
