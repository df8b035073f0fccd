"""Any game's position as JSON."""

from collections.abc import Mapping, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any


def as_json(value: Any) -> Any:
    """Fields go by name. One with `repr=False` is there for bots' inference, and is left out."""
    if isinstance(value, Enum):
        return as_json(value.value)
    if is_dataclass(value):
        return {f.name: as_json(getattr(value, f.name)) for f in fields(value) if f.repr}
    if hasattr(value, "_asdict"):
        return as_json(value._asdict())
    if isinstance(value, Mapping):
        return {str(key): as_json(item) for key, item in value.items()}
    if isinstance(value, Set):
        return sorted(map(as_json, value), key=str)
    if isinstance(value, tuple | list):
        return [as_json(item) for item in value]
    return value
