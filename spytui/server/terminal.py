"""What a client's terminal can do, from what it says of itself."""

from collections.abc import Mapping

from rich.color import ColorSystem

from spytui.ui.drawing.ascii import can_draw_unicode

_TRUE_COLOUR = ("direct", "truecolor", "kitty", "alacritty", "wezterm", "ghostty", "foot", "iterm")


def colour_depth(term: str, environment: Mapping[str, str]) -> ColorSystem | None:
    if environment.get("NO_COLOR") or term.startswith(("vt", "dumb")) or term.endswith("-mono"):
        return None
    if environment.get("COLORTERM") in ("truecolor", "24bit") or any(
        word in term for word in _TRUE_COLOUR
    ):
        return ColorSystem.TRUECOLOR
    return ColorSystem.EIGHT_BIT if "256" in term else ColorSystem.STANDARD


def draws_unicode(term: str, environment: Mapping[str, str]) -> bool:
    """Most clients send no locale, or one that names no encoding, and nearly all of those can."""
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    return can_draw_unicode(locale.partition(".")[2].partition("@")[0] or "utf-8", term)
