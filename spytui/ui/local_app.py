"""The app on one's own terminal, with the saves and settings on this machine."""

from spytui.host import openings
from spytui.host.local import LocalHost
from spytui.spec import Catalog
from spytui.storage.folders import Folders
from spytui.ui.app import SpytuiApp


class LocalApp(SpytuiApp):
    host: LocalHost

    def __init__(self, catalog: Catalog, folders: Folders, opening: openings.Opening) -> None:
        super().__init__(LocalHost(catalog, folders))
        self._opening = opening
        self.exit_message = ""
        """Where the game stands, to print once the terminal is back."""

    async def on_mount(self) -> None:
        match self._opening:
            case openings.NewGame(record):
                await self.show_table(self.host.start_record(record))
            case openings.Learn(spec):
                await self.show_lesson(spec)
            case openings.Resume(slot, record):
                await self.show_table(self.host.open_slot(slot, record))
            case openings.Replay(records, seat):
                await self.show_replay(records[0], seat, records[1:])

    async def on_unmount(self) -> None:
        self.exit_message = await self.host.leave()
        self.host.close()
