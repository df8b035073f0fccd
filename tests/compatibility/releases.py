"""The folders that releases have left. Nothing in one is ever edited: see docs/files.md."""

import json
from pathlib import Path
from typing import NamedTuple

from tests.compatibility.describing import plain


class Release(NamedTuple):
    folder: Path
    expected: dict


RELEASES = [
    Release(folder, json.loads((folder / "expected.json").read_text(encoding="utf-8")))
    for folder in sorted(Path(__file__).parent.glob("[0-9]*"))
]


def assert_holds(found, expected):
    """Equal, but for keys that have been added since."""
    assert _cut_to(plain(found), expected) == expected


def _cut_to(found, expected):
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: _cut_to(found[key], expected[key]) for key in expected if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(_cut_to, found, expected))
    return found
