"""The settings file. A fault in one line never costs the others."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from textwrap import shorten
from typing import Any
from unicodedata import normalize

from spytui.rules.errors import BadInput
from spytui.rules.text import harmless, listed, quoted
from spytui.storage import loose_toml
from spytui.storage.files import back_up, read_text, write_text
from spytui.storage.folders import Folders
from spytui.storage.keymap import read_keymap
from spytui.storage.player_names import DEFAULT_NAME, checked_name, remember_name

THEMES = ("dark", "light", "high-contrast")
PACES = ("slow", "normal", "fast", "instant")
"""How bots' moves are played out; `instant` shows only where they end."""
MOTIONS = ("full", "reduced")
DRAWINGS = ("auto", "unicode", "ascii")

FILE_NAME = "settings.toml"
_LIMIT_MB = 1
_MOST_CHARACTERS = 50_000
_LONGEST_NOTICE = 135
"""Two rows of the smallest screen."""


def _one_of(choices: Sequence[str]) -> Callable[[object], str]:
    def read(value: object) -> str:
        word = "-".join(normalize("NFKC", str(value)).lower().replace("_", " ").split())
        if word not in choices:
            raise BadInput(f"it is {listed(choices, 'or')}")
        return word

    return read


@dataclass(frozen=True, slots=True)
class Settings:
    """Each field's `read` turns the file's value into the field's, or raises `BadInput`."""

    name: str = field(default=DEFAULT_NAME, metadata={"read": checked_name})
    theme: str = field(default="dark", metadata={"read": _one_of(THEMES)})
    pace: str = field(default="normal", metadata={"read": _one_of(PACES)})
    motion: str = field(default="full", metadata={"read": _one_of(MOTIONS)})
    drawing: str = field(default="auto", metadata={"read": _one_of(DRAWINGS)})
    keys: Mapping[str, str] = field(default_factory=dict)
    """By action, those that are not the usual ones."""


def settings_path(folders: Folders) -> Path:
    return folders.config / FILE_NAME


def load_settings(folders: Folders) -> tuple[Settings, list[str]]:
    """The settings, and a message for each thing in the file that could not be used.

    The name is remembered, since the file may be edited at any time.
    """
    try:
        settings, problems = _parse(_read(settings_path(folders)))
    except BadInput as problem:
        return Settings(), [f"{FILE_NAME}: {problem}; using the defaults"]
    remember_name(folders, settings.name)
    return settings, [f"{FILE_NAME}: {problem}" for problem in problems]


def problems_notice(problems: Sequence[str]) -> str:
    """The first problem, short enough for a notice, and where to read the others."""
    if not problems:
        return ""
    if len(problems) == 1 and len(problems[0]) < _LONGEST_NOTICE:
        return f"{problems[0]}."
    more = f". Settings shows {len(problems) - 1} more." if problems[1:] else ". See Settings."
    return shorten(problems[0], _LONGEST_NOTICE - len(more), placeholder=" [...]") + more


def change_settings(folders: Folders, **changes: str) -> None:
    """Write just these, onto the file as it now is. Raises `OSError`.

    Every other value that was accepted stays. A file that needs repair is first backed up.
    """
    import tomlkit  # slow to load, and only writing needs it

    path = settings_path(folders)
    try:
        text = _read(path)
        before, _ = _parse(text)
        wanted, _ = _parse(tomlkit.dumps(asdict(before) | changes))
        changed = _edited(text, changes, wanted)
        needs_repair = changed is None
        changed = _within_limit(
            changed
            or _edited(loose_toml.repaired(text), changes, wanted)
            or loose_toml.commented(text) + tomlkit.dumps(asdict(wanted))
        )
    except ValueError as problem:
        raise OSError(f"{FILE_NAME}: {harmless(str(problem))}") from None
    if needs_repair:
        back_up(path)
    write_text(path, changed)
    remember_name(folders, before.name)
    remember_name(folders, wanted.name)


def _edited(text: str, changes: Mapping[str, str], wanted: Settings) -> str | None:
    """The text with the changes made in place, if it is TOML and then reads as wanted."""
    import tomlkit.exceptions

    if loose_toml.parsed(text) is None:
        return None
    try:
        document = tomlkit.parse(text)
        for name, value in changes.items():
            for key in [key for key in document if _tidy(key) == name] or [name]:
                document[key] = value
    except tomlkit.exceptions.TOMLKitError:
        return None
    edited = tomlkit.dumps(document)
    return edited if _parse(edited)[0] == wanted else None


def _parse(text: str) -> tuple[Settings, list[str]]:
    known = {setting.name: setting for setting in fields(Settings)}
    values: dict[str, Any] = {}
    keys: dict[str, object] = {}
    problems: list[str] = []
    for key, value in loose_toml.entries(text, problems):
        setting = known.get(_tidy(key))
        if setting is None:
            problems.append(f"there is no setting {quoted(key)}; they are {listed(known)}")
        elif setting.name != "keys":
            earlier = values.pop(setting.name, None)
            try:
                values[setting.name] = setting.metadata["read"](value)
            except BadInput as rule:
                using = f"using {quoted(setting.default)}"
                problems.append(f"{setting.name} cannot be {quoted(value)}: {rule}; {using}")
            else:
                if earlier not in (None, values[setting.name]):
                    problems.append(f"{setting.name} is set twice; using the last, {quoted(value)}")
        elif isinstance(value, Mapping):
            keys.update(value)
        else:
            example = 'write [keys], then lines like hint = "i"'
            problems.append(f"keys cannot be {quoted(value)}: {example}")
    return Settings(**values, keys=read_keymap(keys, problems)), problems


def _read(path: Path) -> str:
    return _within_limit(read_text(path, _LIMIT_MB)) if os.path.exists(path) else ""


def _within_limit(text: str) -> str:
    if len(text) > _MOST_CHARACTERS:
        raise BadInput(f"the file may hold at most {_MOST_CHARACTERS:,} characters")
    return text


def _tidy(key: str) -> str:
    return key.strip().lower()
