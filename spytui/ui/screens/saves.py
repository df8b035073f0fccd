"""The list of saves: resume, replay, export or delete."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from pathlib import Path

from spytui.rules import catalog
from spytui.rules.errors import BadInput
from spytui.rules.names import Names
from spytui.rules.text import counted, listed
from spytui.storage.records import read_record
from spytui.storage.saves import Saves, SaveState, Summary
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import padded, shortened, wrap
from spytui.ui.keys import Command, Key
from spytui.ui.screens.dialogs import Ask, Confirm
from spytui.ui.screens.page import Page
from spytui.ui.screens.replay import ReplayPage
from spytui.ui.widgets.bars import title_bar
from spytui.ui.widgets.buttons import list_row
from spytui.ui.widgets.text_field import TextField

_STATE_INKS = {SaveState.UNFINISHED: "good", SaveState.FINISHED: "dim"}


def describe(save: Summary) -> str:
    names = listed(player.name for player in save.players)
    return f"{_title(save)} · {_date(save)} · {names}"


def _title(save: Summary) -> str:
    return catalog.by_id(save.game).title if save.game else save.id


def _date(save: Summary) -> str:
    return f"{save.date.astimezone():%d %b %H:%M}"


class SavesPage(Page):
    """A click only selects a save, since there are four things to do with it."""

    hover_moves_cursor = False

    def __init__(self, saves: Saves, resume: Callable[[Path], Awaitable[None]]) -> None:
        super().__init__()
        self._store, self._resume = saves, resume
        self._saves = saves.list()
        self._at = self._top = 0
        self._rows = 1
        self._done = ""

    def paint(self, area: Area) -> None:
        title_bar(area, "Saves", right=counted(len(self._saves), "game"))
        body = area.part(0, 2).centred(min(area.width - 2, 110), area.height)
        if not self._saves:
            body.put(2, 0, "No games yet. Every game that you start is kept here.", "dim")
            return
        self.cursor, self._rows = self._at, body.height - 4
        self._top = max(min(self._top, self._at), self._at - self._rows + 1)
        for y, save in enumerate(self._saves[self._top : self._top + self._rows]):
            mark = self.mark(self._top + y)
            row = list_row(body.part(0, y, height=1), mark)
            row.put(0, 0, padded(_title(save), 20), "accent bold reverse" if mark.cursor else "")
            row.put(21, 0, _date(save), "dim")
            row.put(35, 0, save.state.value, _STATE_INKS.get(save.state, "bad"))
            row.put(47, 0, shortened(", ".join(p.name for p in save.players), row.width - 47))
        about = (self.notice, "bad") if self.notice else (self._done or self._about(), "dim")
        body.part(2, body.height - 3).write(0, wrap([about], body.width - 2)[:3])

    def _about(self) -> str:
        save = self._saves[self._at]
        if save.problem:
            return f"Left as it is. {save.problem}"
        names = Names(tuple(player.name for player in save.players), None)
        result = f"Won by {names(*save.winners)}. " if save.winners else ""
        return f"{result}{counted(save.steps, 'step')}, in {save.path}"

    def commands(self) -> Sequence[Command]:
        if not self._saves:
            return super().commands()
        state = self._saves[self._at].state
        return [
            self.choosing("replay" if state is SaveState.FINISHED else "resume"),
            Command(Key("p", "replay"), self._replay, state is SaveState.UNFINISHED),
            Command(Key("e", "export"), self._export),
            Command(Key("d", "delete"), self._ask_to_delete),
            *super().commands(),
        ]

    async def press(self, key: str, character: str | None = None) -> None:
        last, self._done = len(self._saves) - 1, ""
        jumps = {"up": -1, "down": 1, "pageup": -self._rows, "pagedown": self._rows}
        if by := (jumps | {"home": -last, "end": last}).get(key):
            self._at = max(0, min(self._at + by, last))
        else:
            await super().press(key, character)

    async def choose(self, target: Hashable) -> None:
        assert isinstance(target, int)
        if target != self._at:
            self._at, self._done = target, ""
        elif self._saves[target].state is SaveState.FINISHED:
            await self._replay()
        else:
            await self._resume(self._saves[target].path)

    async def _replay(self) -> None:
        await self.shell.show(ReplayPage((read_record(self._saves[self._at].path),), None))

    async def _export(self) -> None:
        path = self._saves[self._at].path

        def accept(destination: str) -> None:
            if not destination:
                raise BadInput("name a file or a folder")
            self._done = f"Exported to {self._store.export(path, Path(destination))}"

        text = "Copy the record to which file or folder? It holds every secret of the game."
        await self.shell.show(Ask("Export", text, TextField(f"./{path.name}", 1000), accept))

    async def _ask_to_delete(self) -> None:
        save = self._saves[self._at]

        async def delete() -> None:
            self._store.delete(save.path)
            self._saves.remove(save)
            self._at, self._done = max(0, min(self._at, len(self._saves) - 1)), "Deleted."

        text = f"{shortened(describe(save), 110)}. It cannot be brought back."
        await self.shell.show(Confirm("Delete this save?", text, "Delete", delete))
