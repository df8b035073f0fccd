"""A list in columns, with words on the row under the cursor."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from rich.cells import set_cell_size
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.signal import Signal
from textual.widgets import Label

from spytui.spec import GameSpec
from spytui.ui import keys
from spytui.ui.drawing.emblems import TABLE
from spytui.ui.drawing.text import content, shortened
from spytui.ui.screens.help import ScreenWithHelp
from spytui.ui.widgets.choice_list import ChoiceList, LazyRow
from spytui.ui.widgets.cover import Cover, cover_of
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

Item = TypeVar("Item")
STYLESHEET = Path(__file__).with_suffix(".tcss")


def verbs(*labels: str) -> list[Binding]:
    """The choosing key, under each name that `ListScreen.verb` may give it."""
    return [keys.shared("choose", f"choose({label!r})", label) for label in labels]


class ListScreen(ScreenWithHelp, Generic[Item]):
    CSS_PATH: ClassVar = [STYLESHEET]
    AUTO_FOCUS = ""
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("back", "back", tooltip="Leave this screen"),
        keys.shared("menu", "back", show=False, tooltip="Leave this screen"),
    )
    columns: ClassVar[Mapping[str, int]] = {}
    """Widths by heading. One of no width has the rest of the row."""
    empty: Line = ""
    empty_art = TABLE

    def __init__(self, title_bar: TitleBar, news: Signal[None] | None = None) -> None:
        super().__init__()
        self.title_bar, self._news = title_bar, news
        self.items: Sequence[Item] = ()
        self.choices, self.explanation, self.cover = ChoiceList(), Label(id="about"), Cover()
        self._problem = ""

    def find_items(self) -> Sequence[Item]:
        raise NotImplementedError

    def cells(self, item: Item) -> Sequence[Span]:
        raise NotImplementedError

    def explain(self, item: Item) -> Line:
        raise NotImplementedError

    def game_of(self, item: Item) -> GameSpec | None:
        """Whose cover goes beside the list."""
        return None

    def verb(self, item: Item) -> str:
        """What choosing it does, if anything."""
        return ""

    async def choose(self, item: Item) -> None:
        """Only an item that has a verb is chosen."""

    def compose(self) -> ComposeResult:
        yield self.title_bar
        with Horizontal(id="body"):
            with Vertical(id="listing"):
                yield from self.compose_list()
            yield from self.compose_beside()
        yield KeyBar()

    def compose_list(self) -> ComposeResult:
        headings = [Span(heading, "") for heading in self.columns]
        yield Label(content(self.in_columns(headings, 76)), classes="heading")
        yield self.choices
        yield self.explanation

    def compose_beside(self) -> ComposeResult:
        yield self.cover

    def on_mount(self) -> None:
        self.set_focus(self.choices)
        self.look_again()
        if self._news:
            self._news.subscribe(self, lambda _: self.look_again())

    def on_unmount(self) -> None:
        if self._news:  # or the signal would keep the whole screen until the next news
            self._news.unsubscribe(self)

    def on_screen_resume(self) -> None:
        if self._news and self.is_active:
            self.look_again()

    def look_again(self) -> None:
        """The cursor stays on its item, if that is still there."""
        was, place = self.selected, self.choices.highlighted or 0
        self.items = items = self.find_items()
        self.choices.set_options(LazyRow(partial(self.row, item)) for item in items)
        if items:
            self.choices.highlighted = items.index(was) if was in items else place
        self.set_class(not items, "-empty")
        self._describe()

    @property
    def selected(self) -> Item | None:
        return self.items[self.choices.highlighted or 0] if self.items else None

    def row(self, item: Item, width: int) -> Line:
        return self.in_columns(self.cells(item), width)

    def in_columns(self, cells: Sequence[Span], width: int) -> Line:
        rest = width - sum(self.columns.values()) - len(cells)
        return [
            Span(" " + set_cell_size(shortened(text, room or rest), room or rest), tone)
            for (text, tone), room in zip(cells, self.columns.values(), strict=True)
        ]

    def on_option_list_option_highlighted(self) -> None:
        self._describe()

    def _describe(self) -> None:
        item = self.selected
        words = self.empty if item is None else self.explain(item)
        self.explanation.update(content([Span(self._problem, "bad")] if self._problem else words))
        if item is not None and (spec := self.game_of(item)):
            self.cover.show(spec.title, spec.accent, cover_of(spec))
        else:
            self.cover.show("", "amber", self.empty_art)
        self.refresh_bindings()

    def refuse(self, reason: str) -> None:
        self._problem = reason
        self._describe()

    async def intercept_key(self, event: events.Key) -> bool:
        if self._problem:
            self.refuse("")
        return False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "choose":
            return self.selected is not None and (self.verb(self.selected),) == parameters
        return True

    def on_option_list_option_selected(self) -> None:
        self.refuse("")
        self.go_on_with(self.action_choose)

    async def action_choose(self, _verb: str = "") -> None:
        if self.selected is not None and self.verb(self.selected):
            await self.choose(self.selected)

    async def action_back(self) -> None:
        self.close()
