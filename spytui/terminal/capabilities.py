"""What a terminal can draw, from its `TERM` and its environment."""

from collections.abc import Mapping
from typing import Literal

Colours = Literal["truecolor", "256", "standard"]
"""As Rich names them."""

_TRUE_COLOUR = ("direct", "truecolor", "kitty", "alacritty", "wezterm", "ghostty", "foot", "iterm")
_LOCALES = ("LC_ALL", "LC_CTYPE", "LANG")
VARIABLES = (*_LOCALES, "NO_COLOR", "COLORTERM")
"""All that is read here."""


def colour_depth(term: str, environment: Mapping[str, str]) -> Colours | None:
    term = term.lower()
    if environment.get("NO_COLOR") or _is_vt(term) or term.endswith(("dumb", "-mono", "-m")):
        return None
    if environment.get("COLORTERM", "").lower() in ("truecolor", "24bit"):
        return "truecolor"
    if term.endswith(("-16color", "-8color")):
        return "standard"
    if any(word in term for word in _TRUE_COLOUR):
        return "truecolor"
    return "256" if "256" in term else "standard"


def draws_unicode(term: str, environment: Mapping[str, str]) -> bool:
    """Most clients send no locale, or one that names no encoding, and nearly all of those can."""
    locale = next(filter(None, map(environment.get, _LOCALES)), "")
    return is_utf_8(locale.partition(".")[2].partition("@")[0] or "utf-8") and not _is_vt(term)


def is_utf_8(encoding: str) -> bool:
    return encoding.lower().replace("-", "").replace("_", "") == "utf8"


def _is_vt(term: str) -> bool:
    """A VT100 or one of its kin. `vte` is a modern terminal."""
    return term.startswith("vt") and term[2:3].isdigit()
