"""TOML as people mistype it, read a line at a time so that one fault costs no other line."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any

from spytui.rules.text import harmless, quoted

_MOST_DOTS = 100
"""On a line. The cost of parsing a dotted key grows with the square of its length."""
_QUOTES = "\"'“”„‘’‚«»"
_LOOSE_LINE = re.compile(
    rf"[{_QUOTES}]?(?P<key>[\w.-]+)[{_QUOTES}]?\s*[=:]\s*"
    rf"(?:[{_QUOTES}](?P<quoted>.*?)[{_QUOTES}]|(?P<bare>[^#]*))[\s,;]*(?P<comment>#.*)?"
)
_LONGEST_LOOSE_LINE = 300


def parsed(text: str) -> dict[str, Any] | None:
    """`None` unless it is valid TOML."""
    lines = (line for line in text.split("\n") if not line.lstrip().startswith("#"))
    if any(line.count(".") > _MOST_DOTS for line in lines):
        return None
    try:
        table = tomllib.loads(text)
        str(table)  # a number can be too long, or a value too deep, for a message to quote
    except (ValueError, RecursionError):
        return None
    return table


def entries(text: str, problems: list[str]) -> Iterator[tuple[str, object]]:
    """The top-level keys and values. A table may come in several parts, under the same key."""
    if (whole := parsed(text)) is not None:
        yield from whole.items()
        return
    tables: dict[str, dict[str, object]] = {}
    table: dict[str, object] | None = None
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        valid = _as_toml(line)
        if valid is None:
            problems.append(f"line {number} ({quoted(line)}) should be KEY = VALUE; skipping it")
        elif line.startswith("["):
            table = tables.setdefault(next(iter(tomllib.loads(valid))), {})
        elif table is None:
            yield from tomllib.loads(valid).items()
        else:
            table.update(tomllib.loads(valid))
    yield from tables.items()


def repaired(text: str) -> str:
    """Each line made valid, or else a comment. The whole is invalid still if a key is repeated."""
    lines = ((line, _as_toml(line.strip())) for line in text.rstrip().split("\n"))
    return "".join(commented(line) if valid is None else f"{valid}\n" for line, valid in lines)


def commented(text: str) -> str:
    lines = map(harmless, text.rstrip().split("\n"))
    return "".join(f"{line}\n" if line[:1] in "#" else f"# {line}\n" for line in lines)


def _as_toml(line: str) -> str | None:
    """A valid line for one that may have no quotes, curly quotes or a colon."""
    if parsed(line) is not None:
        return line
    found = _LOOSE_LINE.fullmatch(line) if len(line) <= _LONGEST_LOOSE_LINE else None
    if found is None:
        return None
    value = harmless(found["quoted"] or found["bare"] or "").strip().strip(_QUOTES)
    comment = harmless(found["comment"] or "")
    line = f"{found['key']} = {json.dumps(value, ensure_ascii=False)}  {comment}".rstrip()
    return None if parsed(line) is None else line
