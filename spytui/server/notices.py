"""Notices to the club's channel, through Apprise. They hold no code, and nothing of a game."""

import logging
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Full, Queue
from threading import Thread

from spytui.rules.errors import BadInput
from spytui.server.limits import TokenBucket
from spytui.server.users import User
from spytui.storage.files import read_text, shown

LONGEST_HANDLE = 32
_HANDLE = re.compile(rf"[A-Za-z0-9][\w.-]{{0,{LONGEST_HANDLE - 1}}}", re.ASCII)
_CROWDS = re.compile(r"everyone|here|(all|channel|group|online|room|stream|topic)\b", re.IGNORECASE)
_MEMBER_ID = re.compile(r"\d{15,}|[UW](?=.*\d)[A-Z0-9]{8,}")
"""Discord's and Slack's, which mention someone only in angle brackets."""
_QUEUED = 100
_log = logging.getLogger(__name__)

Send = Callable[[str], bool]


def checked_handle(typed: str) -> str:
    handle = typed.strip().removeprefix("@")
    if handle and not _HANDLE.fullmatch(handle):
        raise BadInput(
            f"a handle is up to {LONGEST_HANDLE} letters, digits, dots, hyphens and underscores"
        )
    if _CROWDS.match(handle):
        raise BadInput("that handle would mention everyone")
    return handle


def plain_name(user: User) -> str:
    """Without the signs that some service would take for markup, a link or a mention."""
    return " ".join(re.sub(r"[^\w'-]|_", " ", user.name).split()) or "A player"


def read_services(path: Path) -> Send:
    """One URL a line. They hold the host's tokens, so no message repeats one."""
    try:
        import apprise
    except ImportError:
        raise BadInput("--notify-file needs Apprise: install spytui[notify]") from None
    try:
        lines = [line.strip() for line in read_text(path, 1).splitlines()]
    except BadInput as problem:
        raise BadInput(f"{shown(path)}: {problem}") from None
    logging.getLogger("apprise").propagate = False
    services = apprise.Apprise()
    for number, line in enumerate(lines, 1):
        if line and not line.startswith("#") and not services.add(line):
            raise BadInput(f"{shown(path)}: line {number} is not a URL that Apprise can use")
    if not services:
        raise BadInput(f"{shown(path)} holds no URLs")
    return lambda text: bool(services.notify(text, body_format=apprise.NotifyFormat.TEXT))


class Channel:
    """It sends from a thread that nothing waits for, not even the server's exit."""

    def __init__(self, per_minute: int) -> None:
        self.is_open = False
        self._rate = TokenBucket(per_minute)
        self._queue: Queue[str | None] = Queue(_QUEUED)
        self._way_in = ""

    def open(self, send: Send, way_in: str) -> None:
        self.is_open, self._way_in = True, way_in
        Thread(target=self._deliver, args=[send], name="notices", daemon=True).start()

    def close(self) -> None:
        self.is_open = False
        with suppress(Full):
            self._queue.put_nowait(None)

    def reaches(self, user: User) -> bool:
        return self.is_open and user.handle is not None

    def notify(self, user: User, news: str) -> None:
        """Any name in the news must be a `plain_name`."""
        if not self.reaches(user):
            return
        who = plain_name(user)
        if handle := user.handle:
            who += f" (<@{handle}>)" if _MEMBER_ID.fullmatch(handle) else f" (@{handle})"
        try:
            self._rate.spend("too many")
            self._queue.put_nowait(f"{who}: {news} To play: {self._way_in}")
        except (BadInput, Full):
            _log.warning("A notice for %r was dropped, since there are too many", user.name)

    def _deliver(self, send: Send) -> None:
        for text in iter(self._queue.get, None):
            if not send(text):
                _log.warning("A notice could not be delivered")
