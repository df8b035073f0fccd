"""Reading whatever an editor wrote, and writing so that a crash leaves no half file."""

import errno
import glob
import os
import secrets
import shutil
import stat
import sys
import time
from contextlib import suppress
from itertools import count
from math import inf
from pathlib import Path

from spytui.rules.errors import BadInput
from spytui.rules.text import harmless

if sys.platform != "win32":
    import fcntl

_ENCODINGS = [
    *("utf_8", "cp1252"),
    *(f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
]
MEGABYTE = 1024 * 1024
_WAITS_FOR_A_READER = (0.01, 0.05, 0.2)


def shown(path: str | Path) -> str:
    """A path as a message may print it."""
    return harmless(str(path))


def cause(error: OSError) -> str:
    """'permission denied'."""
    return harmless(error.strerror or str(error)).lower()


def read_text(path: Path, megabytes: int) -> str:
    """The file's text with plain line ends. `BadInput` gives the cause, but not the path."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise BadInput("this is a folder, not a file")
        if not stat.S_ISREG(status.st_mode):
            raise BadInput("this is a pipe or a device, not a file")
        if status.st_size > megabytes * MEGABYTE:
            raise BadInput(f"the file is larger than {megabytes} MB")
        raw = path.read_bytes()
    except OSError as error:
        raise BadInput(cause(error)) from None
    return _decode(raw).replace("\r\n", "\n").replace("\r", "\n")


def _decode(raw: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to load, and a start may read no file

    # The library ranks readings as prose, and so takes the UTF-8 of `name = "ÀÉÎÕÜ"` for UTF-16.
    # It is therefore asked for every reading that decodes, and they are ranked as JSON or TOML.
    readings = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    texts = (str(reading).lstrip("\ufeff").rstrip("\x00\x1a") for reading in readings)
    text = max(texts, key=_syntax_share, default=None)
    if text is None or _syntax_share(text) < 0:
        raise BadInput("the file is not text, or is cut off")
    return text


def _syntax_share(text: str) -> float:
    """A wrong reading hides these marks, spreads them thinner, or puts zero bytes between them."""
    return (sum(map(text.count, '\r\n":=')) - text.count("\0")) / max(len(text), 1)


def write_text(path: Path, text: str) -> None:
    """Replace the file atomically, and return only once it is on the disk."""
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    temp = path.with_name(f"{_temp_prefix(path)}{secrets.token_hex(4)}.tmp")
    try:
        write_new(temp, text.encode("utf-8", "backslashreplace"))
        with suppress(OSError):
            shutil.copymode(path, temp)
        _replace(temp, path)
    finally:
        with suppress(OSError):
            temp.unlink()
    _sync_folder(path.parent)


def _replace(temp: Path, path: Path) -> None:
    """Windows refuses while anyone has either file open, as a virus scanner often has."""
    for seconds in _WAITS_FOR_A_READER if sys.platform == "win32" else ():
        try:
            temp.replace(path)
            return
        except PermissionError:
            time.sleep(seconds)
    temp.replace(path)


def write_new(path: Path, content: bytes) -> None:
    """Write a whole file or none. Raises `FileExistsError` rather than overwrite."""
    file = path.open("xb")
    try:
        with file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise


def back_up(path: Path) -> None:
    """Copy the file to NAME.bak, or NAME.2.bak and so on if that is taken."""
    content = path.read_bytes()
    for number in count(1):
        suffix = "bak" if number == 1 else f"{number}.bak"
        with suppress(FileExistsError):
            write_new(path.with_name(f"{path.name}.{suffix}"), content)
            return


def remove_temp_files(path: Path) -> None:
    """Remove what a process killed while writing this file left beside it."""
    with suppress(OSError):
        for temp in path.parent.glob(f"{glob.escape(_temp_prefix(path))}{'[0-9a-f]' * 8}.tmp"):
            temp.unlink()


def _temp_prefix(path: Path) -> str:
    return f".{path.name[:50]}."


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # where `fsync` leaves the data in the drive's own cache
        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.ENOTTY):  # a network drive
                raise
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    try:
        descriptor = os.open(folder, os.O_RDONLY)
    except PermissionError:  # Windows cannot open a folder, and has no need to
        return
    try:
        _sync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.EBADF):
            raise
    finally:
        os.close(descriptor)
