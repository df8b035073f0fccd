"""The keys that mean the same on every screen."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple


class Key(NamedTuple):
    name: str
    """As `name_of` gives it."""
    label: str
    help: str = ""

    @property
    def sign(self) -> str:
        return _SIGNS.get(self.name, self.name)

    def called(self, label: str) -> "Key":
        return self._replace(label=label)


class Command(NamedTuple):
    """A key that does something on the present screen."""

    key: Key
    run: Callable[[], Awaitable[object] | None]
    in_bar: bool = True


_SIGNS = {"enter": "⏎", "escape": "esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}
_SIGNS |= {"pageup": "pgup", "pagedown": "pgdn"}

CHOOSE = Key("enter", "choose", "Choose what is under the cursor")
BACK = Key("escape", "back", "Back out of a half-made move, or of this page")
NOTES = Key("n", "notes", "Notes: what you have seen, and what is still unseen")
LOG = Key("l", "log", "The log of the whole game")
HINT = Key("h", "hint", "The best few moves, and why; it marks the game as assisted")
UNDO = Key("u", "undo", "Take back a slip; against bots any move, which marks the game too")
RULES = Key("r", "rules", "The rule for what is under the cursor, or for this step")
HELP = Key("?", "help", "How to play, and all the keys")
MENU = Key("q", "menu", "Back to the menu; the game stays saved")
RESIGN = Key("!", "resign", "Resign, after a question to make sure")


def name_of(key: str, character: str | None) -> str:
    """A printable key is its character, and Caps Lock makes no difference."""
    if character and character.isprintable() and character != " ":
        return character.lower()
    return key
