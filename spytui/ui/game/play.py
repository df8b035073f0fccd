"""A game in play, for one person or for several who pass the keyboard."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from contextlib import ExitStack
from contextvars import copy_context
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding

from spytui.host.climb import Climb
from spytui.rules.errors import BadInput
from spytui.rules.names import Names, sentence
from spytui.rules.seats import ALL_SEEING
from spytui.rules.text import as_sentence
from spytui.spec import GameSpec
from spytui.table.faults import Fault
from spytui.table.replay import last_view
from spytui.table.seat_handle import SeatHandle, Update
from spytui.table.thinking import Thinker
from spytui.ui import keys
from spytui.ui.drawing.text import shortened
from spytui.ui.game.choosing import Choosing
from spytui.ui.game.curtain import Curtain
from spytui.ui.game.ending import EndingScreen, banner_for, result_of
from spytui.ui.game.hints import Hints
from spytui.ui.game.next_steps import news_of, next_steps, seed_of
from spytui.ui.game.playback import PACES, PlaybackControls
from spytui.ui.game.state import OPINION_BADGE, Caption, Player, TableState, line_up
from spytui.ui.game.teammate import Teammate
from spytui.ui.screens.dialogs import Confirm
from spytui.wording.sections import Line, Span

_ASSISTED = (
    "This marks the game as assisted for good: it is counted apart in your record, "
    "and a win is not rated. You are asked only once a game."
)
_STILL_HEARD = ("notes", "log", "rules", "help", "menu", "undo", "resign")
"""Any key skips a move that is being played out. These then do their own job too."""
_FORCED_PAUSE = 0.8


class PlayControls(PlaybackControls):
    BINDINGS: ClassVar = keys.in_order(
        Binding("space", "skip", "Skip"),
        keys.shared("choose", "choose"),
        keys.shared(
            "choose", "pass_keyboard", "Pass on", tooltip="Hide your side, to pass the keyboard"
        ),
        keys.shared("choose", "show_ending", "Result", tooltip="The score and the secrets"),
        keys.shared("back", "back"),
        keys.shared("hint", "hint"),
        keys.shared("undo", "undo"),
        keys.shared("resign", "resign", show=False),
        keys.shared("menu", "leave"),
    )
    again = "Rematch"
    """What the ending calls its first choice."""

    def __init__(
        self,
        game: GameSpec,
        handles: Sequence[SeatHandle],
        thinker: Thinker,
        rematch: Callable[[], Awaitable[None]],
    ) -> None:
        self.handle = next((each for each in handles if each.is_wanted), handles[0])
        super().__init__(game, self.handle.view())
        self._handles, self._thinker, self._rematch = handles, thinker, rematch
        self._wording = game.wording()
        self.curtained = len(handles) > 1 and not self.frame.view.outcome
        self.move: Choosing | None = None
        self._hints: Hints | None = None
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
        if self.curtained:
            self.app.go_on_with(partial(self._draw_curtain, self.handle))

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

    @property
    def is_watched(self) -> bool:
        return not self.curtained

    def caught_up(self) -> None:
        view = self.frame.view
        if self.curtained or not self.handle.is_wanted:
            self.move = None
        elif self.move and self.move.view.moves == view.moves:
            self.move.refresh(view)
        else:
            self.move, self._hints = Choosing(self._wording, view, self.handle.names), None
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
        if self.curtained:
            # Nothing behind the curtain holds a secret, so nothing can show one.
            public = Names(names.names, None)
            self.state = TableState(
                self.handle.public_view(), public, self._with_wins(), self._wording
            )
            return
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
            badges = self._hints.badges(self.move.draft) if self._hints else {}
            if favoured := Teammate(self.handle, self.move.prompt).favoured():
                badges.setdefault(favoured.target, OPINION_BADGE)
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
        names = state.names if len(self._handles) == 1 else Names(state.names.names, None)
        return replace(state, view=self._all_seeing, names=names)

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
            advice = [self._hints.advice()] if self._hints else []
            teammate = Teammate(self.handle, state.prompt)
            question = teammate.suggestions() + state.prompt.question
            return Caption(question, True, self._doing, advice=advice, opinion=teammate.opinion())
        if handle := self._next_handle:
            return Caption(
                f"Press {enter} to hide your cards, then pass to {names(handle.seat)}.", True
            )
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
        at_rest = not self.playing_out and not self.curtained
        match action:
            case "skip":
                return self.playing_out
            case "choose" | "hint":
                return at_rest and self.move is not None
            case "back":
                return at_rest and self.move is not None and self.move.half_made
            case "pass_keyboard":
                return at_rest and self._next_handle is not None
            case "show_ending":
                return at_rest and self.frame.view.outcome is not None
            case "undo" | "resign":
                return self.handle.is_playing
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
        elif self._next_handle:
            await self.action_pass_keyboard()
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
        hinted = self._hints and self._hints.next_choice(self.move.draft)
        self.cursor = hinted.target if hinted else self.move.first_target
        self.publish()

    def action_back(self) -> None:
        assert self.move
        self.cursor = self.move.go_back()
        self.publish()

    async def action_undo(self) -> None:
        async def undo() -> None:
            await self.handle.take_back()
            self._doing = "Your move is taken back."
            self.publish()

        if self.handle.taking_back_assists:
            await self._once_assisted("Take your move back?", "Take it back", undo)
        else:
            await undo()

    async def action_hint(self) -> None:
        await self._once_assisted("Take a hint?", "Show a hint", self._hint)

    async def _once_assisted(
        self, title: str, yes: str, then: Callable[[], Awaitable[None]]
    ) -> None:
        """Ask first, unless this seat's game is marked already."""
        if self.handle.seat in self.handle.assisted:
            await then()
        else:
            await self.app.push_screen(Confirm(title, _ASSISTED, yes, then))

    async def _hint(self) -> None:
        if not self.move:
            raise BadInput("a hint is for when it is your move")
        if self._hints:
            self._hints.show_next()
            self.move.restart()
            self._lead_cursor()
        else:
            self._doing = "Working out a hint…"
            self.publish()
            work = partial(self._fetch_hints, self.move)
            self.run_worker(work, group="hint", exclusive=True)  # type: ignore[arg-type]

    async def _fetch_hints(self, move: Choosing) -> None:
        try:
            hints = await self.handle.hints(self._thinker)
            routes = await asyncio.to_thread(move.routes_to, [hint.move for hint in hints])
        except BadInput as refusal:
            self._doing = ""
            self.refuse(as_sentence(str(refusal)))
            return
        if move is self.move:
            self._doing, self._hints = "", Hints(hints, routes)
            move.restart()
            self._lead_cursor()

    async def action_resign(self) -> None:
        result, leave = self.handle.cost_of_resigning, self.app.key_for("menu")
        text = (
            f"{result}, and this cannot be undone. To stop for now, {leave} keeps the game saved."
        )
        await self.app.push_screen(Confirm("Resign?", text, "Resign", self.handle.resign))

    async def action_leave(self) -> None:
        await self.app.return_to_menu()

    # Passing the keyboard

    @property
    def _next_handle(self) -> SeatHandle | None:
        """Someone else at this keyboard whose move is wanted, while this seat's is not."""
        if self.handle.is_wanted:
            return None
        return next((handle for handle in self._handles if handle.is_wanted), None)

    async def action_pass_keyboard(self) -> None:
        assert self._next_handle
        await self._draw_curtain(self._next_handle)

    async def _draw_curtain(self, handle: SeatHandle) -> None:
        assert handle.seat
        self._stop_listening()
        self.handle, self.curtained, self.cursor = handle, True, None
        self.notice = self._doing = ""
        self._listen()
        self.jump_to(handle.view())
        self.app.clear_notifications()
        player = self.players()[handle.seat - 1]
        await self.app.push_screen(Curtain(self.game.title, player, self._lift_curtain))

    def _lift_curtain(self) -> None:
        self.curtained = False
        self.jump_to(self.handle.view())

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
