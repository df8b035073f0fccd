"""Any game's position as JSON."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

from spytui.rules.promised import promised_by


def as_json(value: Any) -> Any:
    """Fields go by name. One with `repr=False` is there for bots' inference, and is left out."""
    if isinstance(value, Enum):
        return as_json(value.value)
    if is_dataclass(value):
        return _by_name(value, [field.name for field in fields(value) if field.repr])
    if hasattr(value, "_fields"):
        return _by_name(value, value._fields)
    if isinstance(value, Mapping):
        return {str(key): as_json(item) for key, item in value.items()}
    if isinstance(value, Set):
        return sorted(map(as_json, value), key=str)
    if isinstance(value, tuple | list):
        return [as_json(item) for item in value]
    return value


def _by_name(holder: object, stored: Sequence[str]) -> dict[str, Any]:
    names = (*stored, *promised_by(type(holder)))
    return {name: as_json(getattr(holder, name)) for name in names}
