"""A user's finished games."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spytui.host.contract import PastGame
from spytui.rules.text import counted
from spytui.server.screens.leaderboard import leaderboard_command
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import padded, shortened
from spytui.ui.keys import SERVICE, Command
from spytui.ui.screens.listing import ListPage
from spytui.ui.screens.service import service_page
from spytui.ui.widgets.bars import title_bar

if TYPE_CHECKING:
    from spytui.server.app import RemoteApp


class ResultsPage(ListPage[PastGame]):
    empty = "No finished games yet."

    def __init__(self, app: RemoteApp) -> None:
        super().__init__(app.host.past_games())
        self._app = app

    def paint(self, area: Area) -> None:
        wins = sum(result.won for result in self.items)
        title_bar(area, "Results", right=f"{counted(len(self.items), 'game')}, {wins} won")
        self.paint_list(area.part(0, 2))

    def paint_row(self, area: Area, item: PastGame, ink: str) -> None:
        area.put(0, 0, padded(item.title, 20), ink)
        area.put(21, 0, f"{item.ended:%d %b %Y}", "dim")
        area.put(34, 0, [("won", "good") if item.won else ("lost", "dim")])
        area.put(40, 0, shortened(f"with {item.others}", area.width - 40))

    def about(self, item: PastGame) -> str:
        return f"For its record: ssh {self._app.state.ssh_target} record {item.key}"

    def commands(self) -> Sequence[Command]:
        return [
            *([self.choosing("open")] if self.items else []),
            Command(SERVICE.called("service record"), self._show_service_record),
            leaderboard_command(self._app, self._app.state, self._app.user),
            *super().commands(),
        ]

    async def _show_service_record(self) -> None:
        entries = self._app.host.service_record()
        await self.shell.show(service_page(entries))

    async def open(self, item: PastGame) -> None:
        await self._app.resume(item.key)
