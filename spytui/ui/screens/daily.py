"""Today's assignment: how it stands, and its result to share."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from spytui.table.daily import game_of
from spytui.ui.drawing.canvas import Area
from spytui.ui.keys import Command, Key
from spytui.ui.screens.page import Page
from spytui.ui.widgets.bars import title_bar
from spytui.ui.widgets.buttons import buttons

_TERMS = (
    "Everyone has the same deal today, against the same bot. Only your first attempt counts, and "
    "a hint or a move taken back marks it as assisted. The next assignment comes at midnight UTC."
)


class Attempt(NamedTuple):
    """How one person's assignment stands."""

    play: Callable[[], Awaitable[None]]
    verb: str = "Begin"
    result: str = ""


class DailyPage(Page):
    arrows = Key("←→", "move")

    def __init__(self, day: date, attempt: Attempt) -> None:
        super().__init__()
        self._day, self._listing, self._result = day, game_of(day), attempt.result
        self.accent = self._listing.accent
        self._actions: dict[Hashable, Callable[[], Awaitable[None]]] = {attempt.verb: attempt.play}
        if attempt.result:
            self._actions = {"Copy the result": self._copy, **self._actions}
        else:
            self._actions["Guided game"] = lambda: self.shell.show_lesson(self._listing)
        self.cursor = next(iter(self._actions))
        self._done = ""

    def paint(self, area: Area) -> None:
        title_bar(area, "Daily assignment", right=f"{self._day:%A %d %B %Y}")
        body = area.part(0, 1).centred(76, 16)
        body.put(0, 0, f" {self._listing.title} ", "accent bold reverse")
        body.right(0, f"about {self._listing.minutes} minutes", "dim")
        y = body.write(2, [self._listing.pitch, "", [(_TERMS, "dim")], ""])
        if self._result:
            y = body.write(y, ["Your result, to share:", [(self._result, "good bold")], ""])
        row = [(str(name), self.mark(name, str(n))) for n, name in enumerate(self._actions, 1)]
        buttons(body.part(0, y), row, gap=2)
        body.write(y + 2, [[(self.notice, "bad") if self.notice else (self._done, "dim")]])

    def commands(self) -> Sequence[Command]:
        digits = enumerate(self._actions, 1)
        return [
            self.choosing(),
            *(Command(Key(str(n), ""), partial(self.choose, name), False) for n, name in digits),
            *super().commands(),
        ]

    async def choose(self, target: Hashable) -> None:
        await self._actions[target]()

    async def _copy(self) -> None:
        self.shell.copy_to_clipboard(self._result)
        self._done = "Copied, if your terminal allows it. If not, hold Shift and select the line."
