"""A user's finished games."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from spytui.rules.text import counted
from spytui.server.screens.leaderboard import leaderboard_command
from spytui.server.table_store import Result
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import padded, shortened
from spytui.ui.keys import SERVICE, Command
from spytui.ui.screens.listing import ListPage
from spytui.ui.screens.service import service_page
from spytui.ui.widgets.bars import title_bar

if TYPE_CHECKING:
    from spytui.server.app import RemoteApp


class ResultsPage(ListPage[Result]):
    empty = "No finished games yet."

    def __init__(self, app: RemoteApp) -> None:
        super().__init__(app.state.lobby.store.results(app.user))
        self._app = app

    def paint(self, area: Area) -> None:
        wins = sum(result.won for result in self.items)
        title_bar(area, "Results", right=f"{counted(len(self.items), 'game')}, {wins} won")
        self.paint_list(area.part(0, 2))

    def paint_row(self, area: Area, item: Result, ink: str) -> None:
        area.put(0, 0, padded(self.shell.catalog.by_id(item.game).title, 20), ink)
        area.put(21, 0, f"{datetime.fromtimestamp(item.ended, UTC):%d %b %Y}", "dim")
        area.put(34, 0, [("won", "good") if item.won else ("lost", "dim")])
        area.put(40, 0, shortened(f"with {item.others}", area.width - 40))

    def about(self, item: Result) -> str:
        return f"For its record: ssh {self._app.state.ssh_target} record {item.code}"

    def commands(self) -> Sequence[Command]:
        return [
            *([self.choosing("open")] if self.items else []),
            Command(SERVICE.called("service record"), self._show_service_record),
            leaderboard_command(self._app, self._app.state, self._app.user),
            *super().commands(),
        ]

    async def _show_service_record(self) -> None:
        entries = self._app.state.lobby.store.service_record(self._app.user)
        await self.shell.show(service_page(entries))

    async def open(self, item: Result) -> None:
        await self._app.enter(self._app.state.find_table(self._app.login, item.code))
