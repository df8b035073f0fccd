"""The rulebooks: contents on the left, the entry on the right, and search as you type."""

from collections.abc import Hashable, Sequence
from functools import cache, partial

from textual import events, on

from spytui.reference.answers import entry_rows
from spytui.reference.book import HOUSE_MARK, Book, Entry
from spytui.reference.question import Question
from spytui.spec import GameSpec
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, shortened
from spytui.ui.keys import Command, Key
from spytui.ui.screens.form import turned
from spytui.ui.screens.page import Page
from spytui.ui.widgets.bars import title_bar
from spytui.ui.widgets.buttons import list_row
from spytui.ui.widgets.scroller import Scroller
from spytui.ui.widgets.text_field import TextField

_book_of = cache(Book)
_MOST_HITS = 14
_CLOSE = 0.2
"""The share of the best score that a hit needs, to be listed."""
_PREVIOUS_GAME, _NEXT_GAME = Key("shift+tab", ""), Key("tab", "next game")


class RulesPage(Page):
    takes_text = True
    arrows = Key("↑↓", "entry")
    hover_moves_cursor = False

    def __init__(self, game: GameSpec | None = None, topic: str = "") -> None:
        """With no game, it searches all of them."""
        super().__init__()
        self._game = game
        self._field = TextField(limit=120)
        self._entry_from = 0
        """The column at which the contents end."""
        self._list()
        if game and (entry := _book_of(game).entry(topic)):
            self._select(_book_of(game).entries.index(entry))

    @property
    def selected(self) -> tuple[Book, Entry] | None:
        return self._entries[self._at] if self._entries else None

    def _list(self) -> None:
        books = [_book_of(game) for game in ([self._game] if self._game else self.shell.catalog)]
        self.accent = self._game.accent if self._game else Page.accent
        self._searching = bool(self._field.text.strip())
        if self._searching:
            question = Question(books, self._field.text)
            hits = question.hits(typing=not self._field.text.endswith(" "))[:_MOST_HITS]
            close = [hit for hit in hits if hit.score > _CLOSE * hits[0].score]
            self._entries = [
                (book, hit.entry)
                for book in dict.fromkeys(hit.book for hit in close)
                for hit in close
                if hit.book is book
            ]
        elif self._game:
            self._entries = [(books[0], entry) for entry in books[0].entries]
        else:
            self._entries = [(book, book.summary) for book in books]
        self._top = 0
        self._select(0)

    def _select(self, at: int) -> None:
        self._at = max(0, min(at, len(self._entries) - 1))
        self._scroller = Scroller()

    def paint(self, area: Area) -> None:
        marked = not self._at_the_top and any(entry.house_note for _, entry in self._entries)
        legend: Line = [(HOUSE_MARK, "warn"), (" has a house rule", "dim")] if marked else ""
        title_bar(area, "Rules", self._game.title if self._game else "all games", legend)
        body = area.part(0, 1).centred(120, area.height).inset(1)
        body.put(0, 0, "Search", "accent bold")
        self._field.paint(body.part(7, 0, height=1), "type a word, or a whole question")
        side = min(body.width // 3, 38)
        self._paint_contents(body.part(0, 2, side))
        body.part(side, 2, 1).fill("│", "line")
        page = body.part(side + 2, 2)
        self._entry_from = (area.width - body.width) // 2 + side
        if self.selected:
            self._scroller.paint(page, list(entry_rows(*self.selected, page.width - 2)))
        else:
            page.write(
                0, ["No rule matches. Try other words, or clear the search for the contents."]
            )

    def _paint_contents(self, area: Area) -> None:
        rows: list[int | str] = []
        heading = ""
        for at, (book, entry) in enumerate(self._entries):
            if self._game:
                own = "" if self._searching or entry is book.summary else entry.section
            else:
                own = book.spec.title if self._searching else ""
            rows += [own, at] if own != heading else [at]
            heading = own
        here = rows.index(self._at) if rows else 0
        self._top = max(min(self._top, max(here - 1, 0)), here - area.height + 2)
        self.cursor = self._at
        for y, row in enumerate(rows[self._top : self._top + area.height]):
            if isinstance(row, str):
                area.put(0, y, shortened(row, area.width), "dim")
                continue
            (book, entry), mark = self._entries[row], self.mark(row)
            place = list_row(area.part(0, y, height=1), mark)
            title = entry.title if self._game or self._searching else book.spec.title
            house = f" {HOUSE_MARK}" if entry.house_note and not self._at_the_top else ""
            title = shortened(title, place.width - len(house))
            place.put(0, 0, [(title, "accent bold reverse" * mark.cursor), (house, "warn")])

    def commands(self) -> Sequence[Command]:
        return [
            Command(
                keys.CHOOSE.called("contents"), partial(self.choose, self._at), self._at_the_top
            ),
            Command(Key("pagedown", "read on"), lambda: None, self._scroller.scrolls),
            Command(_NEXT_GAME, partial(self._turn_game, 1)),
            Command(_PREVIOUS_GAME, partial(self._turn_game, -1), in_bar=False),
            Command(keys.BACK, self.close),
        ]

    @property
    def _at_the_top(self) -> bool:
        return not self._game and not self._searching

    async def press(self, key: str, character: str | None = None) -> None:
        typed = self._field.text
        if key in ("up", "down"):
            self._select(self._at + (1 if key == "down" else -1))
        elif key in ("pageup", "pagedown"):
            self._scroller.press(key)
        elif not self._field.press(key, character):
            await super().press(key, character)
        elif self._field.text != typed:
            self._list()

    @on(events.MouseScrollUp)
    @on(events.MouseScrollDown)
    def _wheel(self, event: events.MouseEvent) -> None:
        """Over a long entry the wheel scrolls it. Elsewhere it moves through the list."""
        if event.screen_x > self._entry_from and self._scroller.scrolls:
            event.prevent_default()
            self._scroller.press("up" if isinstance(event, events.MouseScrollUp) else "down")
            self.redraw()

    def paste(self, text: str) -> None:
        self._field.insert(text)
        self._list()

    async def choose(self, target: Hashable) -> None:
        assert isinstance(target, int)
        if target != self._at:
            self._select(target)
        elif self._at_the_top:
            self._game = self.shell.catalog[target]
            self._list()
            self.repaint()

    def _turn_game(self, by: int) -> None:
        self._game = turned([None, *self.shell.catalog], self._game, by)
        self._list()
        self.repaint()
