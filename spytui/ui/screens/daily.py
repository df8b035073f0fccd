"""Today's assignment: how it stands and its result to share, beside today's puzzle."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date, timedelta
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Label

from spytui.host.contract import Host
from spytui.rules.text import counted
from spytui.spec import GameSpec
from spytui.table.daily import game_of
from spytui.table.puzzle_book import Assigned
from spytui.ui import keys
from spytui.ui.drawing.text import content
from spytui.ui.screens.help import ScreenWithHelp
from spytui.ui.widgets.button_row import ButtonRow, button
from spytui.ui.widgets.calendar import Calendar
from spytui.ui.widgets.cover import Cover, cover_of
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

_TERMS = (
    "Everyone has the same deal today, against the same bot. Only your first attempt counts, and "
    "a hint or a move taken back marks it as assisted. The next assignment comes at midnight UTC."
)
_PUZZLE = (
    "Solve the day's puzzle, at any try but without its answer, to add the day to your streak."
)
_COPIED = "Copied, if your terminal allows it. If not, hold Shift and select the line."


class DailyScreen(ScreenWithHelp):
    CSS_PATH = "daily.tcss"
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("choose", "choose"),
        Binding("1", "act(0)", show=False),
        Binding("2", "act(1)", show=False),
        Binding("3", "act(2)", show=False),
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
        solve: Callable[[Sequence[Assigned]], Awaitable[None]],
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
        self._book, self._puzzle = host.puzzles, host.puzzles.of_the_day(day)
        self._actions["Puzzle"] = partial(solve, [self._puzzle])
        self._calendar, self._streak = Calendar(day), Label(id="streak")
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
                with Vertical(id="puzzle"):
                    yield Label("Today's puzzle", classes="heading")
                    game, grade = self._puzzle.puzzle.spec, self._puzzle.puzzle.grade
                    yield Label(
                        content([Span(game.title, game.accent), Span(f" · {grade}", "dim")])
                    )
                    yield self._calendar
                    yield self._streak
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

    def on_screen_resume(self) -> None:
        log = self._book.read()
        self._calendar.show(log)
        state = Span("Solved", "good") if log.has_day(self._day) else Span("Not solved", "dim")
        self._streak.update(content([state, f" · streak {counted(log.streak(self._day), 'day')}"]))

    def about(self) -> Sequence[str]:
        return (_TERMS, "After that the deal can be practised, as an assisted game.", _PUZZLE)

    def refuse(self, reason: str) -> None:
        self._news.update(content([Span(reason, "bad")]))

    def action_choose(self) -> None:
        buttons = list(self.query(Button))
        self.action_act(next((n for n, each in enumerate(buttons) if each is self.focused), 0))

    def action_act(self, place: int) -> None:
        self.app.presses.refuse_repeat()
        self.go_on_with(list(self._actions.values())[place])

    async def _copy(self) -> None:
        self.app.copy_to_clipboard(self._result)
        self._news.update(_COPIED)
