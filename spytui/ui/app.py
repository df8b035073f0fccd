"""The app: the screens, joined to a host, which is this machine or a server."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from textual.screen import Screen

from spytui.host.contract import Host, OpenTable
from spytui.match.record import Record
from spytui.rules.seats import Seat
from spytui.spec import GameSpec
from spytui.ui.base_app import BaseApp
from spytui.ui.game.controls import Controls
from spytui.ui.game.lesson import LessonControls
from spytui.ui.game.play import PlayControls
from spytui.ui.game.replay import ReplayControls
from spytui.ui.screens.menu import MenuScreen


class SpytuiApp(BaseApp):
    def __init__(self, host: Host) -> None:
        super().__init__(host.settings)
        self.host = host
        self.wants_line_mode = False

    def get_default_screen(self) -> MenuScreen:
        return MenuScreen()

    async def show_table(self, opening: Awaitable[OpenTable]) -> None:
        """In place of every screen but the menu."""
        table = await opening
        with self.batch_update():
            await self._close_screens()
            await self.push_screen(self.table_screen(table))

    def table_screen(self, table: OpenTable) -> Screen[Any]:
        rematch = self.opener(table.rematch)
        return table.spec.screen()(
            PlayControls(table.spec, table.handles, self.host.thinker, rematch)
        )

    def opener(
        self, open_table: Callable[[], Awaitable[OpenTable]]
    ) -> Callable[[], Awaitable[None]]:
        return lambda: self.show_table(open_table())

    async def show_lesson(self, spec: GameSpec) -> None:
        await self._show_game(spec, LessonControls(spec, self.settings.name, self.host.thinker))

    async def show_replay(
        self, record: Record, seat: Seat | None = None, later: Sequence[Record] = ()
    ) -> None:
        async def next_file() -> None:
            with self.batch_update():
                await self.pop_screen()
                await self.show_replay(later[0], seat, later[1:])

        spec = self.host.catalog.by_id(record.game)
        await self._show_game(
            spec, ReplayControls(spec, record, seat, next_file=next_file if later else None)
        )

    async def show_rules(self, game: str | None = None, topic: str = "") -> None:
        raise NotImplementedError

    async def show_debrief(self, record: Record, seat: Seat) -> None:
        raise NotImplementedError

    async def play_on(self, record: Record, steps: int, seat: Seat) -> None:
        await self.show_table(self.host.play_on(record, steps, seat))

    async def return_to_menu(self) -> None:
        await self.host.leave()
        with self.batch_update():
            await self._close_screens()

    async def switch_to_line_mode(self) -> None:
        self.wants_line_mode = True
        self.exit()

    async def _show_game(self, spec: GameSpec, controls: Controls) -> None:
        await self.push_screen(spec.screen()(controls))

    async def _close_screens(self) -> None:
        while len(self.screen_stack) > 1:
            await self.pop_screen()
