"""Seeds, and streams derived from them."""

import secrets
from hashlib import sha256


def fresh_seed() -> int:
    return secrets.randbits(63)


def derive(seed: int, *purpose: object) -> int:
    """A seed for one purpose, which tells nothing of the seed that it came from."""
    digest = sha256("/".join(map(str, (seed, *purpose))).encode()).digest()
    return int.from_bytes(digest[:8]) >> 1
