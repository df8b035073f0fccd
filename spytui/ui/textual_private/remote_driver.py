"""Textual's driver for one of many apps in a process, each on a connection of its own."""

from contextlib import nullcontext
from functools import lru_cache
from typing import Any, Protocol

import textual.app
from rich.console import Console
from rich.style import Style
from textual import events
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

_EFFECTS = {"bold": 1, "dim": 2, "italic": 3, "underline": 4, "reverse": 7, "strike": 9}
_UNSET = ("39", "49")


class Connection(Protocol):
    size: tuple[int, int]

    def write(self, text: str) -> None: ...
    def begin(self, driver: "RemoteDriver") -> None: ...
    def end(self) -> None: ...


def drive_remotely(app: App[Any], connection: Connection) -> None:
    # A running app would take over the whole process's output, and swallow the server's log.
    textual.app.redirect_stdout = textual.app.redirect_stderr = nullcontext  # type: ignore[attr-defined,assignment]
    ChopsUpdate.render_segments = LayoutUpdate.render_segments = _frame  # type: ignore[assignment,method-assign]
    app.no_color = False  # it was read from the server's environment
    app.driver_class = lambda app, **options: RemoteDriver(app, connection)  # type: ignore[assignment]


def _frame(update: ChopsUpdate | LayoutUpdate, console: Console) -> str:
    """Textual's own resends a row from its widget's left edge, and both colours for every run."""
    frame, pen = [], ("", "", "")
    for text, style, control in console.render(update):
        wanted = _pen(style)
        if text.isspace() and wanted[0] == pen[0] == "0":  # a blank shows no ink
            wanted = ("0", pen[1], wanted[2])
        if not control and text != "\n" and wanted != pen:
            pen = pen if wanted[0] == pen[0] else ("", "", "")
            codes = (new for new, old in zip(wanted, pen, strict=True) if new != old)
            frame.append(f"\x1b[{';'.join(c for c in codes if pen[0] or c not in _UNSET)}m")
            pen = wanted
        frame.append(text)
    return "".join(frame) + "\x1b[0m"


@lru_cache(maxsize=4096)
def _pen(style: Style | None) -> tuple[str, str, str]:
    """The codes of its effects, which begin with a reset, and of its two colours."""
    style = style or Style()
    effects = "".join(f";{code}" for name, code in _EFFECTS.items() if getattr(style, name))
    fore = style.color.get_ansi_codes() if style.color else _UNSET[:1]
    back = style.bgcolor.get_ansi_codes(foreground=False) if style.bgcolor else _UNSET[1:]
    return f"0{effects}", ";".join(fore), ";".join(back)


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
