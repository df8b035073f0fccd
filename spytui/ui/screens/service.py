"""The service record."""

from collections.abc import Awaitable, Callable, Sequence
from typing import ClassVar

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import DataTable, Label, TabbedContent, TabPane, Tabs

from spytui.host.contract import Host
from spytui.spec import Catalog, GameSpec
from spytui.storage.ladder import START
from spytui.storage.service import PEOPLE, Entry, Tally, service_record
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.emblems import MEDAL
from spytui.ui.drawing.lettering import lettering
from spytui.ui.drawing.pieces import panel
from spytui.ui.screens.help import ScreenWithHelp
from spytui.ui.screens.ladder import LadderPane
from spytui.ui.screens.tells import TellsPane
from spytui.ui.widgets.cover import Cover, cover_of, hang
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.picture import Picture
from spytui.ui.widgets.sections import rich_text
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

_EMPTY = "Nothing yet. Your wins and streaks will be kept here. Press 2 to meet the ladder."
_KEY = (
    "Streak is your wins in a row, and Best is your longest streak.",
    "An assisted game had a hint or a move taken back. It is counted only under Assisted, and "
    "neither adds to a streak nor ends one.",
)
_RATING = (
    f"Your rating at a game starts at {START}, and moves with each unassisted game against bots: "
    "further for a surprise, and further in your first games."
)
_PAGES = ("record", "ladder", "tells")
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
    AUTO_FOCUS = ""
    BINDINGS: ClassVar = keys.in_order(
        Binding("tab", "turn_page(1)", "Next page", tooltip="The record, the ladder or your tells"),
        Binding("shift+tab", "turn_page(-1)", show=False),
        *(Binding(str(n), f"page('{page}')", show=False) for n, page in enumerate(_PAGES, 1)),
        keys.shared("back", "close", tooltip="Leave this screen"),
        keys.shared("menu", "close", show=False, tooltip="Leave this screen"),
        Binding("v", "close", show=False),
    )

    def __init__(
        self, host: Host, face: Callable[[GameSpec, str], Awaitable[None]], name: str = ""
    ) -> None:
        """`name` is whose record it is, where people may share the keyboard."""
        super().__init__()
        self.title = "Service record"
        catalog, played = host.catalog, host.played_games()
        self._catalog, self._entries, self._whose = catalog, service_record(catalog, played), name
        self._hues = {spec.title: spec.accent for spec in catalog}
        self._ladder, self._tells = LadderPane(catalog, played, face), TellsPane(host)

    def about(self) -> Sequence[str]:
        whose = f"named me or {self._whose}, or by a name that you had before"
        shared = f"Where people shared the keyboard, your seat is the one {whose}."
        return (*_KEY, _RATING, shared) if self._whose else (*_KEY, _RATING)

    def compose(self) -> ComposeResult:
        yield TitleBar("Service record", corner=self._whose)
        with TabbedContent(id="body"):
            with TabPane("1 Record", id="record"):
                yield from self._compose_record()
            yield TabPane("2 Ladder", self._ladder, id="ladder")
            yield TabPane("3 Tells", self._tells, id="tells")
        yield KeyBar()

    def _compose_record(self) -> ComposeResult:
        if not self._entries:
            yield Cover(art=MEDAL)
            yield Label(_EMPTY, id="empty")
            return
        yield Totals(self._entries[-1].tally)
        yield Shelf(self._catalog, self._entries)
        with VerticalScroll(id="tallies"):
            yield DataTable(show_cursor=False, cell_padding=0)
            yield Label("\n".join(_KEY), id="key", markup=False)

    def on_mount(self) -> None:
        self.query_one(Tabs).can_focus = False
        self.action_page(_PAGES[0])

    def action_turn_page(self, by: int) -> None:
        place = _PAGES.index(self.query_one(TabbedContent).active)
        self.action_page(_PAGES[(place + by) % len(_PAGES)])

    def action_page(self, page: str) -> None:
        self.query_one(TabbedContent).active = page
        self.on_tabbed_content_tab_activated()

    def on_tabbed_content_tab_activated(self) -> None:
        pane = self.query_one(f"TabPane#{self.query_one(TabbedContent).active}")
        self.set_focus(next(iter(pane.query("VerticalScroll, ChoiceList")), None))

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
