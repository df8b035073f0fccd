"""What a client's terminal can do, from what it says of itself."""

from collections.abc import Mapping

from rich.color import ColorSystem

_TRUE_COLOUR = ("direct", "truecolor", "kitty", "alacritty", "wezterm", "ghostty", "foot", "iterm")


def colour_depth(term: str, environment: Mapping[str, str]) -> ColorSystem | None:
    if environment.get("NO_COLOR") or term.startswith(("vt", "dumb")) or term.endswith("-mono"):
        return None
    if environment.get("COLORTERM") in ("truecolor", "24bit") or any(
        word in term for word in _TRUE_COLOUR
    ):
        return ColorSystem.TRUECOLOR
    return ColorSystem.EIGHT_BIT if "256" in term else ColorSystem.STANDARD
