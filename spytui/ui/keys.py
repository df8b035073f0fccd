"""The keys that mean the same on every screen, and the player's own in their place."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from textual.binding import Binding
from textual.events import Key
from textual.keys import key_to_character

from spytui.storage.keymap import USUAL_KEYS

_HELP = {
    "choose": "Choose what is under the cursor",
    "back": "Back out of a half-made move, or of this screen",
    "hint": "The best few moves, and why; it marks the game as assisted",
    "undo": "Take back a slip; against bots any move, which marks the game too",
    "notes": "What you have seen, and what is still unseen",
    "log": "The log of the whole game",
    "rules": "The rule for what is under the cursor, or for this step",
    "help": "How to play, and all the keys",
    "resign": "Resign, after a question to make sure",
    "menu": "Back to the menu; a game stays saved",
}
_IN_ASCII = {"⏎": "enter", "←": "left", "→": "right", "↑": "up", "↓": "down"}


def shared(
    name: str, action: str, label: str = "", show: bool = True, tooltip: str = ""
) -> Binding:
    """The binding of a key that the settings file can move. Its id is its name there."""
    description, tooltip = label or name.capitalize(), tooltip or _HELP.get(name, "")
    return Binding(USUAL_KEYS[name], action, description, show, tooltip=tooltip, id=name)


def in_order(*bindings: Binding) -> list[Binding | tuple[str, str] | tuple[str, str, str]]:
    """Priority bindings. The app runs each to its end before it reads the next key, so keys
    typed ahead act on the screen that they were aimed at."""
    return [replace(binding, priority=True) for binding in bindings]


def keymap(wanted: Mapping[str, str], on_screen: Iterable[Binding]) -> dict[str, str]:
    """The player's keys for one screen, in Textual's form.

    A usual key goes on working unless another action has taken it. A key that this screen has a use
    of its own for keeps that use, and the action that wanted it keeps its usual key here.
    """
    own = {key_to_character(each.key) or each.key for each in on_screen if each.id is None}
    moved = {name: key for name, key in wanted.items() if key not in own}
    taken = set(moved.values())
    return {
        name: ",".join(
            _named(each) for each in (key, USUAL_KEYS[name]) if each == key or each not in taken
        )
        for name, key in moved.items()
    }


def _named(key: str) -> str:
    """Textual parts a list of keys at commas."""
    return "comma" if key == "," else key


def without_caps_lock(event: Key) -> Key:
    """Bindings see the small letter. The event's `character` stays as it was typed."""
    letter = event.character
    if letter and letter.isupper() and len(letter.lower()) == 1:
        event.key = letter.lower()
    return event


def in_ascii(sign: str) -> str:
    return _IN_ASCII.get(sign, sign)
