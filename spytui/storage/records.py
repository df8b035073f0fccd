"""Records as files."""

import errno
import json
from dataclasses import replace
from datetime import UTC, datetime
from io import StringIO
from itertools import chain
from pathlib import Path
from typing import Any

from spytui.match.errors import BadRecord
from spytui.match.record import TOO_DEEP, Record
from spytui.rules.errors import BadInput
from spytui.rules.text import quoted
from spytui.spec import Catalog
from spytui.storage.files import MEGABYTE, read_text, shown, write_text

LIMIT_MB = 5
_MOST_DIGITS = 4000


def read_record(catalog: Catalog, path: Path) -> Record:
    """Check the record's shape, but not yet its steps. Raises `BadInput`, naming the file."""
    try:
        return Record.from_dict(read_json(path), catalog.by_id)
    except BadInput as problem:
        raise BadRecord(f"{shown(path)}: {problem}") from None


def timestamp() -> str:
    """The present moment, as a record holds it."""
    return datetime.now(UTC).isoformat(timespec="microseconds")


def stamped(record: Record, field: str) -> Record:
    return replace(record, extra={**record.extra, field: timestamp()})


def write_record(path: Path, record: Record) -> None:
    """Replace the file atomically, with a step a line. Raises `OSError`."""
    pieces = json.JSONEncoder(indent=2, ensure_ascii=False).iterencode(record.to_dict())
    text, size = StringIO(), 0
    # Piece by piece, because indenting can swell a record that was read a hundredfold.
    for piece in chain(pieces, "\n"):
        size += len(piece.encode(errors="backslashreplace"))
        if size > LIMIT_MB * MEGABYTE:
            raise OSError(errno.EFBIG, f"over {LIMIT_MB} MB, too large to read back")
        text.write(piece)
    write_text(path, text.getvalue())


def read_json(path: Path) -> Any:
    """Raises `BadInput`, which gives the cause but not the path."""
    text = read_text(path, LIMIT_MB)
    if not text.strip():
        raise BadInput("the file is empty")
    try:
        # Not strict, so that a tab typed into a step is a stray space like any other.
        return json.loads(
            text, strict=False, object_pairs_hook=_object, parse_int=_integer, parse_float=_real
        )
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise BadInput("its JSON is cut off") from None
        where = f"line {error.lineno}, column {error.colno}"
        raise BadInput(f"this is not JSON ({where}: {error.msg})") from None
    except RecursionError:
        raise BadInput(TOO_DEEP) from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise BadInput(f"the key {quoted(key)} is given twice, with different values")
        found[key] = value
    return found


def _integer(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise BadInput(f"the number {quoted(digits, 12)} is too long")
    return int(digits)


def _real(digits: str) -> int | float:
    """Some tools write 7 as 7.0. Past 2**53 they have rounded it too, so it stays a float."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number
