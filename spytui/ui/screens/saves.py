"""The list of saves: resume, debrief, replay, export or delete."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Label

from spytui.host.local import LocalHost, as_unfinished
from spytui.rules.errors import BadInput
from spytui.rules.names import Names
from spytui.rules.text import counted, harmless
from spytui.storage.files import shown
from spytui.storage.records import read_record
from spytui.storage.summaries import Result, SaveState, Summary
from spytui.table.seating import first_person
from spytui.ui import keys
from spytui.ui.drawing.emblems import FOLDER
from spytui.ui.drawing.text import content, shortened
from spytui.ui.screens.dialogs import Ask, Confirm
from spytui.ui.screens.help import ScreenWithHelp
from spytui.ui.widgets.choice_list import ChoiceList, LazyRow
from spytui.ui.widgets.cover import Cover, cover_of
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

_EMPTY = "No games yet. Every game that you start is kept here."
_COLUMNS = {"Game": 21, "Saved": 13, "Result": 11, "Score": 10}
"""The opponents have the rest of the row."""
_STATES = {
    SaveState.UNFINISHED: Span("unfinished", "amber"),
    SaveState.FINISHED: Span("finished", ""),
    SaveState.BROKEN: Span("broken", "bad strong"),
    SaveState.UNREADABLE: Span("unreadable", "bad strong"),
}
_RESULTS = {Result.WON: "good strong", Result.SHARED: "good", Result.LOST: "bad"}


class SavesScreen(ScreenWithHelp):
    CSS_PATH = "saves.tcss"
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("choose", "resume", "Resume", tooltip="Go on with this game"),
        keys.shared("choose", "debrief", "Debrief", tooltip="See which moves cost most"),
        Binding("p", "replay", "Replay", tooltip="Step through it from the deal"),
        Binding("e", "export", "Export", tooltip="Copy its record to a file"),
        Binding("d", "delete", "Delete", tooltip="Delete it, after a question to make sure"),
        keys.shared("back", "close", tooltip="Back to the menu"),
        keys.shared("menu", "close", show=False, tooltip="Back to the menu"),
    )

    def __init__(self, host: LocalHost, resume: Callable[[str], Awaitable[None]]) -> None:
        super().__init__()
        self.title = "Saves"
        self._host, self._resume = host, resume
        self._saves, self._own_names = host.saves.list(), host.own_names()
        self._list, self._about, self._picture = ChoiceList(), Label(id="about"), Cover()
        self._seats = Label(id="seats")
        self._title_bar = TitleBar("Saves")
        self._described: Summary | None = None

    def compose(self) -> ComposeResult:
        yield self._title_bar
        with Horizontal(id="body"):
            with Vertical():
                headings = [Span(heading, "") for heading in (*_COLUMNS, "Against")]
                yield Label(content(_in_columns(headings, 76)), classes="heading")
                yield self._list
                yield self._about
            with Vertical(id="card"):
                yield self._picture
                yield self._seats
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_focus(self._list)
        self._list.add_options(LazyRow(partial(self._row, save)) for save in self._saves)
        self._list.highlighted = 0
        self._describe()

    def about(self) -> Sequence[str]:
        return ("Every game is saved as you play. The newest comes first.",)

    @property
    def selected(self) -> Summary:
        return self._saves[self._list.highlighted or 0]

    # Wording

    def _row(self, save: Summary, width: int) -> Line:
        seat = save.own_seat(self._own_names) if save.sides else None
        result = save.result(seat) if seat else None
        hue = self._host.catalog.by_id(save.game).accent if save.game else ""
        rivals = list(save.names)
        if seat:
            rivals = [f"{o.name} ({o.bot})" if o.bot else o.name for o in save.opponents(seat)]
        cells = [
            Span(save.title, hue),
            Span(f"{save.date:%d %b %H:%M}", "dim"),
            Span(result.value, _RESULTS[result]) if result else _STATES[save.state],
            Span(_score(save, seat), ""),
            Span(", ".join(rivals), ""),
        ]
        return _in_columns(cells, width)

    def on_option_list_option_highlighted(self) -> None:
        if self._saves and self.selected is not self._described:
            self._describe()

    def _describe(self, news: Line = "") -> None:
        """`news` is what the last key did. It stays until the cursor moves."""
        was = self._described
        save = self._described = self.selected if self._saves else None
        self._title_bar.corner = counted(len(self._saves), "game")
        self._about.update(content(news or (_in_words(save) if save else "")), layout=False)
        self._seats.update(content(_seats(save) if save else ""), layout=False)
        if save and save.game:
            spec = self._host.catalog.by_id(save.game)
            self._picture.show(spec.title, spec.accent, cover_of(spec))
        else:
            self._picture.show("", "amber", FOLDER)
        if not save and not self._list.options:
            self._list.add_option(content(f" {_EMPTY}")).disable_option_at_index(0)
        if was and was.state is not (save and save.state):
            self.refresh_bindings()

    def refuse(self, reason: str) -> None:
        self._describe([Span(reason, "bad")])

    # What can be done with one

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        state = self.selected.state if self._saves else None
        match action:
            case "resume":
                return state not in (None, SaveState.FINISHED)
            case "debrief":
                return state is SaveState.FINISHED
            case "replay":
                return state in (SaveState.FINISHED, SaveState.UNFINISHED)
            case "export" | "delete":
                return state is not None
        return True

    def on_option_list_option_selected(self) -> None:
        finished = self.selected.state is SaveState.FINISHED
        self.go_on_with(self.action_debrief if finished else self.action_resume)

    async def action_resume(self) -> None:
        await self._resume(str(self.selected.path))

    async def action_debrief(self) -> None:
        record = self._host.finished_record(str(self.selected.path))
        seat = self.selected.own_seat(self._own_names) or first_person(record)
        await self.app.show_debrief(record, seat)

    async def action_replay(self) -> None:
        await self.app.show_replay(read_record(self._host.catalog, self.selected.path))

    async def action_export(self) -> None:
        path = self.selected.path

        async def accept(destination: str) -> None:
            if not destination:
                raise BadInput("name a file or a folder")
            copy = self._host.saves.export(path, Path(destination))
            self._describe([Span(harmless(f"Exported to {copy}"), "good")])

        text = "Copy the record to which file or folder? It holds every secret of the game."
        await self.app.push_screen(Ask("Export", text, accept, harmless(f"./{path.name}")))

    async def action_delete(self) -> None:
        save = self.selected

        async def delete() -> None:
            self._host.saves.delete(save.path)
            place = self._saves.index(save)
            del self._saves[place]
            self._list.remove_option_at_index(place)
            self._describe("Deleted.")

        text = f"{shortened(as_unfinished(save).label, 110)}. It cannot be brought back."
        await self.app.push_screen(Confirm("Delete this save?", text, "Delete", delete))


def _in_columns(cells: Sequence[Span], width: int) -> Line:
    widths = [*_COLUMNS.values(), width - sum(_COLUMNS.values()) - len(cells)]
    return [
        Span(" " + set_cell_size(shortened(text, room), room), tone)
        for (text, tone), room in zip(cells, widths, strict=True)
    ]


def _score(save: Summary, seat: int | None) -> str:
    """Yours against your best rival's; or where no seat is yours, the best two."""
    if not save.scores:
        return ""
    own, *others = sorted(save.scores, reverse=True)
    if seat:
        own, others = save.scores[seat - 1], [save.scores[o.seat - 1] for o in save.opponents(seat)]
    return f"{own} to {max(others)}"


def _seats(save: Summary) -> Line:
    """A row for each, in seat order."""
    rows: list[Span] = []
    for seat, (name, bot) in enumerate(zip(save.names, save.bots, strict=True), 1):
        won = seat in save.winners
        rows += [
            Span("\n" * (seat > 1) + ("★ " if won else "  "), "amber"),
            Span(set_cell_size(shortened(name, 16), 17), "strong" * won),
            Span(f"{f'{bot} bot' if bot else '':<11}", "dim"),
            Span(f"{save.scores[seat - 1] if save.scores else '':>4}"),
        ]
    return rows


def _in_words(save: Summary) -> Line:
    if save.problem:
        return [Span(f"Left as it is. {save.problem}", "warn")]
    result = f"Won by {Names(save.names, None)(*save.winners)}. " if save.winners else ""
    daily = "A daily assignment. " * bool(save.daily)
    assisted = "Assisted. " * any(standing.assisted for standing in save.standings)
    return [f"{daily}{result}{assisted}", Span(f"Kept in {shown(save.path)}", "dim")]
