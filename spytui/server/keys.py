"""The host's own key, and the list of keys that it admits."""

import logging
import os
from pathlib import Path

import asyncssh

from spytui.rules.errors import BadInput
from spytui.storage.files import cause, read_text, shown


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made once, and readable by this user alone."""
    try:
        if not path.exists():
            draft = path.with_suffix(".new")
            flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
            with os.fdopen(os.open(draft, flags, 0o600), "wb") as file:
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        path.chmod(0o600)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise BadInput(f"the host key {shown(path)} cannot be kept: {cause(error)}") from None
    except ValueError:
        raise BadInput(f"the host key {shown(path)} is damaged; restore it, or delete it") from None


def read_keys(path: Path) -> asyncssh.SSHAuthorizedKeys:
    """A file in OpenSSH's format. A line that is no key is an error, not a friend shut out."""
    try:
        lines = [line.strip() for line in read_text(path, 5).split("\n")]
    except BadInput as problem:
        raise BadInput(f"{shown(path)}: {problem}") from None
    entries = {n: line for n, line in enumerate(lines, 1) if line and not line.startswith("#")}
    if not entries:
        raise BadInput(f"{shown(path)} holds no keys")
    for number, line in entries.items():
        try:
            asyncssh.import_authorized_keys(line)
        except ValueError:
            raise BadInput(f"{shown(path)}: line {number} is not a public key") from None
    return asyncssh.import_authorized_keys("\n".join(entries.values()))


class AuthorizedKeys:
    """Read again whenever the file changes, so that adding a friend needs no restart."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._stamp = self._changed_at()
        self._keys: asyncssh.SSHAuthorizedKeys | None = read_keys(path)

    def admits(self, key: asyncssh.SSHKey, address: str) -> bool:
        if (stamp := self._changed_at()) != self._stamp:
            self._stamp = stamp
            try:
                self._keys = read_keys(self._path)
            except BadInput as problem:
                self._keys = None
                logging.getLogger(__name__).error("Nobody can log in: %s", problem)
        return self._keys is not None and self._keys.validate(key, address, address) is not None

    def _changed_at(self) -> tuple[int, ...] | None:
        """A copy may keep its date, keys are of one length, and `chmod` changes neither."""
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ctime_ns, status.st_ino
