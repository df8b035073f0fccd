"""The puzzles on offer: today's, your own blunders, and each game's."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date
from pathlib import Path
from typing import ClassVar, NamedTuple

from spytui.host.contract import Host
from spytui.rules.errors import BadInput
from spytui.rules.text import counted
from spytui.spec import GameSpec
from spytui.table.puzzle import shipped_puzzles
from spytui.table.puzzle_book import Assigned
from spytui.ui import keys
from spytui.ui.drawing.emblems import LENS
from spytui.ui.screens.listing import STYLESHEET, ListScreen, verbs
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

_ABOUT = (
    "Each puzzle is a real position, seen from one seat, with one clearly best move. A wrong "
    "answer is played out, so that you see what it leads to.",
    "A puzzle counts as solved when you find its move at the first try. Until then it comes back.",
)
_MISTAKES = (
    "Open a game's debrief, and the blunders that it finds come back here until you solve them."
)
_BAR = 9
"""As long as fits beside the figures at 80 columns."""


class Row(NamedTuple):
    label: Span
    progress: Span
    about: str
    spec: GameSpec | None
    course: Sequence[Assigned]


class PuzzlesScreen(ListScreen[int]):
    """Its items are places, so that the cursor stays put when a row's figures change."""

    BINDINGS: ClassVar = keys.in_order(*verbs("Solve"))
    columns: ClassVar = {"Puzzles": 22, "Solved": 0}
    empty_art = LENS
    CSS_PATH: ClassVar = [STYLESHEET, Path(__file__).with_suffix(".tcss")]

    def __init__(
        self, host: Host, day: date, solve: Callable[[Sequence[Assigned]], Awaitable[None]]
    ) -> None:
        super().__init__(TitleBar("Puzzles"))
        self.title = "Puzzles"
        self._host, self._day, self._solve = host, day, solve
        self._rows: list[Row] = []

    def about(self) -> Sequence[str]:
        return (*_ABOUT, _MISTAKES)

    def on_screen_resume(self) -> None:
        if self.is_active and self._rows:
            self.look_again()

    def find_items(self) -> Sequence[int]:
        book = self._host.puzzles
        log, today, mistakes = book.read(), book.of_the_day(self._day), book.mistakes()
        self.title_bar.corner = f"streak {counted(log.streak(self._day), 'day')}"
        done = Span("✓ solved", "good") if log.has_day(self._day) else Span("not yet", "dim")
        spec, grade = today.puzzle.spec, today.puzzle.grade
        urge = f"Solve it to {'keep your' if log.streak(self._day) else 'start a'} streak."
        if log.has_day(self._day):
            urge = "The next comes at midnight UTC."
        about = f"A {grade} one from {spec.title}, the same for everyone. {urge}"
        waiting = (
            Span(f"{len(mistakes)} waiting", "warn") if mistakes else Span("none waiting", "dim")
        )
        self._rows = [
            Row(Span("Today's puzzle", "strong"), done, about, spec, [today]),
            Row(Span("Your mistakes", "strong"), waiting, _MISTAKES, None, mistakes),
            *(self._game_row(spec) for spec in self._host.catalog if shipped_puzzles(spec)),
        ]
        return range(len(self._rows))

    def _game_row(self, spec: GameSpec) -> Row:
        solved, count = self._host.puzzles.solved(spec), len(shipped_puzzles(spec))
        filled = min(-(-solved * _BAR // count), _BAR - (solved < count))
        bar = f"{solved:>2}/{count} {'━' * filled}{'─' * (_BAR - filled)}"
        course = self._host.puzzles.course(spec)
        about = f"From gentle to hard. Next: {course[0].title}."
        return Row(
            Span(spec.title, spec.accent),
            Span(bar, "good" if solved else "dim"),
            about,
            spec,
            course,
        )

    def cells(self, item: int) -> Sequence[Span]:
        return self._rows[item][:2]

    def explain(self, item: int) -> Line:
        return self._rows[item].about

    def game_of(self, item: int) -> GameSpec | None:
        return self._rows[item].spec

    def verb(self, item: int) -> str:
        return "Solve"

    async def choose(self, item: int) -> None:
        if not (course := self._rows[item].course):
            raise BadInput("no blunder is waiting; a game's debrief finds them")
        await self._solve(course)
