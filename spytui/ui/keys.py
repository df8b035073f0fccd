"""The keys that mean the same on every screen."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import NamedTuple

from spytui.storage.keymap import USUAL_KEYS


class Key(NamedTuple):
    name: str
    """As `name_of` gives it."""
    label: str
    help: str = ""
    action: str = ""
    """Its name in the settings file, if it can be moved."""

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


def _shared(action: str, help: str) -> Key:
    return Key(USUAL_KEYS[action], action, help, action)


CHOOSE = _shared("choose", "Choose what is under the cursor")
BACK = _shared("back", "Back out of a half-made move, or of this page")
NOTES = _shared("notes", "Notes: what you have seen, and what is still unseen")
LOG = _shared("log", "The log of the whole game")
HINT = _shared("hint", "The best few moves, and why; it marks the game as assisted")
UNDO = _shared("undo", "Take back a slip; against bots any move, which marks the game too")
RULES = _shared("rules", "The rule for what is under the cursor, or for this step")
HELP = _shared("help", "How to play, and all the keys")
MENU = _shared("menu", "Back to the menu; the game stays saved")
RESIGN = _shared("resign", "Resign, after a question to make sure")

# The menu's places, named here so that it can offer them without loading their screens.
DAILY = Key("d", "Daily", "Today's assignment: the same deal for everyone")
SERVICE = Key("v", "Service record", "Your games, wins and streaks")
SETTINGS = Key("o", "Settings", "The theme, pace, motion and drawing, and your name")


def name_of(key: str, character: str | None) -> str:
    """A printable key is its character, and Caps Lock makes no difference."""
    if character and character.isprintable() and character != " ":
        return character.lower()
    return key


_MOVING = ("up", "down", "left", "right")
_IN_ASCII = {"⏎": "enter", "←↑↓→": "arrows", "←→": "left/right", "↑↓": "up/down"}
_IN_ASCII |= {_SIGNS[name]: name for name in _MOVING}


class Keymap:
    """The player's own keys, on one screen.

    A usual key goes on working unless another action has taken it. A key that this screen has a use
    of its own for keeps that use, and the action that wanted it keeps its usual key here.
    """

    def __init__(
        self, wanted: Mapping[str, str], on_screen: Iterable[Key] = (), in_ascii: bool = False
    ) -> None:
        own = {key.name for key in on_screen if not key.action}
        self._moved = {action: key for action, key in wanted.items() if key not in own}
        self._in_ascii = in_ascii

    def usual_name(self, typed: str) -> str | None:
        """The key that the screen knows this one as, if it is one of the player's own."""
        return next((USUAL_KEYS[act] for act, key in self._moved.items() if key == typed), None)

    def sign(self, key: Key) -> str:
        sign = self._moved.get(key.action, key.sign)
        return _IN_ASCII.get(sign, sign) if self._in_ascii else sign
