"""What a client's terminal can do, from what it says of itself."""

from collections.abc import Mapping

import asyncssh
from asyncssh.packet import SSHPacket
from rich.color import ColorSystem

from spytui.ui.drawing.ascii import can_draw_unicode
from spytui.ui.drawing.palette import is_colourless

_TRUE_COLOUR = ("direct", "truecolor", "kitty", "alacritty", "wezterm", "ghostty", "foot", "iterm")
_LOCALES = ("LC_ALL", "LC_CTYPE", "LANG")
_HEEDED = (*_LOCALES, "NO_COLOR", "COLORTERM")
_LONGEST_VALUE = 256


def bounded_environment(channel: asyncssh.SSHServerChannel[bytes]) -> Mapping[str, str]:
    """Fills as the client asks. asyncssh has no public way to bound the length of a value."""
    environment: dict[str, str] = {}

    def requested(packet: SSHPacket) -> bool:
        name, value = packet.get_string().decode("latin-1"), packet.get_string()
        if heeded := name in _HEEDED and len(value) <= _LONGEST_VALUE:
            environment[name] = value.decode("latin-1")
        return heeded

    channel._process_env_request = requested  # type: ignore[method-assign]
    return environment


def colour_depth(term: str, environment: Mapping[str, str]) -> ColorSystem | None:
    if is_colourless(term, environment):
        return None
    if environment.get("COLORTERM") in ("truecolor", "24bit") or any(
        word in term for word in _TRUE_COLOUR
    ):
        return ColorSystem.TRUECOLOR
    return ColorSystem.EIGHT_BIT if "256" in term else ColorSystem.STANDARD


def draws_unicode(term: str, environment: Mapping[str, str]) -> bool:
    """Most clients send no locale, or one that names no encoding, and nearly all of those can."""
    locale = next(filter(None, map(environment.get, _LOCALES)), "")
    return can_draw_unicode(locale.partition(".")[2].partition("@")[0] or "utf-8", term)
