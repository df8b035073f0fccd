"""Today's assignment: how it stands, and its result to share."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date

from spytui.host.contract import DailyStatus
from spytui.table.daily import game_of
from spytui.ui.drawing.canvas import Area
from spytui.ui.keys import Command
from spytui.ui.screens.actions import Actions, ActionsPage
from spytui.ui.widgets.bars import title_bar

_TERMS = (
    "Everyone has the same deal today, against the same bot. Only your first attempt counts, and "
    "a hint or a move taken back marks it as assisted. The next assignment comes at midnight UTC."
)


class DailyPage(ActionsPage):
    def __init__(
        self, day: date, attempt: DailyStatus, play: Callable[[], Awaitable[None]]
    ) -> None:
        super().__init__()
        self._day, self._spec, self._result = day, game_of(self.shell.catalog, day), attempt.result
        self.accent = self._spec.accent
        actions: Actions = {attempt.verb: play}
        if attempt.result:
            actions = {"Copy the result": self._copy, **actions}
        else:
            actions["Guided game"] = lambda: self.shell.show_lesson(self._spec)
        self.offer(actions)
        self._done = ""

    def paint(self, area: Area) -> None:
        title_bar(area, "Daily assignment", right=f"{self._day:%A %d %B %Y}")
        body = area.part(0, 1).centred(76, 16)
        body.put(0, 0, f" {self._spec.title} ", "accent bold reverse")
        body.right(0, f"about {self._spec.minutes} minutes", "dim")
        y = body.write(2, [self._spec.pitch, "", [(_TERMS, "dim")], ""])
        if self._result:
            y = body.write(y, ["Your result, to share:", [(self._result, "good bold")], ""])
        self.paint_actions(body.part(0, y))
        body.write(y + 2, [[(self.notice, "bad") if self.notice else (self._done, "dim")]])

    def commands(self) -> Sequence[Command]:
        return [*self.action_commands(), *super().commands()]

    async def _copy(self) -> None:
        self.shell.copy_to_clipboard(self._result)
        self._done = "Copied, if your terminal allows it. If not, hold Shift and select the line."
