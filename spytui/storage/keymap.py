"""The `[keys]` table of the settings file."""

import re
from collections.abc import Mapping

from spytui.rules.errors import BadInput
from spytui.rules.text import listed, quoted

USUAL_KEYS = {
    "up": "up",
    "down": "down",
    "left": "left",
    "right": "right",
    "choose": "enter",
    "back": "escape",
    "hint": "h",
    "undo": "u",
    "notes": "n",
    "log": "l",
    "rules": "r",
    "help": "?",
    "resign": "!",
    "menu": "q",
}
_NAMED = re.compile(r"f([1-9]|1[0-2])|ctrl\+[abd-gkn-pr-y]|backspace|delete|insert")
_ALLOWED = (
    "it is one character that is no digit or space, f1 to f12, backspace, delete, insert, "
    "or ctrl+ any letter but c, h, i, j, l, m, q and z"
)


def read_keymap(table: Mapping[str, object], problems: list[str]) -> dict[str, str]:
    """Each action's new key. One that cannot be used is named in `problems`, and left out."""
    keymap: dict[str, str] = {}
    for typed, value in table.items():
        action = typed.strip().lower()
        if action not in USUAL_KEYS:
            problems.append(f"there is no key for {quoted(typed)}; they are {listed(USUAL_KEYS)}")
            continue
        try:
            keymap[action] = _key(value, USUAL_KEYS[action])
        except BadInput as rule:
            problems.append(f"the key for {action} cannot be {quoted(value)}: {rule}")
    # Dropping one puts its usual key back, which may be wanted by another.
    while clash := _clash(keymap):
        action, holder = clash
        problems.append(
            f"the key for {action} cannot be {quoted(keymap.pop(action))}: {holder} has it"
        )
    return {action: key for action, key in keymap.items() if key != USUAL_KEYS[action]}


def _key(value: object, usual: str) -> str:
    key = re.sub(r"^(ctrl|control)[-+]", "ctrl+", "".join(str(value).lower().split()))
    is_character = len(key) == 1 and key.isprintable() and not key.isdigit()
    if not isinstance(value, str) or not (is_character or key == usual or _NAMED.fullmatch(key)):
        raise BadInput(_ALLOWED)
    return key


def _clash(keymap: Mapping[str, str]) -> tuple[str, str] | None:
    """An action, and one that has a better claim to its key."""
    kept = {action: key for action, key in USUAL_KEYS.items() if keymap.get(action, key) == key}
    holders = {key: action for action, key in kept.items()}
    for action, key in keymap.items():
        if holders.setdefault(key, action) != action:
            return action, holders[key]
    return None
