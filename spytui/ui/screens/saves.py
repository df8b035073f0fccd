"""The list of saves: resume, replay, export or delete."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from spytui.host.local import as_unfinished
from spytui.rules.errors import BadInput
from spytui.rules.names import Names
from spytui.rules.text import counted
from spytui.storage.records import read_record
from spytui.storage.saves import Saves, SaveState, Summary
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import padded, shortened
from spytui.ui.keys import Command, Key
from spytui.ui.screens.dialogs import Ask, Confirm
from spytui.ui.screens.listing import ListPage
from spytui.ui.widgets.bars import title_bar
from spytui.ui.widgets.text_field import TextField

_STATE_INKS = {SaveState.UNFINISHED: "good", SaveState.FINISHED: "dim"}


def _date(save: Summary) -> str:
    return f"{save.date:%d %b %H:%M}"


class SavesPage(ListPage[Summary]):
    empty = "No games yet. Every game that you start is kept here."

    def __init__(self, saves: Saves, resume: Callable[[str], Awaitable[None]]) -> None:
        super().__init__(saves.list())
        self._store, self._resume = saves, resume

    def paint(self, area: Area) -> None:
        title_bar(area, "Saves", right=counted(len(self.items), "game"))
        self.paint_list(area.part(0, 2))

    def paint_row(self, area: Area, item: Summary, ink: str) -> None:
        area.put(0, 0, padded(item.title, 20), ink)
        area.put(21, 0, _date(item), "dim")
        area.put(35, 0, item.state.value, _STATE_INKS.get(item.state, "bad"))
        area.put(47, 0, shortened(", ".join(item.names), area.width - 47))

    def about(self, item: Summary) -> str:
        if item.problem:
            return f"Left as it is. {item.problem}"
        names = Names(item.names, None)
        result = f"Won by {names(*item.winners)}. " if item.winners else ""
        daily = "A daily assignment. " * bool(item.daily)
        return f"{daily}{result}Kept in {item.path}"

    def commands(self) -> Sequence[Command]:
        if not self.items:
            return super().commands()
        state = self.selected.state
        return [
            self.choosing("debrief" if state is SaveState.FINISHED else "resume"),
            Command(Key("p", "replay"), self._replay, state in _STATE_INKS),
            Command(Key("e", "export"), self._export),
            Command(Key("d", "delete"), self._ask_to_delete),
            *super().commands(),
        ]

    async def open(self, item: Summary) -> None:
        if item.state is SaveState.FINISHED:
            from spytui.table.seating import first_person

            record = read_record(self.shell.catalog, item.path)
            await self.shell.show_debrief(record, first_person(record))
        else:
            await self._resume(str(item.path))

    async def _replay(self) -> None:
        from spytui.ui.screens.replay import ReplayPage

        await self.shell.show(
            ReplayPage((read_record(self.shell.catalog, self.selected.path),), None)
        )

    async def _export(self) -> None:
        path = self.selected.path

        def accept(destination: str) -> None:
            if not destination:
                raise BadInput("name a file or a folder")
            self.done = f"Exported to {self._store.export(path, Path(destination))}"

        text = "Copy the record to which file or folder? It holds every secret of the game."
        await self.shell.show(Ask("Export", text, TextField(f"./{path.name}", 1000), accept))

    async def _ask_to_delete(self) -> None:
        save = self.selected

        async def delete() -> None:
            self._store.delete(save.path)
            self.show_items([each for each in self.items if each is not save])
            self.done = "Deleted."

        text = f"{shortened(as_unfinished(save).label, 110)}. It cannot be brought back."
        await self.shell.show(Confirm("Delete this save?", text, "Delete", delete))
