"""The app on one's own terminal: the screens, joined to the saves and settings on this machine.

The menu needs no game, bot or referee, so whatever lies behind it is imported late.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from spytui.match.record import Record
from spytui.rules.seats import Seat
from spytui.spec import Catalog, GameSpec
from spytui.storage.folders import Folders
from spytui.storage.saves import BrokenSave, Saves, Slot
from spytui.storage.settings import change_settings, load_settings, problems_notice
from spytui.ui import openings
from spytui.ui.keys import DAILY, SERVICE, SETTINGS, Command, Key
from spytui.ui.screens.dialogs import Confirm
from spytui.ui.screens.menu import MenuPage, Unfinished
from spytui.ui.screens.page import Page
from spytui.ui.screens.saves import SavesPage, describe
from spytui.ui.shell import Shell

if TYPE_CHECKING:
    from spytui.table.table import Table

_SAVES = Key("s", "Saves", "Resume, replay, export or delete a saved game")
_READING = "Reading the saves, which is done only once. The page will open when they are read."


class LocalApp(Shell):
    def __init__(self, catalog: Catalog, folders: Folders, opening: openings.Opening) -> None:
        settings, self._settings_problems = load_settings(folders)
        super().__init__(catalog, settings)
        self._folders, self._opening = folders, opening
        self._saves = Saves(catalog, folders)
        self._playing: tuple[Table, Slot] | None = None
        self._indexing = self._indexed = False
        self._awaited: Callable[[], Awaitable[None]] | None = None
        self.exit_message = ""
        """Where the game stands, to print once the terminal is back."""

    def get_default_screen(self) -> Page:
        self._menu = MenuPage(self, problems_notice(self._settings_problems))
        return self._menu

    async def on_mount(self) -> None:
        match self._opening:
            case openings.NewGame(record):
                await self._start(record)
            case openings.Learn(spec):
                await self.set_up(spec, offer=False)
                await self.show_lesson(spec)
            case openings.Resume(slot, record):
                await self._sit_down(slot, record)
            case openings.OfferSalvage(path, problem):
                await self._offer_salvage(path, problem)
            case openings.Replay(records, seat):
                from spytui.ui.screens.replay import ReplayPage

                await self.show(ReplayPage(records, seat))
        self.page.notice = problems_notice(self._settings_problems)

    async def on_unmount(self) -> None:
        if self._playing and not self._playing[0].referee.outcome:
            table, slot = self._playing
            self.exit_message = self._saves.exit_message(slot, table.save_problem)
        elif self._playing:
            from spytui.table import daily

            self.exit_message = daily.result_line(self._playing[0].referee.record())
        await self._get_up()
        if self._thinker:
            self._thinker.close()

    async def pages_closed(self) -> None:
        from spytui.ui.screens.game import GamePage

        if not any(isinstance(page, GamePage) for page in self.screen_stack):
            await self._get_up()
        if self.page is self._menu:
            self._menu.come_back()

    # Behind the menu

    def greeting(self) -> str:
        return "Every move is saved. No bot can peek."

    def unfinished(self) -> Unfinished | None:
        save, is_partial = self._saves.quick_scan()
        if is_partial and not self._indexing:
            self._indexing = True
            self.call_later(self.run_worker, self._index_the_saves)
        return Unfinished(describe(save), partial(self._resume, save.path)) if save else None

    async def _index_the_saves(self) -> None:
        """In another process, since thousands of saves take seconds to replay."""
        await self.thinker.workers.run(self._saves.latest_unfinished)
        self._indexed = True
        self._menu.look_again()
        self._menu.redraw()
        self.call_later(self._show_what_was_awaited)

    async def _once_indexed(self, show: Callable[[], Awaitable[None]]) -> None:
        """For a page that needs every save, and would freeze the screen while it replayed them."""
        if self._indexing and not self._indexed:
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
        from spytui.table import daily
        from spytui.table.assignments import local_assignment, next_attempt
        from spytui.ui.screens.daily import Attempt, DailyPage

        day = daily.today()
        attempted, unfinished, result = local_assignment(self.catalog, self._folders, day)

        async def begin() -> None:
            await self._start(next_attempt(self.catalog, self._folders, day, self.settings.name))

        attempt = Attempt(begin, "Practise" if attempted else "Begin", result)
        if unfinished:
            attempt = Attempt(partial(self._resume, unfinished), "Go on")
        await self.show(DailyPage(day, attempt))

    async def _show_service_record(self) -> None:
        from spytui.ui.screens.service import service_page

        name = self.settings.name
        await self.show(service_page(self._saves.service_record(name), name))

    async def set_up(self, spec: GameSpec, offer: bool = True) -> None:
        from spytui.storage.setups import LastSetup, is_first_visit, last_setup, remember_setup
        from spytui.table.seating import default_players
        from spytui.ui.screens.setup import SetupPage

        async def start(setup: LastSetup) -> None:
            record = Record.new(spec, setup.seats, setup.options, setup.seed)
            remember_setup(self._folders, spec, setup)
            await self._start(record)

        first_time = LastSetup(default_players(spec, self.settings.name), {})
        last = last_setup(self._folders, spec)
        await self.show(SetupPage(spec, last or first_time, start))
        if is_first_visit(self._folders, spec.id) and offer:
            await self.offer_lesson(spec)

    async def _show_saves(self) -> None:
        await self.show(SavesPage(self._saves, self._resume))

    async def _show_settings(self) -> None:
        from spytui.ui.screens.settings import SettingsPage

        keep = partial(change_settings, self._folders)
        await self.show(SettingsPage(keep, self._settings_problems))

    # Getting to a table, and leaving it

    async def _start(self, record: Record) -> None:
        await self._sit_down(self._saves.create(record.game), record)

    async def play_on(self, record: Record, steps: int, seat: Seat) -> None:
        from spytui.table.playing_on import played_on

        await self._start(played_on(record, steps, seat, alone=False))

    async def _resume(self, path: Path) -> None:
        try:
            slot, record = self._saves.open(path)
        except BrokenSave as broken:
            await self._offer_salvage(path, str(broken))
        else:
            await self._sit_down(slot, record)

    async def _offer_salvage(self, path: Path, problem: str) -> None:
        async def salvage() -> None:
            await self._sit_down(*self._saves.salvage(path))

        text = f"Go on from the last good step, in a copy? The file stays as it is. {problem}."
        await self.show(Confirm("This save is damaged", text, "Go on in a copy", salvage))

    async def _sit_down(self, slot: Slot, record: Record) -> None:
        from spytui.table.seat_handle import handles_for_people
        from spytui.table.table import Table
        from spytui.ui.screens.game import GamePage

        table = Table(record, slot.write, self.thinker.think)
        page = GamePage(handles_for_people(table), partial(self._rematch, record))
        await table.open()
        with self.batch_update():
            if len(self.screen_stack) > 1:
                await self.close_above(self._menu)
            await self._get_up()
            self._playing = (table, slot)
            await self.show(page)

    async def _rematch(self, record: Record) -> None:
        from spytui.table.seating import rematch_of

        await self._start(rematch_of(record))

    async def _get_up(self) -> None:
        if self._playing:
            (table, slot), self._playing = self._playing, None
            await table.close()
            slot.close()
