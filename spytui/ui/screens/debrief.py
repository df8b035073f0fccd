"""After a game: how your chances ran, and the decisions that cost you most."""

from collections.abc import Hashable, Sequence
from functools import partial

from spytui.bots.advice import Hint, Review, in_words, rounded
from spytui.match.record import Record
from spytui.match.telling import headline
from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat
from spytui.table.debrief import Debrief
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, shortened
from spytui.ui.keys import Command, Key
from spytui.ui.screens.help import Help
from spytui.ui.screens.page import Page
from spytui.ui.screens.replay import PLAY_ON, ReplayPage
from spytui.ui.widgets.bars import title_bar
from spytui.ui.widgets.chart import chance_chart, progress_bar

_STEP_THROUGH = Key("s", "step through", "Step through the whole game, with every secret face up")
_SEAT = Key("v", "seat", "The debrief of the next seat")
_ABOUT = (
    "Each bar is your chance of winning after one of your moves, judged only by what you knew "
    "then. The last is the result. Forced moves are left out.",
    "Chances are estimates, good to about ten points, against players as good as the normal bot.",
    "Left and right go from move to move; up, down and 1 to 3 go to the costliest. Enter shows "
    "the board as you saw it.",
)


class DebriefPage(Page):
    arrows = Key("←→", "move")

    def __init__(self, record: Record, seat: Seat) -> None:
        super().__init__()
        self._record, self._spec = record, self.shell.catalog.by_id(record.game)
        self.accent = self._spec.accent
        self.debrief = Debrief(record, seat)
        self._debriefs = {seat: self.debrief}
        self._at = 0
        self._steered = False
        """Until they move the cursor, it goes to the costliest decision so far."""

    def on_mount(self) -> None:
        self.attempt_in_the_background(self._analyse)

    async def _analyse(self) -> None:
        async for _ in self.debrief.analyse(self.shell.thinker):
            if not self._steered:
                self._at = next(iter(self.debrief.costliest()), 0)
            self.shell.page.redraw()

    # Painting

    def paint(self, area: Area) -> None:
        debrief = self.debrief
        name = shortened(self._record.names[debrief.seat - 1], 16)
        title_bar(area, self._spec.title, "debrief", f"as {name}")
        body = area.part(0, 1).centred(min(area.width - 2, 110), 32)
        body.put(0, 0, "Your chance of winning, move by move", "bold")
        corner = body.part(body.width - 36, 0, height=1)
        if debrief.finished:
            corner.right(0, shortened(headline(debrief.outcome, debrief.names), 36), "dim")
        else:
            progress_bar(corner, "Analysing", debrief.progress)
        height = 12 if body.height >= 28 else 7
        self._paint_chart(body.part(0, 1, height=height))
        self._paint_costliest(body.part(0, height + 1, height=8))
        chosen = body.part(0, height + 9, height=6)
        inside = chosen.box(title=[(self._place(), "accent bold")]).inset(1)
        inside.write(0, [[(self.notice, "bad")]] if self.notice else self._verdict())

    def _paint_chart(self, area: Area) -> None:
        debrief = self.debrief
        reviews = map(debrief.reviews.get, range(len(debrief.moments)))
        chances = [review.made.chance if review else None for review in reviews]
        chances.append(float(debrief.seat in debrief.outcome.winners))
        columns = chance_chart(area.part(0, 0, height=area.height - 1), chances, self._at)
        for index, column in enumerate(columns):
            area.part(column[0], 0, len(column)).button(index)
        area.put(min(columns[-1][0], area.width - 3), area.height - 1, "end", "dim")
        for place, index in enumerate(debrief.costliest(), 1):
            area.put(columns[index][0], area.height - 1, str(place), "bad bold reverse")

    def _paint_costliest(self, area: Area) -> None:
        area.put(0, 0, "The decisions that cost most", "bold")
        costliest = self.debrief.costliest()
        for place, index in enumerate(costliest):
            review = self.debrief.reviews[index]
            entry = area.part(0, 1 + 2 * place, height=2)
            entry.button(index)
            entry.put(0, 0, "▶" * (index == self._at), "accent bold")
            entry.put(2, 0, str(place + 1), "bad bold reverse")
            entry.put(4, 0, _row(f"Move {index + 1}", review.made, ""))
            entry.put(4, 1, _better(review))
        if self.debrief.finished and len(costliest) < 3:
            other = "other " * bool(costliest)
            area.put(2, 1 + 2 * len(costliest), f"No {other}move cost enough to measure.", "dim")

    def _place(self) -> str:
        moves = len(self.debrief.moments)
        return f"Move {self._at + 1} of {moves}" if self._at < moves else "The result"

    def _verdict(self) -> list[Line]:
        if self._at == len(self.debrief.moments):
            return [headline(self.debrief.outcome, self.debrief.names)]
        if not (review := self.debrief.reviews.get(self._at)):
            return [[("Not analysed yet.", "dim")]]
        made, best = review
        if not review.is_costly:
            return [
                _row("You", made, ""),
                [("No better move was found. ", "good"), made.reason.why],
            ]
        return [_row("You", made, ""), _better(review), best.reason.why]

    # Input

    def commands(self) -> Sequence[Command]:
        costliest = enumerate(self.debrief.costliest(), 1)
        return [
            Command(keys.CHOOSE.called("see the board"), self._show_board),
            *(Command(Key(str(n), ""), partial(self._go_to, at), False) for n, at in costliest),
            Command(PLAY_ON, self._play_on),
            Command(_STEP_THROUGH, lambda: self.shell.show(ReplayPage((self._record,), None))),
            Command(_SEAT, self._next_seat),
            Command(keys.BACK, self.close, in_bar=False),
            Command(keys.HELP, self._show_help),
            Command(keys.MENU.called("back"), self.close),
        ]

    async def press(self, key: str, character: str | None = None) -> None:
        costliest = self.debrief.costliest()
        far = len(self.debrief.moments) + 1
        if by := {"left": -1, "right": 1, "home": -far, "end": far}.get(key):
            self._go_to(self._at + by)
        elif key in ("up", "down") and costliest:
            place = costliest.index(self._at) if self._at in costliest else -(key == "down")
            self._go_to(costliest[(place + (1 if key == "down" else -1)) % len(costliest)])
        else:
            await super().press(key, character)

    async def choose(self, target: Hashable) -> None:
        """A click selects a move, and a second shows its board."""
        assert isinstance(target, int)
        if target == self._at:
            await self._show_board()
        self._go_to(target)

    def _go_to(self, index: int) -> None:
        self._at, self._steered = max(0, min(index, len(self.debrief.moments))), True

    async def _show_board(self) -> None:
        self._steered = True
        page = ReplayPage((self._record,), self.debrief.seat, self.debrief)
        page.go_to_moment(self._at)
        await self.shell.show(page)

    async def _play_on(self) -> None:
        if self._at == len(self.debrief.moments):
            raise BadInput("the game is over here; go left to a move, and play on from that")
        step = self.debrief.moments[self._at].step
        await self.shell.play_on(self._record, step, self.debrief.seat)

    def _next_seat(self) -> None:
        seat = self.debrief.seat % len(self._record.players) + 1
        if seat not in self._debriefs:
            self._debriefs[seat] = Debrief(self._record, seat)
        self.debrief, self._steered = self._debriefs[seat], False
        self._at = 0
        self.on_mount()

    async def _show_help(self) -> None:
        await self.shell.show(Help(self, "The debrief", _ABOUT, [PLAY_ON, _STEP_THROUGH, _SEAT]))


def _better(review: Review) -> Line:
    close = review.cost < 0.05 or rounded(review.best.chance) == rounded(review.made.chance)
    return _row("Better", review.best, "good", "by a little" if close else "")


def _row(label: str, hint: Hint, ink: str, instead: str = "") -> Line:
    chance = instead or in_words(hint.chance)
    return [(f"{label:<9}", "dim"), (f"{hint.reason.what:<51}", ink), chance]
