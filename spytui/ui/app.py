"""The app on one's own terminal: the screens, joined to the saves and settings on this machine.

The menu needs few of the screens, so whatever lies behind it is imported late.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path

from spytui.host import openings
from spytui.host.local import LocalHost, LocalTable
from spytui.match.record import Record
from spytui.rules.seats import Seat
from spytui.spec import Catalog, GameSpec
from spytui.storage.folders import Folders
from spytui.storage.saves import BrokenSave
from spytui.storage.settings import problems_notice
from spytui.table import daily
from spytui.ui.keys import DAILY, SERVICE, SETTINGS, Command, Key
from spytui.ui.screens.dialogs import Confirm
from spytui.ui.screens.menu import MenuPage, Unfinished
from spytui.ui.screens.page import Page
from spytui.ui.screens.saves import SavesPage
from spytui.ui.shell import Shell

_SAVES = Key("s", "Saves", "Resume, replay, export or delete a saved game")
_READING = "Reading the saves, which is done only once. The page will open when they are read."


class LocalApp(Shell):
    def __init__(self, catalog: Catalog, folders: Folders, opening: openings.Opening) -> None:
        self.host, self._opening = LocalHost(catalog, folders), opening
        super().__init__(catalog, self.host.settings, self.host.thinker)
        self._indexing = False
        self._awaited: Callable[[], Awaitable[None]] | None = None
        self.exit_message = ""
        """Where the game stands, to print once the terminal is back."""

    def get_default_screen(self) -> Page:
        self._menu = MenuPage(self, problems_notice(self.host.settings_problems))
        return self._menu

    async def on_mount(self) -> None:
        match self._opening:
            case openings.NewGame(record):
                await self._show_table(self.host.start_record(record))
            case openings.Learn(spec):
                await self.set_up(spec, offer=False)
                await self.show_lesson(spec)
            case openings.Resume(slot, record):
                await self._show_table(self.host.open_slot(slot, record))
            case openings.OfferSalvage(path, problem):
                await self._offer_salvage(path, problem)
            case openings.Replay(records, seat):
                from spytui.ui.screens.replay import ReplayPage

                await self.show(ReplayPage(records, seat))
        self.page.notice = problems_notice(self.host.settings_problems)

    async def on_unmount(self) -> None:
        self.exit_message = await self.host.leave()
        self.host.close()

    async def pages_closed(self) -> None:
        from spytui.ui.screens.game import GamePage

        if not any(isinstance(page, GamePage) for page in self.screen_stack):
            await self.host.leave()
        if self.page is self._menu:
            self._menu.come_back()

    # Behind the menu

    def greeting(self) -> str:
        return self.host.greeting()

    def unfinished(self) -> Unfinished | None:
        game = self.host.latest_unfinished()
        if self.host.needs_indexing and not self._indexing:
            self._indexing = True
            self.call_later(self.run_worker, self._index_the_saves)
        return Unfinished(game.label, partial(self._resume, game.key)) if game else None

    async def _index_the_saves(self) -> None:
        await self.host.index()
        self._menu.look_again()
        self._menu.redraw()
        self.call_later(self._show_what_was_awaited)

    async def _once_indexed(self, show: Callable[[], Awaitable[None]]) -> None:
        """For a page that needs every save, and would freeze the screen while it replayed them."""
        if self.host.needs_indexing:
            self._awaited, self._menu.notice = show, _READING
        else:
            await show()

    async def _show_what_was_awaited(self) -> None:
        """Unless the player has since pressed another key, which clears the notice."""
        if self._awaited and self._menu.notice == _READING:
            self._menu.notice = ""
            await self._menu.attempt(self._awaited())

    def places(self) -> Sequence[Command]:
        return [
            Command(DAILY, partial(self._once_indexed, self._show_daily)),
            Command(_SAVES, partial(self._once_indexed, self._show_saves)),
            Command(SERVICE, partial(self._once_indexed, self._show_service_record)),
            Command(SETTINGS, self._show_settings),
        ]

    async def _show_daily(self) -> None:
        from spytui.ui.screens.daily import DailyPage

        day = daily.today()
        play = partial(self._open, partial(self.host.play_daily, day))
        await self.show(DailyPage(day, self.host.daily(day), play))

    async def _show_service_record(self) -> None:
        from spytui.ui.screens.service import service_page

        await self.show(service_page(self.host.service_record(), self.settings.name))

    async def set_up(self, spec: GameSpec, offer: bool = True) -> None:
        from spytui.ui.screens.setup import SetupPage

        last = self.host.last_setup(spec)
        await self.show(SetupPage(last, lambda setup: self._show_table(self.host.start(setup))))
        if self.host.first_visit(spec) and offer:
            await self.offer_lesson(spec)

    async def _show_saves(self) -> None:
        await self.show(SavesPage(self.host.saves, self._resume))

    async def _show_settings(self) -> None:
        from spytui.ui.screens.settings import SettingsPage

        await self.show(SettingsPage(self.host.change_settings, self.host.settings_problems))

    # Getting to a table

    async def play_on(self, record: Record, steps: int, seat: Seat) -> None:
        await self._show_table(self.host.play_on(record, steps, seat))

    async def _resume(self, key: str) -> None:
        await self._open(partial(self.host.resume, key))

    async def _open(self, open_table: Callable[[], Awaitable[LocalTable]]) -> None:
        try:
            await self._show_table(open_table())
        except BrokenSave as broken:
            await self._offer_salvage(broken.path, str(broken))

    async def _offer_salvage(self, path: Path, problem: str) -> None:
        salvage = partial(self._open, partial(self.host.salvage, str(path)))
        text = f"Go on from the last good step, in a copy? The file stays as it is. {problem}."
        await self.show(Confirm("This save is damaged", text, "Go on in a copy", salvage))

    async def _show_table(self, opening: Awaitable[LocalTable]) -> None:
        from spytui.ui.screens.game import GamePage

        table = await opening
        page = GamePage(table.handles, partial(self._open, table.rematch))
        with self.batch_update():
            if len(self.screen_stack) > 1:
                await self.close_above(self._menu)
            await self.show(page)
