"""The three kinds of code that people type, told apart by their length."""

import re
import secrets
from enum import IntEnum
from hashlib import sha256

_CHARACTERS = "23456789BCDFGHJKMNPQRSTVWXZ"  # none that look alike, and no vowels to spell with


class Kind(IntEnum):
    TABLE = 6
    SECOND_KEY = 12
    GUEST = 16


def new_code(kind: Kind) -> str:
    return "".join(secrets.choice(_CHARACTERS) for _ in range(kind))


def normalise(typed: str) -> str:
    """Case, spaces and hyphens make no difference, nor does the ssh line that it was sent in."""
    code = re.split(r"\bjoin\s", typed, flags=re.IGNORECASE)[-1]
    return "".join(char for char in code[:60].upper() if char.isascii() and char.isalnum())


def shown(code: str) -> str:
    if len(code) == Kind.TABLE:
        return code
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def hashed(code: str) -> str:
    """What is stored, so that a copy of the database lets nobody in."""
    return sha256(code.encode()).hexdigest()
