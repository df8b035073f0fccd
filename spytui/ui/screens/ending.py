"""Who won and why, the score, and every secret."""

from collections.abc import Awaitable, Callable, Sequence

from spytui.match.record import Record
from spytui.match.telling import headline, verdict
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING
from spytui.table.daily import result_line
from spytui.table.replay import last_view
from spytui.table.seating import first_person
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import shortened
from spytui.ui.keys import Command, Key
from spytui.ui.screens.actions import Actions, ActionsPage
from spytui.ui.screens.board import BoardPage
from spytui.ui.screens.replay import ReplayPage
from spytui.ui.widgets.bars import title_bar
from spytui.ui.widgets.scroller import Scroller


class Ending(ActionsPage):
    def __init__(
        self,
        game: BoardPage,
        record: Record,
        names: Names,
        again: tuple[str, Callable[[], Awaitable[None]]],
    ) -> None:
        super().__init__()
        self.accent = game.accent
        self._title, self._record = game.spec.title, record
        view = last_view(record, ALL_SEEING)
        assert view.outcome
        self._headline = headline(view.outcome, names)
        self._lost = bool(names.viewer) and names.viewer not in view.outcome.winners
        self._verdict = verdict(view, names)
        self._lines = game.face.ending(view, names)
        self._daily_result = result_line(record)
        self._scroller = Scroller()
        self._game = game
        seat = game.view.seat or first_person(record)
        actions: Actions = {
            again[0]: again[1],
            "Debrief": lambda: self.shell.show_debrief(record, seat),
            "Replay": self._replay,
            "Final board": self.close,
            "Menu": self._leave,
        }
        self.offer(actions)

    def paint(self, area: Area) -> None:
        title_bar(area, self._title, "case closed", shortened(f"seed {self._record.seed}", 30))
        body = area.part(0, 1).centred(78, 36)
        ink = "bad bold" if self._lost else "good bold"
        body.centre(0, f"  {shortened(self._headline, 70)}  ", f"{ink} reverse")
        top = body.inset(1).write(1, [self._verdict], "bold") + 1
        self._scroller.paint(body.part(1, top, height=body.height - top - 2), self._lines)
        news, ink = (self.notice, "bad") if self.notice else (self._postscript(), "good bold")
        body.put(1, body.height - 2, shortened(news, 77), ink)
        self.paint_actions(body.part(1, body.height - 1))

    def _postscript(self) -> str:
        return self._daily_result or self._game.postscript()

    def commands(self) -> Sequence[Command]:
        scroll = [Command(Key("pagedown", "more"), lambda: None)] if self._scroller.scrolls else []
        return [
            *self.action_commands(),
            *scroll,
            Command(keys.BACK.called("final board"), self.close),
            Command(keys.MENU, self._leave),
        ]

    async def press(self, key: str, character: str | None = None) -> None:
        if key in (keys.BACK.name, keys.MENU.name):
            self.shell.presses.refuse_repeat()
        if not self._scroller.press(key):
            await super().press(key, character)

    async def _leave(self) -> None:
        await self.shell.back_to_the_menu()

    async def _replay(self) -> None:
        await self.shell.show(ReplayPage((self._record,), None))
