"""A position's fields that are worked out from others, and promised like the stored ones."""

from collections.abc import Callable
from typing import Any, TypeVar

_Getter = TypeVar("_Getter", bound=Callable[[Any], object])
_getters: set[object] = set()


def promised(getter: _Getter) -> _Getter:
    """Goes under `@property`, for a field in docs/python.md, so that `replay --json` prints it."""
    _getters.add(getter)
    return getter


def promised_by(kind: type) -> list[str]:
    members = vars(kind).items()
    return [name for name, each in members if isinstance(each, property) and each.fget in _getters]
