"""The host's own key, and the list of keys that it admits."""

import logging
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import asyncssh
from asyncssh.public_key import decode_ssh_certificate, decode_ssh_public_key

from spytui.rules.errors import BadInput
from spytui.storage.files import cause, read_text, shown

_LOGIN_OPTIONS = ("principals", "no-touch-required", "verify-required")
_CERTIFICATE = re.compile(r"-cert-v01@openssh\.com\s|(^|\s)x509v3-")
_FROM = re.compile(r"""\bfrom=("[^"]*"|[^\s,]*)""", re.IGNORECASE)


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


def _read_lines(path: Path) -> list[str]:
    """A file in OpenSSH's format. A line that can admit nobody is an error."""
    try:
        lines = [line.strip() for line in read_text(path, 5).split("\n")]
    except BadInput as problem:
        raise BadInput(f"{shown(path)}: {problem}") from None
    entries = {n: line for n, line in enumerate(lines, 1) if line and not line.startswith("#")}
    if not entries:
        raise BadInput(f"{shown(path)} holds no keys")
    for number, line in entries.items():
        if _CERTIFICATE.search(line):
            advice = "give its public key, or its signer's after cert-authority"
            raise BadInput(f"{shown(path)}: line {number} is a certificate; {advice}")
        try:
            asyncssh.import_authorized_keys(line)
        except ValueError:
            raise BadInput(f"{shown(path)}: line {number} is not a public key") from None
    return list(entries.values())


class AuthorizedKeys(asyncssh.SSHAuthorizedKeys):
    """The host's keys file. `refresh` reads it again, so adding a friend needs no restart."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._stamp = self._changed_at()
        self._read()

    def refresh(self) -> None:
        if (stamp := self._changed_at()) != self._stamp:
            self._stamp = stamp
            try:
                self._read()
            except BadInput as problem:
                self._keys = asyncssh.SSHAuthorizedKeys()
                logging.getLogger(__name__).error("Nobody can log in: %s", problem)

    def validate(self, *args: Any, **kwargs: Any) -> Mapping[str, object] | None:
        """Of a line's options, asyncssh is given only those that say who may log in."""
        options = self._keys.validate(*args, **kwargs)
        return options and {name: options[name] for name in _LOGIN_OPTIONS if name in options}

    def _read(self) -> None:
        text = "\n".join(_read_lines(self._path))
        self._keys = asyncssh.import_authorized_keys(text)
        patterns = (each for value in _FROM.findall(text) for each in value.split(","))
        self.names_hosts = any(re.search("[A-Za-z]", p) and ":" not in p for p in patterns)
        """Whether a `from=` has a host's name in it, and not only addresses."""

    def _changed_at(self) -> tuple[int, ...] | None:
        """A copy may keep its date, keys are of one length, and `chmod` changes neither."""
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ctime_ns, status.st_ino


def offered_fingerprint(data: bytes) -> str | None:
    """Of the key that a client offers, whether bare or in a certificate."""
    with suppress(ValueError):
        return decode_ssh_public_key(data).get_fingerprint()
    with suppress(ValueError):
        return decode_ssh_certificate(data).key.get_fingerprint()
    return None
