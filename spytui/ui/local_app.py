"""The app on one's own terminal, with the saves and settings on this machine."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from spytui.host import openings
from spytui.host.local import LocalHost
from spytui.spec import Catalog
from spytui.storage.folders import Folders
from spytui.table import daily
from spytui.ui.app import SpytuiApp
from spytui.ui.drawing.emblems import FOLDER
from spytui.ui.screens.menu import Place

_READING = "Reading the saves, which is done only once. The page will open when they are read."
_NEEDING_EVERY_SAVE = "sdv"
"""The keys of the places that would freeze the screen while they replayed many new saves."""


class LocalApp(SpytuiApp):
    host: LocalHost

    def __init__(self, catalog: Catalog, folders: Folders, opening: openings.Opening) -> None:
        super().__init__(LocalHost(catalog, folders))
        self._opening = opening
        self._awaited: Callable[[], Awaitable[None]] | None = None
        self.exit_message = ""
        """Where the game stands, to print once the terminal is back."""

    async def on_mount(self) -> None:
        match self._opening:
            case openings.NewGame(record):
                await self.show_table(self.host.start_record(record))
            case openings.Learn(spec):
                self.host.first_visit(spec)  # so that the guide is not offered again
                await self.show_setup(self.host.last_setup(spec))
                await self.show_lesson(spec)
            case openings.Solve(game):
                await self.show_puzzles()
                with self.refusals():
                    await self.solve(self.host.puzzles.asked_for(game, daily.today()))
            case openings.Resume(slot, record):
                await self.show_table(self.host.open_slot(slot, record))
            case openings.OfferSalvage(path, problem):
                await self.offer_salvage(path, problem)
            case openings.Replay(records, seat):
                await self.show_replay(records[0], seat, records[1:])
        self.tell_of_settings_problems()

    async def on_unmount(self) -> None:
        if self.crash or not self.wants_line_mode:
            self.exit_message = await self.host.leave()
            self.host.close()

    # Behind the menu

    def places(self) -> Sequence[Place]:
        self.call_later(self._index_if_needed)
        saves = Place(
            "s", "Saves", "Resume, replay, export or delete a game.", self._show_saves, FOLDER
        )
        return [
            place._replace(open=partial(self._once_indexed, place.open))
            if place.key in _NEEDING_EVERY_SAVE
            else place
            for place in (saves, *super().places())
        ]

    async def show_service_record(self, name: str = "") -> None:
        await super().show_service_record(name or self.settings.name)

    async def _show_saves(self) -> None:
        from spytui.ui.screens.saves import SavesScreen

        self.menu.record_is_stale = True
        await self.push_screen(SavesScreen(self.host, self.resume))

    # Many saves that are new to the index

    def _index_if_needed(self) -> None:
        if self.host.needs_indexing and all(each.group != "index" for each in self.workers):
            self.run_worker(self._index, group="index")  # type: ignore[arg-type]  # no result

    async def _index(self) -> None:
        await self.host.index()
        self.menu.look_again()
        self.menu.read_record()
        self.go_on_with(self._show_what_was_awaited)

    async def _once_indexed(self, show: Callable[[], Awaitable[None]]) -> None:
        if self.host.needs_indexing:
            self._awaited, self.menu.notice = show, _READING
        else:
            await show()

    async def _show_what_was_awaited(self) -> None:
        """Unless the player has since pressed another key, which clears the notice."""
        if self._awaited and self.menu.notice == _READING:
            self.menu.notice = ""
            if self.menu.is_active:
                await self._awaited()
