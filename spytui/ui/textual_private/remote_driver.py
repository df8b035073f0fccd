"""Textual's driver for one of many apps in a process, each on a connection of its own."""

from contextlib import nullcontext
from functools import lru_cache
from typing import Any, Protocol

import textual.app
from textual import events
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual._styles_cache import StylesCache
from textual.app import App
from textual.color import Color
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message
from textual.style import Style

from spytui.ui.input.frames import frame

_RULES: dict[object, list[RuleSet]] = {}
_parse_rules = Stylesheet._parse_rules


class Connection(Protocol):
    size: tuple[int, int]

    def write(self, text: str) -> None: ...
    def begin(self, driver: "RemoteDriver") -> None: ...
    def end(self) -> None: ...


def drive_remotely(app: App[Any], connection: Connection) -> None:
    # A running app would take over the whole process's output, and swallow the server's log.
    textual.app.redirect_stdout = textual.app.redirect_stderr = nullcontext  # type: ignore[attr-defined,assignment]
    # Its own resends a row from the widget's left edge, and both colours for every run.
    ChopsUpdate.render_segments = LayoutUpdate.render_segments = frame  # type: ignore[assignment,method-assign]
    Stylesheet._parse_rules = _shared_rules  # type: ignore[assignment,method-assign]
    StylesCache.get_inner_outer = staticmethod(_backgrounds)  # type: ignore[assignment]
    app.no_color = False  # it was read from the server's environment
    app.driver_class = lambda app, **options: RemoteDriver(app, connection)  # type: ignore[assignment]


def _shared_rules(sheet: Stylesheet, css: str, **how: Any) -> list[RuleSet]:
    """Parsed once for each theme, where each app would keep 0.6 MiB of its own."""
    key = (hash(tuple(sheet._variables.items())), css, *how.items())
    if key not in _RULES:
        _RULES[key] = _parse_rules(sheet, css, **how)
    return _RULES[key]


@lru_cache(maxsize=1024)
def _backgrounds(behind: Color, own: Color) -> tuple[Style, Style]:
    """Textual's is cached by widget too, which keeps the lines of a thousand closed widgets."""
    return Style(background=behind + own), Style(background=behind)


class RemoteDriver(Driver):
    def __init__(self, app: App[Any], connection: Connection) -> None:
        super().__init__(app, size=connection.size)
        self._connection = connection
        # From Python 3.12 Textual makes every task eager, and asyncssh's logins then never finish.
        self._loop.set_task_factory(None)

    def resize(self, size: tuple[int, int]) -> None:
        self._size = size
        self.process_message(events.Resize(Size(*size), Size(*size)))

    def send_message(self, message: Message) -> None:
        self._app.post_message(message)

    def write(self, data: str) -> None:
        self._connection.write(data)

    def start_application_mode(self) -> None:
        self._connection.begin(self)

    def stop_application_mode(self) -> None:
        self._connection.end()

    def disable_input(self) -> None:
        pass
