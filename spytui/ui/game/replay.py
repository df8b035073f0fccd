"""Stepping through a record, on the game's own screen."""

from collections.abc import Awaitable, Callable, Hashable
from typing import ClassVar

from textual.binding import Binding

from spytui.match.record import Record
from spytui.match.telling import conclusion
from spytui.match.view import Scene
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING, Seat
from spytui.spec import GameSpec
from spytui.table.debrief import Debrief
from spytui.table.replay import replay_views, steps_before, viewers_of
from spytui.table.seating import first_person
from spytui.ui import keys
from spytui.ui.drawing.text import shortened
from spytui.ui.game.controls import Controls
from spytui.ui.game.hints import reviewed
from spytui.ui.game.playback import PACES
from spytui.ui.game.state import Advice, Caption, TableState, line_up

_FAR = 10**6


class ReplayControls(Controls):
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("left", "step(-1)", "Back", tooltip="One step back"),
        keys.shared("right", "step(1)", "On", tooltip="One step on"),
        keys.shared("up", "step(-1)", show=False),
        keys.shared("down", "step(1)", show=False),
        keys.shared("choose", "step(1)", show=False, tooltip="One step on"),
        Binding("space", "step(1)", show=False),
        Binding("home", f"step(-{_FAR})", show=False, tooltip="To the deal"),
        Binding("end", f"step({_FAR})", show=False, tooltip="To the last step"),
        Binding("pageup", "step(-10)", show=False, tooltip="Ten steps back"),
        Binding("pagedown", "step(10)", show=False, tooltip="Ten steps on"),
        Binding("v", "change_viewer", "View", tooltip="See it through other eyes"),
        Binding("p", "play_on", "Play", tooltip="Play on from here, as a new, assisted game"),
        Binding("d", "debrief", "Debrief", tooltip="Your chances, and the moves that cost most"),
        Binding("f", "next_file", show=False, tooltip="Go on to the next record"),
        keys.shared("back", "screen.close", show=False, tooltip="Leave the replay"),
        keys.shared("menu", "screen.close", "Quit", tooltip="Leave the replay"),
    )

    def __init__(
        self,
        game: GameSpec,
        record: Record,
        seat: Seat | None = None,
        debrief: Debrief | None = None,
        moment: int | None = None,
        next_file: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """It opens at the debrief's `moment`, if given, or at the end if that is past the last."""
        super().__init__(game)
        self._record, self._seat, self._debrief, self._next_file = record, seat, debrief, next_file
        self._wording = game.wording()
        self._viewers = viewers_of(record, seat)
        self._views = replay_views(record, self._viewers[0])
        levels = [player.bot for player in record.players]
        self._players = line_up(record.names, levels, game.rules().sides(len(levels)))
        self._at = 0
        self._moment_at: dict[int, int] = {}
        if debrief and moment is not None:
            steps = [self._step_at(len(each.view.log)) for each in debrief.moments]
            self._at = [*steps, len(self._views) - 1][moment]
            self._moment_at = {step: n for n, step in enumerate(steps)} | {self._at: moment}

    def on_mount(self) -> None:
        self.publish()

    def publish(self) -> None:
        view, viewer, last = self._views[self._at], self._viewers[0], len(self._views) - 1
        names = Names(self._record.names, viewer)
        question = (
            f"Step {self._at} of {last}." if self._at else f"The deal, before step 1 of {last}."
        )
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
            advice=self._advice(),
            corner=f"replay · {eyes}",
        )
        self.state = TableState(
            view,
            names,
            self._players,
            self._wording,
            caption,
            event=view.log[-1] if self._at and view.log else None,
            before=self._views[self._at - 1].position if self._at else None,
        )

    def _advice(self) -> list[Advice]:
        """The debrief's word on the decision at hand, if it is seen through the same eyes."""
        debrief, index = self._debrief, self._moment_at.get(self._at, -1)
        if not debrief or index not in debrief.reviews or self._viewers[0] != debrief.seat:
            return []
        return reviewed(debrief.reviews[index])

    def _step_at(self, events: int) -> int:
        return max(n for n, view in enumerate(self._views) if len(view.log) <= events)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "change_viewer":
                return len(self._viewers) > 1
            case "play_on" | "debrief":
                return self._views[-1].outcome is not None
            case "next_file":
                return self._next_file is not None
        return True

    def action_step(self, by: int) -> None:
        was, self._at = self._at, max(0, min(self._at + by, len(self._views) - 1))
        self.app.animator.force_stop_animation(self, "progress")
        self.publish()
        state, settings = self.state, self.app.settings
        if self._at == was + 1 and state.event and settings.motion == "full":
            timing = self.timing(state.before, Scene(state.event, state.position))
            if seconds := timing.motion * PACES[settings.pace]:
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
        if self._debrief and self._advice():
            steps = self._debrief.moments[self._moment_at[self._at]].step
        await self.app.play_on(self._record, steps, self._own_seat())

    async def action_debrief(self) -> None:
        if self._debrief:
            await self.app.pop_screen()
        else:
            await self.app.show_debrief(self._record, self._own_seat())

    async def action_next_file(self) -> None:
        assert self._next_file
        await self._next_file()
