"""A public key's file, as the host's commands take one."""

from contextlib import suppress
from pathlib import Path

from spytui.rules.errors import BadInput
from spytui.storage.files import read_text


def fingerprints_in(path: Path) -> list[str]:
    """None, if it is anything else."""
    import asyncssh

    try:
        text = read_text(path, 1)
    except BadInput:
        return []
    found = []
    # OpenSSH gives each key a line, but PuTTY spreads one over the whole file.
    for part in (*text.splitlines(), text):
        with suppress(ValueError):
            found.append(asyncssh.import_public_key(part).get_fingerprint())
    return list(dict.fromkeys(found))
