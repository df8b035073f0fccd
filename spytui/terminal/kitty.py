"""Keys sent under the kitty keyboard protocol, as an ordinary terminal would have sent them."""

import re
import sys
from typing import NamedTuple

_KEY = re.compile(
    r"\x1b\[(?P<code>\d*)(?::(?P<shifted>\d*)(?::(?P<base>\d*))?)?"
    r"(?:;(?P<modifiers>\d*)(?::(?P<event>\d))?(?:;(?P<text>[\d:]*))?)?(?P<final>[u~ABCDFHPQS])"
)
_SHIFT, _ALT, _CTRL, _CAPS_LOCK, _NUM_LOCK = 1, 2, 4, 64, 128
_REPEAT, _RELEASE = "2", "3"
_EDITING = tuple(b"\t\r\x1b\x7f")
_FUNCTIONAL = range(57344, 63744)
"""Of these only the keypad is of use. The rest are Shift, Caps Lock, media keys and the like."""
_MOVING = ("D", "C", "A", "B", "5~", "6~", "H", "F", "2~", "3~")
_KEYPAD = dict(enumerate([*"0123456789./*-+\r=,", *(f"\x1b[{key}" for key in _MOVING)], 57399))
_UNDER_CYRILLIC = dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True))
"""For a terminal that does not say which Latin letter shares the key."""


class Typed(NamedTuple):
    keys: tuple[str, ...] = ()
    """Each a character or an ordinary sequence. An input method may commit many at once."""
    is_repeat: bool = False


def translate(sequence: str) -> Typed:
    """Anything that is not of the protocol comes back as it is."""
    if not (key := _KEY.fullmatch(sequence)):
        return Typed((sequence,))
    if key["event"] == _RELEASE:
        return Typed()
    modifiers = max(int(key["modifiers"] or 1) - 1, 0) & ~(_CAPS_LOCK | _NUM_LOCK)
    keys = _characters(key, modifiers) if key["final"] == "u" else [_function_key(key, modifiers)]
    return Typed(tuple(filter(None, keys)), key["event"] == _REPEAT)


def _function_key(key: re.Match[str], modifiers: int) -> str:
    number, final = key["code"] or "1", key["final"]
    if key["text"] is not None:  # xterm's modifyOtherKeys, which is never asked for
        return ""
    if modifiers:
        return f"\x1b[{number};{modifiers + 1}{final}"
    if final != "~" and number == "1":
        return f"\x1bO{final}"
    return f"\x1b[{number}{final}"


def _characters(key: re.Match[str], modifiers: int) -> list[str]:
    code = int(key["code"] or 0)
    if key["text"] and not modifiers & ~(_SHIFT | _ALT):
        return [_printable(part) for part in key["text"].split(":")]
    if modifiers & ~_SHIFT == _CTRL:
        letter = _printable(key["code"]).lower()
        if not letter.isascii():
            letter = _printable(key["base"]) or _UNDER_CYRILLIC.get(letter, "")
        # Ctrl+I and Ctrl+M would come out as Tab and Enter.
        usable = "a" <= letter <= "z" and letter not in "im"
        return [chr(ord(letter) % 32)] if usable else []
    if modifiers & ~_SHIFT:
        return []
    if code in _FUNCTIONAL:
        return [_KEYPAD.get(code, "")]
    if code in _EDITING:
        return ["\x1b[Z" if modifiers and chr(code) == "\t" else chr(code)]
    plain = _printable(key["code"])
    # Shift+1 is no 1, so with no word of what it is, it is nothing.
    shifted = plain.upper() if plain.isalpha() or plain == " " else ""
    return [_printable(key["shifted"]) or shifted[:1] if modifiers else plain]


def _printable(number: str | None) -> str:
    """Empty for a control character, and for a number that is no character."""
    code = int(number or 0)
    is_control = code < 32 or 127 <= code < 160 or 0xD800 <= code <= 0xDFFF
    return "" if is_control or code > sys.maxunicode else chr(code)
