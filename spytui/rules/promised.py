"""A position's fields that are worked out from others, and promised like the stored ones."""

from collections.abc import Callable
from typing import Any, TypeVar

_Getter = TypeVar("_Getter", bound=Callable[[Any], object])


def promised(getter: _Getter) -> _Getter:
    """Goes under `@property`, for a field in docs/python.md, so that `replay --json` prints it."""
    vars(getter)["is_promised"] = True
    return getter


def promised_by(kind: type) -> list[str]:
    getters = {name: each.fget for name, each in vars(kind).items() if isinstance(each, property)}
    return [name for name, getter in getters.items() if hasattr(getter, "is_promised")]
