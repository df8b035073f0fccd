"""Everything that a command prints goes through here, so that none of it can steer a terminal."""

import codecs
import errno
import io
import locale
import os
import sys
from unicodedata import combining, normalize

from spytui.rules.text import harmless

OK = 0
NOTHING_FOUND = 1
BAD_INPUT = 2
CRASHED = 70
INTERRUPTED = 130

_LOOK_ALIKES = str.maketrans("−–—‘’“”·×", "---''\"\"-x")


class Unwritable(Exception):
    """Standard output failed; the `OSError` is its cause."""


def prepare() -> None:
    """Where the encoding lacks a character, print the nearest in ASCII rather than fail."""
    codecs.register_error("spytui-nearest", _nearest)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="spytui-nearest")
    if sys.flags.utf8_mode and os.name == "posix" and not os.environ.get("PYTHONIOENCODING"):
        _follow_the_locale()


def _follow_the_locale() -> None:
    """Python's UTF-8 mode, the default from 3.15, takes every terminal for a UTF-8 one."""
    encoding = codecs.lookup(locale.getencoding() or "utf-8").name
    # Whatever is typed beyond ASCII under the C locale is most likely UTF-8.
    for stream in (sys.stdout, sys.stdin if encoding != "ascii" else None):
        if isinstance(stream, io.TextIOWrapper) and stream.isatty():
            stream.reconfigure(encoding=encoding, errors=stream.errors)


def say(*lines: str) -> None:
    try:
        for line in lines:
            print(harmless(line))
    except OSError as error:
        raise Unwritable(error.strerror) from error


def say_as_is(text: str) -> None:
    """For our own text, styles and all. Anyone else's must have been made harmless."""
    try:
        print(text, end="")
    except OSError as error:
        raise Unwritable(error.strerror) from error


def flush() -> None:
    try:
        print(end="", flush=True)
    except OSError as error:
        raise Unwritable(error.strerror) from error


def complain(problem: object) -> None:
    if sys.stderr is not None:
        print(harmless(f"spytui: {problem}"), file=sys.stderr)


def silence() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def give_up(problem: Unwritable) -> int:
    """A reader that has had enough, such as `head`, is no fault."""
    silence()  # Python flushes once more as it exits, and would report the same failure
    number = getattr(problem.__cause__, "errno", None)
    if number == errno.EPIPE or (number == errno.EINVAL and sys.platform == "win32"):
        return OK
    complain(f"cannot write the output: {problem}")
    return BAD_INPUT


def is_terminal(*streams: object) -> bool:
    return all(hasattr(stream, "isatty") and stream.isatty() for stream in streams)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    parts = normalize("NFKD", error.object[error.start : error.end].translate(_LOOK_ALIKES))
    return "".join(c if c.isascii() else "?" for c in parts if not combining(c)), error.end
