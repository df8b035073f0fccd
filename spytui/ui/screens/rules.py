"""The rulebooks: contents on the left, the entry on the right, and search as you type."""

from functools import cache
from typing import ClassVar

from markdown_it import MarkdownIt
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalGroup, Vertical, VerticalScroll
from textual.widgets import Label, Markdown, Tab, Tabs
from textual.widgets.option_list import Option

from spytui.reference.book import HOUSE_MARK, Book, Entry
from spytui.reference.question import Question
from spytui.spec import Catalog, GameSpec
from spytui.ui import keys
from spytui.ui.base_screen import BaseScreen
from spytui.ui.drawing.text import content, shortened
from spytui.ui.widgets.choice_list import ChoiceList, LazyRow
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.text_field import TextField
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

_book_of = cache(Book)
_ALL = "all-games"
_MOST_HITS = 14
_CLOSE = 0.2
"""The share of the best score that a hit needs, to be listed."""
_NOTHING = "No rule matches. Try other words, or clear the search for the contents."


class RulesScreen(BaseScreen):
    """The focus never leaves the search, so every letter is part of it."""

    CSS_PATH = "rules.tcss"
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("up", "move(-1)", show=False),
        keys.shared("down", "move(1)", "Next entry"),
        keys.shared("choose", "open", "Contents"),
        Binding("pageup", "read(-1)", show=False),
        Binding("pagedown", "read(1)", "Read on"),
        Binding("tab", "turn(1)", "Next game"),
        Binding("shift+tab", "turn(-1)", show=False),
        keys.shared("back", "close"),
    )

    def __init__(
        self,
        catalog: Catalog,
        game: GameSpec | None = None,
        topic: str = "",
        edition: int | None = None,
    ) -> None:
        """With no game, it searches all of them. The edition is that game's."""
        super().__init__()
        self._catalog, self._game, self._topic = catalog, game, topic
        self._editions = {game: edition}
        self._rows: list[tuple[Book, Entry] | None] = []
        """One for each row of the contents, where a heading is `None`."""
        self._listed: object = None
        self._title_bar = TitleBar("Rules")
        self._search = TextField(placeholder="Type a word, or a whole question")
        self._contents, self._page = ChoiceList(), VerticalScroll(can_focus=False)
        self._markdown = Markdown(
            parser_factory=lambda: MarkdownIt().enable("table"), open_links=False
        )
        self._tabs = Tabs(
            Tab("All", id=_ALL),
            *(Tab(content(spec.title.split()[-1]), id=spec.id) for spec in catalog),
            active=game.id if game else _ALL,
        )
        self._contents.can_focus = self._tabs.can_focus = False

    def compose(self) -> ComposeResult:
        yield self._title_bar
        with Vertical(id="body"):
            yield self._tabs
            with HorizontalGroup(id="search"):
                yield Label("Search ", classes="heading")
                yield self._search
            with Horizontal():
                yield self._contents
                with self._page:
                    yield self._markdown
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_focus(self._search)
        self._list()
        if self._game and (entry := (book := self._book(self._game)).entry(self._topic)):
            self._contents.highlighted = self._rows.index((book, entry))
        self.call_after_refresh(self._contents.scroll_to_highlight)
        self.watch(self._page, "show_vertical_scrollbar", self.refresh_bindings)

    @property
    def selected(self) -> tuple[Book, Entry] | None:
        place = self._contents.highlighted
        return None if place is None else self._rows[place]

    @property
    def _is_searching(self) -> bool:
        return bool(self._search.value.strip())

    @property
    def _lists_games(self) -> bool:
        return not self._game and not self._is_searching

    # The contents, and the entry

    def _book(self, game: GameSpec) -> Book:
        return _book_of(game, self._editions.get(game))

    def _entries(self) -> list[tuple[Book, Entry]]:
        books = [self._book(game) for game in ([self._game] if self._game else self._catalog)]
        if self._lists_games:
            return [(book, book.summary) for book in books]
        if not self._is_searching:
            return [(books[0], entry) for entry in books[0].entries]
        text = self._search.value
        hits = Question(books, text).hits(typing=not text.endswith(" "))[:_MOST_HITS]
        close = [hit for hit in hits if hit.score > _CLOSE * hits[0].score]
        best_first = dict.fromkeys(hit.book for hit in close)
        return [(book, hit.entry) for book in best_first for hit in close if hit.book is book]

    def _list(self) -> None:
        """Only if the game or the search has changed."""
        if self._listed == (wanted := (self._game, self._search.value)):
            return
        self._listed, self._rows = wanted, []
        options, heading = [], ""
        for book, entry in self._entries():
            if (own := self._heading_of(book, entry)) != heading:
                options.append(
                    Option(content([Span(own, f"{book.spec.accent} strong")]), disabled=True)
                )
                self._rows.append(None)
            heading = own
            options.append(Option(self._row(book, entry)))
            self._rows.append((book, entry))
        self._contents.clear_options().add_options(options).action_first()
        marked = not self._lists_games and any(row and row[1].house_note for row in self._rows)
        legend = [Span(HOUSE_MARK, "warn"), Span(" has a house rule")]
        self._title_bar.corner = legend if marked else ""
        self._title_bar.status = self._book(self._game).title if self._game else "all games"
        self.refresh_bindings()
        self.call_later(self._show_entry)

    def _heading_of(self, book: Book, entry: Entry) -> str:
        if self._is_searching:
            return "" if self._game else book.title
        return "" if entry is book.summary else entry.section

    def _row(self, book: Book, entry: Entry) -> LazyRow:
        if self._lists_games:
            return LazyRow(lambda _: [Span(f" {book.spec.title}", book.spec.accent)])
        mark = f" {HOUSE_MARK}" if entry.house_note else ""

        def words(width: int) -> Line:
            return [f" {shortened(entry.title, width - 1 - len(mark))}", Span(mark, "warn")]

        return LazyRow(words)

    async def _show_entry(self) -> None:
        """Entries that the cursor has already passed are never laid out."""
        text = self.selected[1].markdown if self.selected else _NOTHING
        if text != self._markdown.source:
            self._page.scroll_home(animate=False)
            await self._markdown.update(text)

    # Input

    async def intercept_key(self, event: events.Key) -> bool:
        return self._search.take(event)

    def on_input_changed(self) -> None:
        self._list()

    async def on_option_list_option_highlighted(self) -> None:
        await self._show_entry()

    def on_option_list_option_selected(self) -> None:
        self.action_open()

    def on_tabs_tab_activated(self) -> None:
        self._game = next((spec for spec in self._catalog if spec.id == self._tabs.active), None)
        self._list()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "open":
                return self._lists_games
            case "read":
                return self._page.show_vertical_scrollbar
        return True

    def action_move(self, by: int) -> None:
        self._list()
        (self._contents.action_cursor_down if by > 0 else self._contents.action_cursor_up)()

    def action_read(self, pages: int) -> None:
        self._page.scroll_relative(y=pages * (self._page.size.height - 2), animate=False)

    def action_open(self) -> None:
        if self._lists_games and self.selected:
            self._turn_to(self.selected[0].spec)

    def action_turn(self, by: int) -> None:
        games = [None, *self._catalog]
        self._turn_to(games[(games.index(self._game) + by) % len(games)])

    def _turn_to(self, game: GameSpec | None) -> None:
        self._game, self._tabs.active = game, game.id if game else _ALL
        self._list()
