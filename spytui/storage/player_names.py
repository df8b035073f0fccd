"""A player's name: how long it looks, and which names this machine's player has had."""

from contextlib import suppress
from pathlib import Path

from rich.cells import split_graphemes

from spytui.bots.cast import SIGN
from spytui.rules.errors import BadInput
from spytui.rules.names import name_key
from spytui.rules.text import harmless
from spytui.storage.files import read_text, write_text
from spytui.storage.folders import Folders

DEFAULT_NAME = "Player"
NAME_LIMIT = 16
_CODE_POINTS_A_CHARACTER = 10
"""Enough for the longest emoji. With no bound, one letter could carry a megabyte of accents."""


def truncated(text: str, limit: int) -> str:
    """The first `limit` characters as people count them: a letter with its accents is one."""
    text = text[: limit * _CODE_POINTS_A_CHARACTER]
    graphemes, _ = split_graphemes(text)
    return text[: graphemes[limit][0]] if len(graphemes) > limit else text


def checked_name(value: object, limit: int = NAME_LIMIT) -> str:
    """Raises `BadInput` if it is too long, or would show as nothing."""
    name = harmless(value).strip() if isinstance(value, str) else ""
    if isinstance(value, str) and not name_key(name):
        raise BadInput("a name cannot be empty")
    if not name or truncated(name, limit) != name:
        raise BadInput(f"a name is text of 1 to {limit} characters")
    return name


def checked_new_name(value: object) -> str:
    """One that is stored already may begin with the bots' sign."""
    name = checked_name(value)
    if name_key(name).startswith(SIGN):
        raise BadInput(f"a name cannot begin with {SIGN}, which marks a bot")
    return name


def own_names(folders: Folders, name: str) -> list[str]:
    """The keys of the names that mark a seat as the player's, the surest first."""
    return [*dict.fromkeys(map(name_key, ["me", name, *_remembered(folders), DEFAULT_NAME]))]


def remember_name(folders: Folders, name: str) -> None:
    """So that games played under it still count once it has been changed."""
    names = _remembered(folders)
    if name != (names[0] if names else DEFAULT_NAME):
        with suppress(OSError):
            write_text(_path(folders), "".join(f"{n}\n" for n in dict.fromkeys([name, *names])))


def _remembered(folders: Folders) -> list[str]:
    """Newest first."""
    with suppress(BadInput):
        return [name for name in read_text(_path(folders), 1).split("\n") if name]
    return []


def _path(folders: Folders) -> Path:
    return folders.data / "names.txt"
