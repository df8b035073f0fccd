"""A public key's file, as the host's commands take one."""

from pathlib import Path


def fingerprints_in(path: Path) -> list[str]:
    """None, if it is anything else."""
    import asyncssh

    try:
        return [key.get_fingerprint() for key in asyncssh.read_public_key_list(path)]
    except (OSError, ValueError):
        return []
