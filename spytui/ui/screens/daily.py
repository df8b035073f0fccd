"""Today's assignment: how it stands, and its result to share."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date, timedelta
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Label

from spytui.host.contract import Host
from spytui.spec import GameSpec
from spytui.table.daily import game_of
from spytui.ui import keys
from spytui.ui.drawing.text import content
from spytui.ui.screens.help import ScreenWithHelp
from spytui.ui.widgets.button_row import ButtonRow, button
from spytui.ui.widgets.cover import Cover, cover_of
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

_TERMS = (
    "Everyone has the same deal today, against the same bot. Only your first attempt counts, and "
    "a hint or a move taken back marks it as assisted. The next assignment comes at midnight UTC."
)
_COPIED = "Copied, if your terminal allows it. If not, hold Shift and select the line."


class DailyScreen(ScreenWithHelp):
    CSS_PATH = "daily.tcss"
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("choose", "choose"),
        Binding("1", "act(0)", show=False),
        Binding("2", "act(1)", show=False),
        keys.shared("left", "app.focus_previous", show=False),
        keys.shared("right", "app.focus_next", show=False),
        keys.shared("back", "close", tooltip="Back to the menu"),
        keys.shared("menu", "close", show=False, tooltip="Back to the menu"),
    )

    def __init__(
        self,
        host: Host,
        day: date,
        play: Callable[[], Awaitable[None]],
        learn: Callable[[GameSpec], Awaitable[None]],
    ) -> None:
        super().__init__()
        self.title = "The daily assignment"
        self._catalog, self._day, self._spec = host.catalog, day, game_of(host.catalog, day)
        attempt = host.daily(day)
        self._result = attempt.result
        self._actions: dict[str, Callable[[], Awaitable[None]]]
        self._actions = {attempt.verb: play, "Guided game": partial(learn, self._spec)}
        if attempt.result:
            self._actions = {"Copy the result": self._copy, attempt.verb: play}
        self._news = Label(id="news", markup=False)

    def compose(self) -> ComposeResult:
        spec = self._spec
        yield TitleBar("Daily assignment", corner=f"{self._day:%A %d %B %Y}")
        with Vertical(id="body"):
            with Horizontal():
                with Vertical(id="today"):
                    yield Cover(spec.title, spec.accent, cover_of(spec))
                    yield Label(
                        content([spec.pitch, Span(f" About {spec.minutes} minutes.", "dim")])
                    )
                with Vertical(id="week"):
                    yield Label("The days ahead", classes="heading")
                    for ahead in range(1, 7):
                        yield Label(content(self._day_line(ahead)), classes="day")
            if self._result:
                result = [Span("Your result, to share:\n"), Span(self._result, "good strong")]
                yield Label(content(result), id="terms")
            else:
                yield Label(content([Span(_TERMS, "dim")]), id="terms")
            with ButtonRow():
                for place, label in enumerate(self._actions):
                    yield button(label, str(place + 1), f"screen.act({place})")
            yield self._news
        yield KeyBar()

    def _day_line(self, ahead: int) -> Line:
        day = self._day + timedelta(ahead)
        spec = game_of(self._catalog, day)
        return [Span(f"{day:%a}  ", "dim"), Span(spec.title, spec.accent)]

    def on_mount(self) -> None:
        self.set_focus(self.query(Button).first())

    def about(self) -> Sequence[str]:
        return (_TERMS, "After that the deal can be practised, as an assisted game.")

    def refuse(self, reason: str) -> None:
        self._news.update(content([Span(reason, "bad")]))

    def action_choose(self) -> None:
        self.action_act(int(self.focused is self.query(Button).last()))

    def action_act(self, place: int) -> None:
        self.app.presses.refuse_repeat()
        self.go_on_with(list(self._actions.values())[place])

    async def _copy(self) -> None:
        self.app.copy_to_clipboard(self._result)
        self._news.update(_COPIED)
