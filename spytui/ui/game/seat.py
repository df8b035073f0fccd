"""One seat at a game: following the table, choosing moves, and the ending."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import ExitStack
from contextvars import copy_context
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding

from spytui.host.climb import Climb
from spytui.rules.errors import BadInput
from spytui.rules.names import sentence
from spytui.rules.seats import ALL_SEEING
from spytui.spec import GameSpec
from spytui.table.faults import Fault
from spytui.table.replay import last_view
from spytui.table.seat_handle import SeatHandle, Update
from spytui.ui import keys
from spytui.ui.drawing.text import shortened
from spytui.ui.game.choosing import Choosing
from spytui.ui.game.ending import EndingScreen, banner_for, result_of
from spytui.ui.game.next_steps import news_of, next_steps, seed_of
from spytui.ui.game.playback import PACES, PlaybackControls
from spytui.ui.game.state import OPINION_BADGE, Caption, Player, TableState, line_up
from spytui.ui.game.teammate import Teammate
from spytui.wording.sections import Line, Span

CHOOSE = keys.shared("choose", "choose")
SHOW_ENDING = keys.shared("choose", "show_ending", "Result", tooltip="The score and the secrets")
_STILL_HEARD = ("notes", "log", "rules", "help", "menu", "undo", "resign")
"""Any key skips a move that is being played out. These then do their own job too."""
_FORCED_PAUSE = 0.8


class SeatControls(PlaybackControls):
    BINDINGS: ClassVar = keys.in_order(
        Binding("space", "skip", "Skip"),
        CHOOSE,
        SHOW_ENDING,
        keys.shared("back", "back"),
        keys.shared("menu", "leave"),
    )
    again = "Rematch"
    """What the ending calls its first choice."""

    def __init__(
        self, game: GameSpec, handle: SeatHandle, rematch: Callable[[], Awaitable[None]]
    ) -> None:
        super().__init__(game, handle.view())
        self.handle, self._rematch, self._wording = handle, rematch, game.wording()
        self.move: Choosing | None = None
        self._doing = ""
        """What the last key did, or is doing, where the table does not show it."""
        self._fault_read: Fault | None = None
        self._took_back = False
        self._all_seeing: Any = None
        self._climb: Climb | None = None
        self._early: list[Update] | None = []
        """Bots may move before the screen is up."""
        self._listen()

    # Following the table

    def on_mount(self) -> None:
        early, self._early = self._early or [], None
        self.publish()
        for update in early:
            self._hear(update)
        if not early:
            self.caught_up()

    async def on_unmount(self) -> None:
        self._stop_listening()

    def _listen(self) -> None:
        # The table calls from the mover's task, and Textual finds "the app" by context.
        own = copy_context()
        handle, listening = self.handle, ExitStack()
        listening.callback(handle.listen(lambda update: own.copy().run(self._hear, update)))
        listening.callback(handle.listen_for_opinions(lambda: own.copy().run(self._hear_opinion)))
        self._stop_listening = listening.close

    def _hear_opinion(self) -> None:
        """It never leads the cursor, or what Enter does would depend on how fast a bot thinks."""
        if self.move and not self.playing_out:
            self.publish()

    def _hear(self, update: Update) -> None:
        if self._early is not None:
            self._early.append(update)
            return
        if update.own:
            self.move, self._took_back = None, not update.scenes
        try:
            self.play_out(update, self.handle.names)
        except Exception as error:
            # In this widget's own task, where it is a crash like any other, not a frozen table.
            self.call_next(_raise, error)

    def caught_up(self) -> None:
        view = self.frame.view
        if not (self.is_watched and self.handle.is_wanted):
            self.move = None
        elif self.move and self.move.view.moves == view.moves:
            self.move.refresh(view)
        else:
            self.move = Choosing(self._wording, view, self.handle.names)
            self.cursor = (
                Teammate(self.handle, self.move.prompt).suggested() or self.move.first_target
            )
            if self.is_forced:
                work = partial(self._make_forced_move, self.move)
                self.run_worker(work, group="forced", exclusive=True)  # type: ignore[arg-type]
        self.publish()

    @property
    def is_forced(self) -> bool:
        """One's only move makes itself, but not if it has just been taken back."""
        return len(self.frame.view.moves) == 1 and not self._took_back

    async def _make_forced_move(self, move: Choosing) -> None:
        await asyncio.sleep(_FORCED_PAUSE * PACES[self.app.settings.pace])
        if move is self.move and self.handle.is_wanted:
            with self.app.refusals():
                await self.handle.play(move.view.moves[0])

    # What the widgets are given

    def players(self) -> tuple[Player, ...]:
        return line_up(self.handle.names.names, self.handle.levels, self.handle.sides)

    def _with_wins(self) -> tuple[Player, ...]:
        is_over = self.frame.view.outcome and not self.playing_out
        series = self.handle.final_series if is_over else self.handle.series
        if not self.handle.series.exists:
            return self.players()
        scores = zip(self.players(), series.wins, strict=True)
        return tuple(player._replace(wins=f"★{wins}") for player, wins in scores)

    def publish(self) -> None:
        names, frame = self.handle.names, self.frame
        state = TableState(
            frame.view,
            names,
            self._with_wins(),
            self._wording,
            waiting=self._waiting_on(),
            event=frame.event,
            before=frame.before,
            in_motion=self.progress < 1,
        )
        if frame.view.outcome and not self.playing_out:
            state = self.face_up(state)
        elif self.move and not self.playing_out:
            favoured = Teammate(self.handle, self.move.prompt).favoured()
            badges = {favoured.target: OPINION_BADGE} if favoured else {}
            state = replace(state, prompt=self.move.prompt, draft=self.move.draft, badges=badges)
        fault = self.handle.fault
        notice = self.notice or (fault if fault and fault is not self._fault_read else "")
        caption = self.caption(state)._replace(notice=notice, corner=self.corner())
        self.state = self.annotated(replace(state, caption=caption))

    def annotated(self, state: TableState[Any]) -> TableState[Any]:
        """A last word for a subclass."""
        return state

    def face_up(self, state: TableState[Any]) -> TableState[Any]:
        if self._all_seeing is None:
            record = self.handle.finished_record()
            assert record
            self._all_seeing = replace(last_view(record, ALL_SEEING), since=state.view.since)
        return replace(state, view=self._all_seeing)

    def _waiting_on(self) -> tuple[int, ...]:
        if not self.playing_out:
            return self.handle.waiting_on
        mover = self.next_mover
        return (mover,) if mover and mover != self.handle.seat else ()

    def caption(self, state: TableState[Any]) -> Caption:
        enter, names = self.app.key_for("choose"), state.names
        if self.playing_out:
            waited = f"{sentence(names.do(state.waiting, 'are', 'is'))} moving…"
            return Caption(waited if state.waiting else "", detail="Any key skips.")
        if state.view.outcome:
            again = "the next game" if self.handle.match_goes_on else "a rematch"
            detail = f"Press {enter} for the score, the secrets and {again}."
            banner = [banner_for(state)]
            return Caption(result_of(state), detail=detail, banner=banner)
        if state.prompt:
            teammate = Teammate(self.handle, state.prompt)
            question = teammate.suggestions() + state.prompt.question
            return Caption(question, True, self._doing, opinion=teammate.opinion())
        if self.handle.fault is Fault.STOPPED:
            return Caption(Fault.STOPPED)
        if self.handle.seat in state.waiting:
            return Caption("A bot is playing your seat…")
        return Caption(f"Waiting for {names(*state.waiting)}…")

    def corner(self) -> Line:
        if problem := self.handle.save_problem:
            return [Span(f"NOT SAVED: {shortened(problem, 24)}", "bad strong")]
        fault = Span("fault · " if self.handle.fault else "", "bad strong")
        place = f"{self.handle.series.place()} · " if self.handle.series.exists else ""
        return [fault, place, "assisted · " if self.handle.assisted else "", "saved"]

    # Keys

    async def intercept_key(self, event: events.Key) -> bool:
        if self._doing or self.handle.fault is not self._fault_read:
            self._doing, self._fault_read = "", self.handle.fault
            self.publish()
        await super().intercept_key(event)
        if not self.playing_out:
            return False
        self.skip()
        active = self.screen.active_bindings.get(event.key)
        return not (active and active.binding.id in _STILL_HEARD)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        at_rest = self.is_watched and not self.playing_out
        match action:
            case "skip":
                return self.playing_out
            case "choose":
                return at_rest and self.move is not None
            case "back":
                return at_rest and self.move is not None and self.move.half_made
            case "show_ending":
                return at_rest and self.frame.view.outcome is not None
        return True

    def action_skip(self) -> None:
        self.skip()

    async def action_choose(self) -> None:
        await self.choose(self.cursor)

    async def choose(self, target: Hashable) -> None:
        self.notice = self._doing = ""
        if self.playing_out:
            self.skip()
        elif self.frame.view.outcome:
            await self.action_show_ending()
        elif self.move and (choice := self.state.choice(target)):
            self.cursor = target
            if choice.refusal:
                raise BadInput(choice.refusal)
            if not choice.move:
                self.move.go_on(choice.then, target)
                self._lead_cursor()
                return
            if self.move.prompt.is_final_guess or choice.followed_by:
                self.app.presses.refuse_repeat()
            for move in (choice.move, *choice.followed_by):
                await self.handle.play(move)

    def _lead_cursor(self) -> None:
        assert self.move
        self.cursor = self._target_to_lead_to(self.move)
        self.publish()

    def _target_to_lead_to(self, move: Choosing) -> Hashable:
        return move.first_target

    def action_back(self) -> None:
        assert self.move
        self.cursor = self.move.go_back()
        self.publish()

    async def action_leave(self) -> None:
        await self.app.return_to_menu()

    # The ending

    async def action_show_ending(self) -> None:
        self.app.presses.refuse_repeat()
        self._climb = self._climb or self.app.climb()
        again = "Next game" if self.handle.match_goes_on else self.again
        actions = next_steps(self.app, self.handle, {again: self._rematch}, self._climb)
        ending = EndingScreen(self.state, self.handle.sides, actions, seed_of(self.handle))
        await self.app.push_screen(ending)
        ending.postscript.update(self.postscript())

    def postscript(self) -> str:
        """News for the ending."""
        return news_of(self.handle, self.state.names, self._climb or Climb())


def _raise(error: Exception) -> None:
    raise error
