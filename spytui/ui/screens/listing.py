"""A screen that is one long list."""

from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import wrap
from spytui.ui.screens.page import Page
from spytui.ui.widgets.buttons import list_row

T = TypeVar("T")


class ListPage(Page, Generic[T]):
    """A click selects a row, and a second opens it, since the keys act on the selected one too."""

    hover_moves_cursor = False
    empty = ""
    """What to say when there are no rows."""

    def __init__(self, items: Sequence[T]) -> None:
        super().__init__()
        self.items = items
        self.done = ""
        """What the last key did."""
        self._at = self._top = 0
        self._rows = 1

    @property
    def selected(self) -> T:
        return self.items[self._at]

    def show_items(self, items: Sequence[T]) -> None:
        """The cursor stays on its row, wherever that has gone."""
        if self.items and self.selected in items:
            self._at = items.index(self.selected)
        self.items, self._at = items, max(0, min(self._at, len(items) - 1))

    def paint_row(self, area: Area, item: T, ink: str) -> None:
        """`ink` is for the row's first words, and shows the cursor."""
        raise NotImplementedError

    def about(self, item: T) -> str:
        raise NotImplementedError

    async def open(self, item: T) -> None:
        raise NotImplementedError

    def paint_list(self, area: Area) -> None:
        body = area.centred(min(area.width - 2, 110), area.height)
        self.cursor, self._rows = self._at, body.height - 4
        self._top = max(min(self._top, self._at), self._at - self._rows + 1)
        for y, item in enumerate(self.items[self._top : self._top + self._rows]):
            mark = self.mark(self._top + y)
            row = list_row(body.part(0, y, height=1), mark)
            self.paint_row(row, item, "accent bold reverse" if mark.cursor else "")
        if not self.items:
            body.part(2, 0).write(0, [self.empty], "dim")
        about = self.done or (self.about(self.selected) if self.items else "")
        words = (self.notice, "bad") if self.notice else (about, "dim")
        body.part(2, body.height - 3).write(0, wrap([words], body.width - 2)[:3])

    async def press(self, key: str, character: str | None = None) -> None:
        last, self.done = len(self.items) - 1, ""
        jumps = {"up": -1, "down": 1, "pageup": -self._rows, "pagedown": self._rows}
        if by := (jumps | {"home": -last, "end": last}).get(key):
            self._at = max(0, min(self._at + by, last))
        else:
            await super().press(key, character)

    async def choose(self, target: Hashable) -> None:
        assert isinstance(target, int)
        if target != self._at:
            self._at, self.done = target, ""
        elif self.items:
            await self.open(self.selected)
