"""The service record."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.widgets import DataTable, Label

from spytui.spec import Catalog
from spytui.storage.service import PEOPLE, Entry, Tally
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.emblems import MEDAL
from spytui.ui.drawing.lettering import lettering
from spytui.ui.drawing.pieces import panel
from spytui.ui.screens.help import ScreenWithHelp
from spytui.ui.widgets.cover import Cover, cover_of, hang
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.picture import Picture
from spytui.ui.widgets.sections import rich_text
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

_EMPTY = "Nothing yet. Finish a game, and your wins and streaks will be kept here."
_KEY = (
    "Streak is your wins in a row, and Best is your longest streak.",
    "An assisted game had a hint or a move taken back. It is counted only under Assisted, and "
    "neither adds to a streak nor ends one.",
)
_WORDS = {"Game": 20, "Against": 10}
_FIGURES = {"Games": 5, "Wins": 9, "Streak": 6, "Best": 4, "Assisted": 10}
_BAR = 20


class Totals(Picture):
    def __init__(self, tally: Tally) -> None:
        super().__init__()
        self._figures = (
            ("games", tally.games, "blue"),
            ("wins", tally.wins, "green"),
            ("streak", tally.streak, "amber"),
            ("best streak", tally.best_streak, "violet"),
        )

    def draw(self, area: Area) -> None:
        for place, (label, figure, hue) in zip(area.columns(4, 1), self._figures, strict=True):
            lettering(panel(place, title=label), str(figure), hue)


class Shelf(Picture):
    """On the largest screens, the games' covers. Those not yet played are in shadow."""

    def __init__(self, catalog: Catalog, entries: Sequence[Entry]) -> None:
        super().__init__()
        self._games, self._entries = list(catalog), entries

    def draw(self, area: Area) -> None:
        across = (len(self._games) + 1) // 2
        width = (area.width + 1) // across - 1
        for row, games in zip(
            area.rows(2), (self._games[:across], self._games[across:]), strict=True
        ):
            for place, spec in zip(row.columns(len(games), 1, width), games, strict=True):
                tallies = [entry.tally for entry in self._entries if entry.title == spec.title]
                scene = place.part(0, 0, height=place.height - 2)
                hang(scene, cover_of(spec), spec.accent)
                title = [Span(spec.title, f"{spec.accent} strong")]
                if not any(each.games or each.assisted_games for each in tallies):
                    scene.tint("paper", 0.7)
                    title = [Span(f"{spec.title} · not played yet", "dim")]
                place.centre(scene.height, title)


class ServiceScreen(ScreenWithHelp):
    CSS_PATH = "service.tcss"
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("back", "close", tooltip="Leave this screen"),
        keys.shared("menu", "close", show=False, tooltip="Leave this screen"),
        keys.shared("choose", "close", show=False, tooltip="Leave this screen"),
        Binding("v", "close", show=False),
    )

    def __init__(self, catalog: Catalog, entries: Sequence[Entry], name: str = "") -> None:
        """`name` is whose record it is, where people may share the keyboard."""
        super().__init__()
        self.title = "Service record"
        self._catalog, self._entries, self._whose = catalog, entries, name
        self._hues = {spec.title: spec.accent for spec in catalog}

    def about(self) -> Sequence[str]:
        whose = f"named me or {self._whose}, or by a name that you had before"
        shared = f"Where people shared the keyboard, your seat is the one {whose}."
        return (*_KEY, shared) if self._whose else _KEY

    def compose(self) -> ComposeResult:
        yield TitleBar("Service record", corner=self._whose)
        with Vertical(id="body"):
            if self._entries:
                yield Totals(self._entries[-1].tally)
                yield Shelf(self._catalog, self._entries)
                with VerticalScroll():
                    yield DataTable(show_cursor=False, cell_padding=0)
                    yield Label("\n".join(_KEY), id="key", markup=False)
            else:
                yield Cover(art=MEDAL)
                yield Label(_EMPTY, id="empty")
        yield KeyBar()

    @on(events.Mount)
    @on(events.Resize)
    def _lay_out(self) -> None:
        for table in self.query(DataTable):
            self._fill(table, roomy=self.app.size.width >= 120)

    def _fill(self, table: DataTable[Text], roomy: bool) -> None:
        table.can_focus, gap = False, 3 if roomy else 1
        table.clear(columns=True)
        for heading, width in _WORDS.items():
            table.add_column(f" {heading}", width=width + gap + 1)
        for heading, width in _FIGURES.items():
            table.add_column(Text(heading, justify="right"), width=width + gap)
        if roomy:
            table.add_column("   Share won", width=_BAR + 5)
        for place, entry in enumerate(self._entries):
            repeated = place > 0 and self._entries[place - 1].title == entry.title
            cells = [rich_text(cell, self.app.palette) for cell in self._cells(entry, repeated)]
            for cell in cells[len(_WORDS) : -1]:
                cell.justify = "right"
            table.add_row(*cells[: len(table.columns)])

    def _cells(self, entry: Entry, repeated: bool) -> list[Line]:
        title, rival, tally = entry
        share = tally.wins / tally.games if tally.games else 0
        assisted = f"won {tally.assisted_wins}/{tally.assisted_games}" * bool(tally.assisted_games)
        won = round(share * _BAR)
        return [
            [Span("" if repeated else f" {title}", f"{self._hues.get(title, '')} strong")],
            f" {rival}" if rival in ("", PEOPLE) else f" {rival} bot",
            str(tally.games),
            [str(tally.wins), Span(f" {share:>4.0%}", "dim")] if tally.games else "-",
            [Span(str(tally.streak), "good strong" if tally.streak else "dim")],
            str(tally.best_streak),
            [Span(assisted, "dim")],
            ["   ", Span("━" * won, "good"), Span("─" * (_BAR - won), "line")],
        ]
