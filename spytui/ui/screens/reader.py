"""A page of text to scroll through: the notes, the log, the help."""

from collections.abc import Sequence

from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line
from spytui.ui.keys import Command, Key
from spytui.ui.screens.page import Page
from spytui.ui.widgets.bars import title_bar
from spytui.ui.widgets.scroller import Scroller


class Reader(Page):
    arrows = Key("↑↓", "scroll")

    def __init__(
        self, opened_by: Key, title: str, lines: Sequence[Line], accent: str, open_at: int = 0
    ) -> None:
        super().__init__()
        self.accent = accent
        self._opened_by, self._title, self._lines = opened_by, title, lines
        self._scroller = Scroller(open_at)

    def paint(self, area: Area) -> None:
        title_bar(area, self._title)
        self._scroller.paint(area.part(0, 1).centred(96, area.height).inset(1), self._lines)

    def commands(self) -> Sequence[Command]:
        others = (self._opened_by, keys.CHOOSE, keys.MENU)
        return [Command(keys.BACK, self.close), *(Command(k, self.close, False) for k in others)]

    async def press(self, key: str, character: str | None = None) -> None:
        if not self._scroller.press(key):
            await super().press(key, character)
