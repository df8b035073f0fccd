"""Stepping through a record, on the game's own screen."""

from bisect import bisect_left, bisect_right
from collections.abc import Awaitable, Callable, Hashable, Iterable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer
from textual.widget import Widget

from spytui.match.record import Record
from spytui.match.telling import conclusion
from spytui.match.view import Scene
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING, Seat
from spytui.spec import GameSpec
from spytui.table.debrief import Debrief
from spytui.table.replay import replay_views, steps_before, viewers_of
from spytui.table.seating import first_person
from spytui.table.thinking import Thinker
from spytui.ui import keys
from spytui.ui.drawing.text import shortened
from spytui.ui.game.controls import Controls
from spytui.ui.game.hints import reviewed
from spytui.ui.game.playback import PACES
from spytui.ui.game.replay_chart import ReplayChart
from spytui.ui.game.state import Advice, Caption, TableState, line_up
from spytui.ui.game.timeline import Timeline

_FAR = 10**6
_AUTOPLAY, _QUICKEST_AUTOPLAY = 1.5, 0.25
"""Seconds a step."""


class ReplayControls(Controls):
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("left", "step(-1)", "Back", show=False, tooltip="One step back"),
        keys.shared("right", "step(1)", "Step", tooltip="One step on"),
        keys.shared("up", "step(-1)", show=False),
        keys.shared("down", "step(1)", show=False),
        keys.shared("choose", "step(1)", show=False, tooltip="One step on"),
        Binding("space", "autoplay", "Auto", tooltip="Let it play by itself, or stop it"),
        Binding("home", f"step(-{_FAR})", show=False, tooltip="To the deal"),
        Binding("end", f"step({_FAR})", show=False, tooltip="To the last step"),
        Binding("pageup", "step(-10)", show=False, tooltip="Ten steps back"),
        Binding("pagedown", "step(10)", show=False, tooltip="Ten steps on"),
        Binding("v", "change_viewer", "View", tooltip="See it through other eyes"),
        Binding("p", "play_on", "Play on", tooltip="Play on from here, as a new, assisted game"),
        Binding("d", "debrief", "Debrief", tooltip="Your chances, and the moves that cost most"),
        Binding("f", "next_file", show=False, tooltip="Go on to the next record"),
        keys.shared("back", "screen.close", show=False, tooltip="Leave the replay"),
        keys.shared("menu", "screen.close", "Quit", tooltip="Leave the replay"),
    )

    def __init__(
        self,
        game: GameSpec,
        record: Record,
        thinker: Thinker,
        seat: Seat | None = None,
        debrief: Debrief | None = None,
        moment: int | None = None,
        next_file: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """It opens at the debrief's `moment`, if given, or at the end if that is past the last."""
        super().__init__(game)
        self._spec, self._record, self._seat, self._next_file = game, record, seat, next_file
        self._thinker, self._wording, self._from_debrief = thinker, game.wording(), bool(debrief)
        self._debriefs = {debrief.seat: debrief} if debrief else {}
        self._viewers = viewers_of(record, seat)
        self._views = replay_views(record, self._viewers[0])
        levels = [player.bot for player in record.players]
        self._players = line_up(record.names, levels, game.rules().sides(len(levels)))
        self._at = self._moment = 0
        self._timeline = Timeline()
        self._autoplay: Timer | None = None
        if moment is not None:
            self._at, self._moment = self._step_of(moment), moment

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._timeline

    def above_tabs(self) -> Iterable[Widget]:
        return [ReplayChart(self, self._thinker)] if self._views[-1].outcome else []

    def on_mount(self) -> None:
        self.publish()

    def publish(self) -> None:
        view, viewer, last = self._views[self._at], self._viewers[0], len(self._views) - 1
        names = Names(self._record.names, viewer)
        moves, advice = self._views[-1].moves_made, self._advice()
        question = f"Move {view.moves_made} of {moves}." if self._at else "The deal."
        if advice:
            question = f"Before move {self.debrief.moments[self.moment].number} of {moves}."
        if view.outcome:
            question = conclusion(view, names)
        elif self._at == last:
            question += f" The game stops here, with {names(*view.to_act)} to move."
        eyes = "all face up" if viewer == ALL_SEEING else "as a spectator"
        if viewer:
            eyes = f"as {shortened(self._record.names[viewer - 1], 14)}"
        caption = Caption(
            question,
            detail="Press f for the next record." if self._next_file else "",
            notice=self.notice,
            advice=advice,
            corner=f"replay · {eyes}",
        )
        known = self._debriefs.get(self._own_seat())
        marks = [self._step_of(index) for index in known.costliest()] if known else []
        self._timeline.show(self._at, last, self._autoplay is not None, marks)
        self._timeline.display = not self._from_debrief  # whose words need the row
        self.state = TableState(
            view,
            names,
            self._players,
            self._wording,
            caption,
            event=view.log[-1] if self._at and view.log else None,
            before=self._views[self._at - 1].position if self._at else None,
        )

    @property
    def debrief(self) -> Debrief:
        """Of the seat whose eyes these are. Only a finished game has one."""
        seat = self._own_seat()
        if seat not in self._debriefs:
            self._debriefs[seat] = Debrief(self._spec, self._record, seat)
        return self._debriefs[seat]

    @property
    def moment(self) -> int:
        """The debrief's decision that is at hand or comes next. Several may share a step."""
        if self._moment <= len(self.debrief.moments) and self._step_of(self._moment) == self._at:
            return self._moment
        return bisect_left(range(len(self.debrief.moments)), self._at, key=self._step_of)

    def _advice(self) -> list[Advice]:
        """The debrief's word on the decision at hand, if it is seen through the same eyes."""
        if not self._from_debrief or self._viewers[0] not in self._debriefs:
            return []
        debrief, index = self.debrief, self.moment
        if index not in debrief.reviews or self._step_of(index) != self._at:
            return []
        return reviewed(debrief.reviews[index], index in debrief.revealed)

    def _step_of(self, moment: int) -> int:
        moments = self.debrief.moments[moment : moment + 1]
        return self._step_at(len(moments[0].view.log)) if moments else len(self._views) - 1

    def _step_at(self, events: int) -> int:
        return bisect_right(self._views, events, key=lambda view: len(view.log)) - 1

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "change_viewer":
                return len(self._viewers) > 1
            case "play_on" | "debrief":
                return self._views[-1].outcome is not None
            case "next_file":
                return self._next_file is not None
        return True

    def go_to_moment(self, moment: int) -> None:
        self._moment = moment
        self.action_step(self._step_of(moment) - self._at)

    def on_timeline_sought(self, event: Timeline.Sought) -> None:
        self.action_step(event.step - self._at)

    def on_timeline_toggled(self) -> None:
        self.action_autoplay()

    def action_autoplay(self) -> None:
        if self._autoplay:
            self.action_step(0)
            return
        if self._at == len(self._views) - 1:
            self._at = 0
        pause = max(_AUTOPLAY * PACES[self.app.settings.pace], _QUICKEST_AUTOPLAY)
        self._autoplay = self.set_interval(pause, self._play_a_step)
        self._play_a_step()

    def _play_a_step(self) -> None:
        if not self.screen.is_active:
            self.action_step(0)
        elif self._at + 1 < len(self._views) - 1:
            self._step(1)
        else:
            self.action_step(1)

    def action_step(self, by: int) -> None:
        if self._autoplay:
            self._autoplay.stop()
            self._autoplay = None
        self._step(by)

    def _step(self, by: int) -> None:
        was, self._at = self._at, max(0, min(self._at + by, len(self._views) - 1))
        self.app.animator.force_stop_animation(self, "progress")
        self.publish()
        state = self.state
        if self._at == was + 1 and state.event and self.app.shows_motion:
            timing = self.timing(state.before, Scene(state.event, state.position))
            if seconds := timing.motion * PACES[self.app.settings.pace]:
                self.progress = 0
                self.animate("progress", 1, duration=seconds, easing="in_out_sine")

    async def choose(self, target: Hashable) -> None:
        self.action_step(1)

    def action_change_viewer(self) -> None:
        events = len(self._views[self._at].log)
        self._viewers = (*self._viewers[1:], self._viewers[0])
        self._views = replay_views(self._record, self._viewers[0])
        self._at = self._step_at(events)
        self.action_step(0)

    def _own_seat(self) -> Seat:
        return self._viewers[0] or self._seat or first_person(self._record)

    async def action_play_on(self) -> None:
        self.app.presses.refuse_repeat()
        steps = steps_before(self._record, len(self.state.view.log))
        if self._advice():
            steps = self.debrief.moments[self.moment].step
        await self.app.play_on(self._record, steps, self._own_seat())

    async def action_debrief(self) -> None:
        if self._from_debrief:
            await self.app.pop_screen()
        else:
            await self.app.show_debrief(self._record, self._own_seat())

    async def action_next_file(self) -> None:
        assert self._next_file
        await self._next_file()
