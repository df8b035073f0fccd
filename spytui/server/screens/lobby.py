"""The tables to go on with, join or watch, and the way to make one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spytui.server.online_table import OnlineTable
from spytui.server.screens.leaderboard import leaderboard_command
from spytui.server.wording import occupants, standing
from spytui.spec import GameSpec
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import padded, shortened
from spytui.ui.keys import Command, Key
from spytui.ui.screens.listing import ListPage
from spytui.ui.widgets.bars import title_bar

if TYPE_CHECKING:
    from spytui.server.app import RemoteApp


class LobbyPage(ListPage[OnlineTable]):
    empty = "No tables yet. Press m to make one, or j if a friend has given you a code."

    def __init__(self, app: RemoteApp) -> None:
        super().__init__([])
        self._app = app
        self.look_again()

    def look_again(self) -> None:
        self.show_items(self._app.state.lobby.tables_open_to(self._app.user))

    def paint(self, area: Area) -> None:
        title_bar(area, "Lobby", "your tables, then the public ones", self._app.user.name)
        self.paint_list(area.part(0, 2))

    def paint_row(self, area: Area, item: OnlineTable, ink: str) -> None:
        area.put(0, 0, padded(item.spec.title, 20), ink)
        area.put(21, 0, item.code, "dim")
        area.put(29, 0, [standing(item, self._app.user)])
        area.put(45, 0, shortened(occupants(item, self._app.user), area.width - 45))

    def about(self, item: OnlineTable) -> str:
        pace = "a move a day" if item.config.slow else "played live"
        return f"Made by {item.maker.name}, {pace}. {self._app.state.join_line(item.code)}"

    def commands(self) -> Sequence[Command]:
        commands = [
            Command(Key("m", "make a table"), lambda: self.shell.show(_GamePicker(self._app))),
            Command(Key("j", "join by code"), self._app.ask_for_code),
            leaderboard_command(self._app, self._app.state, self._app.user),
            *super().commands(),
        ]
        if not self.items:
            return commands
        table = self.selected
        verb = "go on" if table.seat_of(self._app.user) else "join" if table.open_seats else "watch"
        watch = Command(
            Key("w", "watch"), lambda: self._app.enter(table, watch=True), verb == "join"
        )
        return [self.choosing(verb), watch, *commands]

    async def open(self, item: OnlineTable) -> None:
        await self._app.enter(item)


class _GamePicker(ListPage[GameSpec]):
    def __init__(self, app: RemoteApp) -> None:
        super().__init__(app.catalog)
        self._app = app

    def paint(self, area: Area) -> None:
        title_bar(area, "Make a table", "which game?")
        self.paint_list(area.part(0, 2))

    def paint_row(self, area: Area, item: GameSpec, ink: str) -> None:
        area.put(0, 0, padded(item.title, 22), ink)
        area.put(24, 0, f"{item.seat_range:>3} seats · {item.minutes} min", "dim")

    def about(self, item: GameSpec) -> str:
        return item.pitch

    def commands(self) -> Sequence[Command]:
        return [self.choosing(), *super().commands()]

    async def open(self, item: GameSpec) -> None:
        await self._app.set_up(item, with_friends=True)
