"""Reading whatever an editor wrote, and writing so that a crash leaves no half file."""

import codecs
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
from pathlib import Path

from spytui.rules.errors import BadInput
from spytui.rules.text import harmless

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    text = _decode(raw).lstrip("\ufeff").rstrip("\x00\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(raw: bytes) -> str:
    encoding = _wide_encoding(raw)
    try:
        return raw.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise BadInput("the file is not text, or is cut off") from None
        return raw.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def _wide_encoding(raw: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    # JSON and TOML begin with an ASCII character, whose zero bytes give the encoding away.
    match [byte == 0 for byte in raw[:4]]:
        case [True, True, True, False]:
            return "utf-32-be"
        case [False, True, True, True]:
            return "utf-32-le"
        case [True, False, *_]:
            return "utf-16-be"
        case [False, True, *_]:
            return "utf-16-le"
    return None


def write_text(path: Path, text: str) -> None:
    """Replace the file in one stroke, and return only once it is on the disk."""
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{_draft_prefix(path)}{secrets.token_hex(4)}.tmp")
    try:
        write_new(draft, text.encode("utf-8", "backslashreplace"))
        with suppress(OSError):
            shutil.copymode(path, draft)
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(path.parent)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while anyone has either file open, as a virus scanner often has."""
    for seconds in _WAITS_FOR_A_READER if sys.platform == "win32" else ():
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(seconds)
    draft.replace(path)


def write_new(path: Path, content: bytes) -> None:
    """Write a whole file or none. Raises `FileExistsError` rather than overwrite."""
    file = path.open("xb")
    try:
        with file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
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


def sweep_drafts(path: Path) -> None:
    """Remove what a process killed while writing this file left beside it."""
    with suppress(OSError):
        for draft in path.parent.glob(f"{glob.escape(_draft_prefix(path))}{'[0-9a-f]' * 8}.tmp"):
            draft.unlink()


def _draft_prefix(path: Path) -> str:
    return f".{path.name[:50]}."


def _sync_folder(folder: Path) -> None:
    try:
        descriptor = os.open(folder, os.O_RDONLY)
    except PermissionError:  # Windows cannot open a folder, and has no need to
        return
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.EBADF):
            raise
    finally:
        os.close(descriptor)
