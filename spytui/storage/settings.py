"""The settings file. A fault in one line never costs the others."""

import os
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any
from unicodedata import normalize

from spytui.rules.errors import BadInput
from spytui.rules.text import harmless, listed, quoted
from spytui.storage.files import back_up, read_text, write_text
from spytui.storage.folders import Folders
from spytui.storage.keymap import read_keymap

THEMES = ("dark", "light", "high-contrast")
PACES = ("slow", "normal", "fast", "instant")
"""How bots' moves are played out; `instant` shows only where they end."""
MOTIONS = ("full", "reduced")
DRAWINGS = ("auto", "unicode", "ascii")
NAME_LIMIT = 16

FILE_NAME = "settings.toml"
_LIMIT_MB = 1
_MOST_CHARACTERS = 50_000
_MOST_DOTS = 100
"""On a line. The cost of parsing a dotted key grows with the square of its length."""
_QUOTES = "\"'“”„‘’‚«»"
_LOOSE_LINE = re.compile(
    rf"[{_QUOTES}]?(?P<key>[\w-]+)[{_QUOTES}]?\s*[=:]\s*"
    rf"(?:[{_QUOTES}](?P<quoted>.*?)[{_QUOTES}]|(?P<bare>[^#]*))[\s,;]*(?:#.*)?"
)
_LONGEST_LOOSE_LINE = 300


def _name(value: object) -> str:
    name = harmless(value).strip() if isinstance(value, str) else ""
    if not 0 < len(name) <= NAME_LIMIT:
        raise BadInput(f"it is text of 1 to {NAME_LIMIT} characters")
    return name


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

    name: str = field(default="Player", metadata={"read": _name})
    theme: str = field(default="dark", metadata={"read": _one_of(THEMES)})
    pace: str = field(default="normal", metadata={"read": _one_of(PACES)})
    motion: str = field(default="full", metadata={"read": _one_of(MOTIONS)})
    drawing: str = field(default="auto", metadata={"read": _one_of(DRAWINGS)})
    keys: Mapping[str, str] = field(default_factory=dict)
    """By action, those that are not the usual ones. Only the file sets them."""


def settings_path(folders: Folders) -> Path:
    return folders.config / FILE_NAME


def load_settings(folders: Folders) -> tuple[Settings, list[str]]:
    """The settings, and a message for each thing in the file that could not be used."""
    try:
        text = _read(settings_path(folders))
    except BadInput as problem:
        return Settings(), [f"{FILE_NAME}: {problem}; using the defaults"]
    known = {setting.name: setting for setting in fields(Settings)}
    values: dict[str, Any] = {}
    problems: list[str] = []
    for key, value in _entries(text, problems):
        setting = known.get(_tidy(key))
        if setting is None:
            problems.append(f"there is no setting {quoted(key)}; they are {listed(known)}")
            continue
        if setting.name == "keys":
            values["keys"] = read_keymap(value, problems)
            continue
        earlier = values.pop(setting.name, None)
        try:
            values[setting.name] = setting.metadata["read"](value)
        except BadInput as rule:
            using = f"using {quoted(setting.default)}"
            problems.append(f"{setting.name} cannot be {quoted(value)}: {rule}; {using}")
        else:
            if earlier not in (None, values[setting.name]):
                problems.append(f"{setting.name} is set twice; using the last, {quoted(value)}")
    return Settings(**values), [f"{FILE_NAME}: {problem}" for problem in problems]


def save_settings(folders: Folders, settings: Settings) -> None:
    """Keep the file's comments and other keys; back it up if it is not TOML. Raises `OSError`."""
    path = settings_path(folders)
    try:
        text = _read(path)
        is_toml = _parsed(text) is not None
        changed = _within_limit(_rewritten(text if is_toml else _mended(text), settings))
    except ValueError as problem:
        raise OSError(f"{FILE_NAME}: {harmless(str(problem))}") from None
    if not is_toml:
        back_up(path)
    write_text(path, changed)


def _rewritten(text: str, settings: Settings) -> str:
    import tomlkit

    document = tomlkit.parse(text)
    for name, value in asdict(settings).items():
        if name == "keys":
            continue
        for key in [key for key in document if _tidy(key) == name] or [name]:
            document[key] = value
    return tomlkit.dumps(document)


def _read(path: Path) -> str:
    return _within_limit(read_text(path, _LIMIT_MB)) if os.path.exists(path) else ""


def _within_limit(text: str) -> str:
    if len(text) > _MOST_CHARACTERS:
        raise BadInput(f"the file may hold at most {_MOST_CHARACTERS:,} characters")
    return text


def _tidy(key: str) -> str:
    return key.strip().lower()


def _parsed(text: str) -> dict[str, Any] | None:
    lines = (line for line in text.split("\n") if not line.lstrip().startswith("#"))
    if any(line.count(".") > _MOST_DOTS for line in lines):
        return None
    try:
        table = tomllib.loads(text)
        str(table)  # a number can be too long, or a value too deep, for a message to quote
    except (ValueError, RecursionError):
        return None
    return table


def _entries(text: str, problems: list[str]) -> Iterator[tuple[str, object]]:
    """The top-level keys and values: as TOML if the whole file is, or else a line at a time."""
    if (whole := _parsed(text)) is not None:
        yield from whole.items()
        return
    tables: dict[str, dict[str, object]] = {}
    table: dict[str, object] | None = None
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        entries = _parsed(line)
        if entries is None:
            entries = _loose_entry(line)
        if entries is None:
            problems.append(f"line {number} ({quoted(line)}) should be KEY = VALUE; skipping it")
        elif line.startswith("["):
            table = tables.setdefault(next(iter(entries)), {})
        elif table is None:
            yield from entries.items()
        else:
            table.update(entries)
    yield from tables.items()


def _loose_entry(line: str) -> dict[str, Any] | None:
    """A line as people mistype it: with no quotes, curly quotes or a colon."""
    found = _LOOSE_LINE.fullmatch(line) if len(line) <= _LONGEST_LOOSE_LINE else None
    if found is None:
        return None
    return {found["key"]: (found["quoted"] or found["bare"] or "").strip().strip(_QUOTES)}


def _mended(text: str) -> str:
    """Valid TOML, in which each line that was not has become a comment."""
    lines = [harmless(line) for line in text.rstrip().split("\n")]
    mended = "".join(f"# {line}\n" if _parsed(line) is None else f"{line}\n" for line in lines)
    return "".join(f"# {line}\n" for line in lines) if _parsed(mended) is None else mended
