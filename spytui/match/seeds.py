"""Seeds, and streams derived from them."""

import secrets
from hashlib import sha256

from spytui.rules.errors import BadInput
from spytui.rules.text import quoted


def check_seed(seed: object) -> None:
    if seed is not None and type(seed) is not int:
        raise BadInput(f"a seed is a whole number, not {quoted(seed)}")


def fresh_seed() -> int:
    return secrets.randbits(63)


def derive(seed: int, *purpose: object) -> int:
    """A seed for one purpose, which tells nothing of the seed that it came from."""
    digest = sha256("/".join(map(str, (seed, *purpose))).encode()).digest()
    return int.from_bytes(digest[:8]) >> 1
