"""After a game: how your chances ran, and the decisions that cost you most."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, Vertical
from textual.widgets import Label, OptionList, ProgressBar
from textual.widgets.option_list import Option

from spytui.bots.advice import Hint, Review, in_words
from spytui.bots.contract import Reason
from spytui.host.contract import Host
from spytui.host.progress import keep_blunders
from spytui.match.record import Record
from spytui.match.telling import headline
from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat
from spytui.rules.text import as_sentence, counted
from spytui.table.debrief import COSTLIEST, Debrief
from spytui.table.puzzle_table import PuzzleTable
from spytui.ui import keys
from spytui.ui.drawing.text import content, joined, shortened, width_of
from spytui.ui.game.hints import margin
from spytui.ui.game.puzzle import PuzzleControls
from spytui.ui.game.replay import ReplayControls
from spytui.ui.screens.help import ScreenWithHelp
from spytui.ui.widgets.chance_chart import ChanceChart
from spytui.ui.widgets.choice_list import ChoiceList, LazyRow
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.title_bar import TitleBar
from spytui.wording.sections import Line, Span

_FAR = 10**6
_ABOUT = (
    "Each bar is your chance of winning after one of your moves, judged only by what you knew "
    "then. The last is the result. Forced moves are left out.",
    "Chances are estimates, good to about ten points, against players as good as the normal bot.",
    "A move that good play sometimes makes is never called a mistake.",
    "Left and right go from move to move; up, down and 1 to 3 go to the costliest.",
)


class DebriefScreen(ScreenWithHelp):
    CSS_PATH = "debrief.tcss"
    BINDINGS: ClassVar = keys.in_order(
        keys.shared(
            "choose", "practise", "Find better", tooltip="Look for the better move yourself"
        ),
        keys.shared("choose", "board", "See the board", tooltip="The board as you saw it"),
        keys.shared("hint", "reveal", "Show", tooltip="Show the better move"),
        keys.shared("left", "step(-1)", show=False),
        keys.shared("right", "step(1)", show=False),
        Binding("home", f"step(-{_FAR})", show=False, tooltip="To your first move"),
        Binding("end", f"step({_FAR})", show=False, tooltip="To the result"),
        keys.shared("up", "next_costly(-1)", show=False),
        keys.shared("down", "next_costly(1)", show=False),
        *(Binding(str(n + 1), f"costly({n})", show=False) for n in range(COSTLIEST)),
        Binding("p", "play_on", "Play on", tooltip="Play on from here, as a new, assisted game"),
        Binding("s", "replay", "Replay", tooltip="The whole game, with every secret face up"),
        Binding("v", "next_seat", "Seat", tooltip="The debrief of the next seat"),
        keys.shared("back", "close", tooltip="Leave the debrief"),
        keys.shared("menu", "close", show=False, tooltip="Leave the debrief"),
    )

    def __init__(self, host: Host, record: Record, seat: Seat) -> None:
        super().__init__()
        self.title = "The debrief"
        spec = host.catalog.by_id(record.game)
        self._host, self._spec, self._record, self._thinker = host, spec, record, host.thinker
        self.debrief = Debrief(spec, record, seat)
        self._debriefs = {seat: self.debrief}
        self._at = 0
        self._was_hidden = self._steered = False
        """Until they move the cursor, it goes to the costliest decision."""
        self._title_bar = TitleBar(spec.title, "debrief", hue=spec.accent)
        self._chart, self._costliest = ChanceChart(), ChoiceList()
        self._state, self._verdict = Label(id="state", markup=False), Label(id="verdict")
        self._costliest.can_focus = False

    def compose(self) -> ComposeResult:
        yield self._title_bar
        with Vertical(id="body"):
            with HorizontalGroup(id="top"):
                yield Label("Your chance of winning, move by move", classes="heading")
                yield self._state
            yield self._chart
            yield Label("The decisions that cost most", classes="heading")
            yield self._costliest
            yield self._verdict
        yield KeyBar()

    def about(self) -> Sequence[str]:
        return _ABOUT

    def on_mount(self) -> None:
        self._begin()

    def _begin(self) -> None:
        self._at, self._steered = 0, False
        name = self._record.names[self.debrief.seat - 1]
        self._title_bar.corner = f"as {shortened(name, 16)}"
        self._state.update("Analysing ")
        self._show()
        self.run_worker(self._analyse, exclusive=True)  # type: ignore[arg-type]  # no result

    async def _analyse(self) -> None:
        """The bar is there only meanwhile, since it runs a timer."""
        bar = ProgressBar(1, show_percentage=False, show_eta=False)
        try:
            await self.query_one("#top").mount(bar)
            async for _ in self.debrief.analyse(self._thinker):
                if not self._steered:
                    self._at = next(iter(self.debrief.costliest()), 0)
                bar.progress = self.debrief.progress
                self._show()
            kept = keep_blunders(self._host, self.debrief)
            news = f"{counted(kept, 'blunder')} kept under Puzzles" if kept else ""
            self._state.update(news or headline(self.debrief.outcome, self.debrief.names))
        except BadInput as problem:
            self._state.update("Stopped")
            self.refuse(as_sentence(str(problem)))
        finally:
            bar.remove()

    # What is shown

    def _show(self) -> None:
        debrief, costliest = self.debrief, self.debrief.costliest()
        self._chart.show(debrief.chances, costliest, self._at)
        options = [
            Option(LazyRow(partial(self._costly_rows, place, index), 2))
            for place, index in enumerate(costliest, 1)
        ]
        if len(costliest) < COSTLIEST:
            words = f"No {'other ' * bool(costliest)}move was a clear mistake."
            words = words if debrief.finished else "These are listed once every move is judged."
            options.append(Option(content(f"   {words}"), disabled=True))
        self._costliest.clear_options().add_options(options)
        self._costliest.highlighted = costliest.index(self._at) if self._at in costliest else None
        is_move = self._at < len(debrief.moments)
        place = f"Move {debrief.moments[self._at].number}" if is_move else "The result"
        self._verdict.border_title = content(place)
        self._verdict.update(content(self._in_words()))  # a long name may take another row
        if self._was_hidden != self._is_hidden:  # the footer is rebuilt whenever it is told
            self._was_hidden = self._is_hidden
            self.refresh_bindings()

    @property
    def _is_hidden(self) -> bool:
        """The decision under the cursor was a mistake, whose better move is yet to be found."""
        return self.debrief.is_mistake(self._at) and self._at not in self.debrief.revealed

    def _costly_rows(self, place: int, index: int, width: int) -> Line:
        review = self.debrief.reviews[index]
        made = _row(f"Move {self.debrief.moments[index].number}", review.made, "")
        better = _better(review, index in self.debrief.revealed)
        return joined([Span(f" {place} ", "bad strong")], made, "\n   ", better)

    def _in_words(self) -> Line:
        if self._at == len(self.debrief.moments):
            return headline(self.debrief.outcome, self.debrief.names)
        if not (review := self.debrief.reviews.get(self._at)):
            return [Span("Not analysed yet.", "dim")]
        made, best = review
        own = _row("You", made, "")
        if self._is_hidden:
            enter, show = self.app.key_for("choose"), self.app.key_for("hint")
            offer = f"There was a better move. Press {enter} to look for it, or {show} to be shown."
            return joined(own, f"\n{made.reason.why}\n", [Span(offer, "warn")])
        if self._at in self.debrief.costliest():  # whose moves and chances are listed just above
            yours = [Span("Yours: ", "dim"), Span(made.reason.why)]
            return [*yours, Span("\nBetter: ", "dim"), Span(best.reason.why, "good")]
        if self.debrief.is_mistake(self._at):
            return joined(own, "\n", _better(review, True), f"\n{best.reason.why}")
        word = (
            Span("It may have been costly. ", "dim")
            if review.is_costly
            else Span(f"{review.praise} ", "good")
        )
        return joined(own, ["\n", word, made.reason.why])

    def refuse(self, reason: str) -> None:
        self._verdict.update(content([Span(reason, "bad")]))

    # Moving

    def _go_to(self, index: int) -> None:
        self._at, self._steered = max(0, min(index, len(self.debrief.moments))), True
        self._show()

    def action_step(self, by: int) -> None:
        self._go_to(self._at + by)

    def action_costly(self, place: int) -> None:
        for index in self.debrief.costliest()[place : place + 1]:
            self._go_to(index)

    def action_next_costly(self, by: int) -> None:
        if costliest := self.debrief.costliest():
            place = costliest.index(self._at) if self._at in costliest else -(by > 0)
            self._go_to(costliest[(place + by) % len(costliest)])

    def on_chance_chart_clicked(self, event: ChanceChart.Clicked) -> None:
        """A click selects a move, and a second shows its board."""
        if event.index == self._at:
            self._open()
        self._go_to(event.index)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        chosen = self.debrief.costliest()[event.option_index : event.option_index + 1]
        if event.option is self._costliest.highlighted_option and chosen != [self._at]:
            self.action_costly(event.option_index)

    def on_option_list_option_selected(self) -> None:
        self._open()

    # Going elsewhere

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("practise", "reveal", "board"):
            return self._is_hidden != (action == "board")
        return True

    def _open(self) -> None:
        self.go_on_with(self.action_practise if self._is_hidden else self.action_board)

    def action_reveal(self) -> None:
        self.debrief.revealed.add(self._at)
        self._show()

    async def action_practise(self) -> None:
        debrief, index = self.debrief, self._at
        assigned = debrief.practice(index)
        name = self._record.names[debrief.seat - 1]
        table = PuzzleTable(assigned, name, self._host.puzzles, self._thinker)

        def reveal_if_found(*_: object) -> None:
            if table.verdict and table.verdict.is_right:
                debrief.revealed.add(index)

        table.listeners.append(reveal_if_found)
        await self.app.push_screen(self._spec.screen()(PuzzleControls(table, None)))

    def on_screen_resume(self) -> None:
        self._show()

    async def action_board(self) -> None:
        self._steered, debrief = True, self.debrief
        controls = ReplayControls(
            self._spec, self._record, self._thinker, debrief.seat, debrief, self._at
        )
        await self.app.push_screen(self._spec.screen()(controls))

    async def action_replay(self) -> None:
        await self.app.show_replay(self._record)

    async def action_play_on(self) -> None:
        if self._at == len(self.debrief.moments):
            raise BadInput("the game is over here; go left to a move, and play on from that")
        self.app.presses.refuse_repeat()
        await self.app.play_on(self._record, self.debrief.moments[self._at].step, self.debrief.seat)

    def action_next_seat(self) -> None:
        seat = self.debrief.seat % len(self._record.players) + 1
        if seat not in self._debriefs:
            self._debriefs[seat] = Debrief(self._spec, self._record, seat)
        self.debrief = self._debriefs[seat]
        self._begin()


def _better(review: Review, revealed: bool) -> Line:
    best = review.best if revealed else review.best._replace(reason=Reason("Can you find it?", ""))
    return _row("Better", best, "good" if revealed else "warn", margin(review))


def _row(label: str, hint: Hint, tone: str, instead: str = "") -> Line:
    what = hint.reason.what
    gap = " " * max(51 - width_of(what), 1)
    return [Span(f"{label:<9}", "dim"), Span(what + gap, tone), instead or in_words(hint.chance)]
