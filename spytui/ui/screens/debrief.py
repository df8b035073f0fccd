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
from spytui.match.record import Record
from spytui.match.telling import headline
from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat
from spytui.rules.text import as_sentence
from spytui.spec import GameSpec
from spytui.table.debrief import COSTLIEST, Debrief
from spytui.table.thinking import Thinker
from spytui.ui import keys
from spytui.ui.drawing.text import content, joined, shortened, width_of
from spytui.ui.game.hints import margin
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
    "Left and right go from move to move; up, down and 1 to 3 go to the costliest.",
)


class DebriefScreen(ScreenWithHelp):
    CSS_PATH = "debrief.tcss"
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("choose", "board", "See the board", tooltip="The board as you saw it"),
        keys.shared("left", "step(-1)", show=False),
        keys.shared("right", "step(1)", show=False),
        Binding("home", f"step(-{_FAR})", show=False, tooltip="To your first move"),
        Binding("end", f"step({_FAR})", show=False, tooltip="To the result"),
        keys.shared("up", "next_costly(-1)", show=False),
        keys.shared("down", "next_costly(1)", show=False),
        *(Binding(str(n + 1), f"costly({n})", show=False) for n in range(COSTLIEST)),
        Binding("p", "play_on", "Play on", tooltip="Play on from here, as a new, assisted game"),
        Binding("s", "replay", "Step through", tooltip="The whole game, with every secret face up"),
        Binding("v", "next_seat", "Seat", tooltip="The debrief of the next seat"),
        keys.shared("back", "close", tooltip="Leave the debrief"),
        keys.shared("menu", "close", show=False, tooltip="Leave the debrief"),
    )

    def __init__(self, spec: GameSpec, record: Record, seat: Seat, thinker: Thinker) -> None:
        super().__init__()
        self.title = "The debrief"
        self._spec, self._record, self._thinker = spec, record, thinker
        self.debrief = Debrief(record, seat)
        self._debriefs = {seat: self.debrief}
        self._at = 0
        self._steered = False
        """Until they move the cursor, it goes to the costliest decision so far."""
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
            self._state.update(headline(self.debrief.outcome, self.debrief.names))
        except BadInput as problem:
            self._state.update("Stopped")
            self.refuse(as_sentence(str(problem)))
        finally:
            bar.remove()

    # What is shown

    def _show(self) -> None:
        debrief, costliest = self.debrief, self.debrief.costliest()
        reviews = map(debrief.reviews.get, range(len(debrief.moments)))
        chances = [review.made.chance if review else None for review in reviews]
        self._chart.show([*chances, debrief.seat in debrief.outcome.winners], costliest, self._at)
        options = [
            Option(LazyRow(partial(_costly_rows, place, index, debrief.reviews[index]), 2))
            for place, index in enumerate(costliest, 1)
        ]
        if debrief.finished and len(costliest) < COSTLIEST:
            words = f"   No {'other ' * bool(costliest)}move cost enough to measure."
            options.append(Option(content(words), disabled=True))
        self._costliest.clear_options().add_options(options)
        self._costliest.highlighted = costliest.index(self._at) if self._at in costliest else None
        moves = len(debrief.moments)
        place = f"Move {self._at + 1} of {moves}" if self._at < moves else "The result"
        self._verdict.border_title = content(place)
        self._verdict.update(content(self._in_words()))  # a long name may take another row

    def _in_words(self) -> Line:
        if self._at == len(self.debrief.moments):
            return headline(self.debrief.outcome, self.debrief.names)
        if not (review := self.debrief.reviews.get(self._at)):
            return [Span("Not analysed yet.", "dim")]
        made, best = review
        own = _row("You", made, "")
        if self._at in self.debrief.costliest():  # whose moves and chances are listed just above
            yours = [Span("Yours: ", "dim"), Span(made.reason.why)]
            return [*yours, Span("\nBetter: ", "dim"), Span(best.reason.why, "good")]
        if not review.is_costly:
            return joined(own, ["\n", Span("No better move was found. ", "good"), made.reason.why])
        return joined(own, "\n", _better(review), f"\n{best.reason.why}")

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
            self.go_on_with(self.action_board)
        self._go_to(event.index)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        chosen = self.debrief.costliest()[event.option_index : event.option_index + 1]
        if event.option is self._costliest.highlighted_option and chosen != [self._at]:
            self.action_costly(event.option_index)

    def on_option_list_option_selected(self) -> None:
        self.go_on_with(self.action_board)

    # Going elsewhere

    async def action_board(self) -> None:
        self._steered, debrief = True, self.debrief
        controls = ReplayControls(self._spec, self._record, debrief.seat, debrief, self._at)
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
            self._debriefs[seat] = Debrief(self._record, seat)
        self.debrief = self._debriefs[seat]
        self._begin()


def _costly_rows(place: int, index: int, review: Review, width: int) -> Line:
    made = _row(f"Move {index + 1}", review.made, "")
    return joined([Span(f" {place} ", "bad strong")], made, "\n   ", _better(review))


def _better(review: Review) -> Line:
    return _row("Better", review.best, "good", margin(review))


def _row(label: str, hint: Hint, tone: str, instead: str = "") -> Line:
    what = hint.reason.what
    gap = " " * max(51 - width_of(what), 1)
    return [Span(f"{label:<9}", "dim"), Span(what + gap, tone), instead or in_words(hint.chance)]
