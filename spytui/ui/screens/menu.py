"""The first screen."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from spytui.spec import GameSpec
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import clipped, shortened
from spytui.ui.keys import Command, Key
from spytui.ui.screens.help import Help
from spytui.ui.screens.page import Page
from spytui.ui.widgets.buttons import buttons, list_row

_LOGO = (
    "┏━╸┏━┓╻ ╻╺┳╸╻ ╻╻",
    "┗━┓┣━┛┗┳┛ ┃ ┃ ┃┃",
    "╺━┛╹   ╹  ╹ ┗━┛╹",
)
_ASCII_LOGO = (
    r" _  _    _|_   .",
    r"(_ |_)\/  |_|_||",
    r"__)|  /",
)
_CONTINUE = Key("c", "Continue")
_RULES = keys.RULES._replace(label="Rules", help="Read or search the rulebooks")
_QUIT = keys.MENU._replace(label="quit", help="Leave spytui")
_WELCOME = "Choose a game, then start it. Every move is saved, so you can stop at any moment."
_ABOVE_PLACES = {3: 0, 2: 1, 1: 3}
"""The rows between the games and the buttons, by the rows that a game takes."""


class Unfinished(NamedTuple):
    about: str
    resume: Callable[[], Awaitable[None]]


class Host(Protocol):
    """What lies behind the menu."""

    def greeting(self) -> str: ...

    def unfinished(self) -> Unfinished | None: ...

    def places(self) -> Sequence[Command]:
        """The buttons under the games."""

    async def set_up(self, spec: GameSpec) -> None: ...


class MenuPage(Page):
    def __init__(self, host: Host, notice: str = "") -> None:
        super().__init__()
        self._host = host
        self.notice = notice
        self._unfinished: Unfinished | None = None
        self.come_back()

    def come_back(self) -> None:
        """Continue is offered first."""
        self.look_again()
        if self._unfinished:
            self.cursor = _CONTINUE

    def look_again(self) -> None:
        self._unfinished = self._host.unfinished()
        if not self._unfinished and self.cursor in (None, _CONTINUE):
            self.cursor = self.shell.catalog[0]

    def _places(self) -> list[Command]:
        return [Command(_RULES, self.shell.show_rules), *self._host.places()]

    def paint(self, area: Area) -> None:
        spacing, height = _layout(len(self.shell.catalog), area.height)
        body = area.centred(76, height)
        body.part(2, 0).write(0, _ASCII_LOGO if self.shell.in_ascii else _LOGO, "accent bold")
        body.put(21, 1, "Spy games for the terminal", "bold")
        body.put(21, 2, shortened(self._host.greeting(), 55), "dim")
        body.right(1, " CLASSIFIED ", "red bold reverse")
        y = 4
        if self._unfinished:
            mark = self.mark(_CONTINUE)
            row = list_row(body.part(0, y, height=1), mark)
            x = row.put(0, 0, [("c", "accent bold"), " ", (" Continue ", _title_ink(mark.cursor))])
            row.put(x + 1, 0, shortened(self._unfinished.about, row.width - x - 1), "dim")
            y += max(1, spacing - 1)
        for number, spec in enumerate(self.shell.catalog, 1):
            self._paint_game(body.part(0, y, height=min(spacing, 2)), number, spec)
            y += spacing
        if spacing == 1 and isinstance(self.cursor, GameSpec):
            body.put(5, y + 1, self.cursor.pitch)
        sign = area.canvas.keymap.sign
        places = [(c.key.label, self.mark(c.key, sign(c.key))) for c in self._places()]
        buttons(body.part(0, y + _ABOVE_PLACES[spacing]), places)
        body.write(body.height - 2, clipped(self.notice, body.width, 2), "warn")

    def _paint_game(self, area: Area, number: int, spec: GameSpec) -> None:
        mark = self.mark(spec)
        row = list_row(area, mark)
        title = (f" {spec.title} ", _title_ink(mark.cursor, spec.accent))
        row.put(0, 0, [(str(number), "accent bold"), " ", title])
        row.right(0, f"{spec.seat_range:>3} seats · {spec.minutes} min", "dim")
        if area.height > 1:
            row.put(3, 1, spec.pitch, "" if mark.cursor else "dim")

    def commands(self) -> Sequence[Command]:
        shortcuts = [
            Command(Key(str(number), ""), partial(self.choose, spec), False)
            for number, spec in enumerate(self.shell.catalog, 1)
        ]
        if self._unfinished:
            shortcuts.append(Command(_CONTINUE, self._unfinished.resume, False))
        return [
            self.choosing(),
            *shortcuts,
            *(command._replace(in_bar=False) for command in self._places()),
            Command(keys.HELP, self._show_help),
            Command(_QUIT, self.close),
        ]

    async def choose(self, target: Hashable) -> None:
        self.cursor = target
        if isinstance(target, GameSpec):
            await self._host.set_up(target)
        elif isinstance(target, Key):
            await self.press(target.name)

    async def _show_help(self) -> None:
        listed = [command.key for command in self._places()]
        await self.shell.show(Help(self, "spytui", [_WELCOME], [*listed, _QUIT]))


def _layout(games: int, room: int) -> tuple[int, int]:
    """The rows for each game, and in all. With one, only the chosen game's pitch is shown."""
    if room >= 3 * games + 12:
        return 3, 3 * games + 11
    return (2, 2 * games + 9) if room >= 2 * games + 9 else (1, games + 11)


def _title_ink(under_cursor: bool, hue: str = "accent") -> str:
    return f"{hue} bold reverse" if under_cursor else f"{hue} bold"
