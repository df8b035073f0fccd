"""A guided first game: the game's own screen, with a guide in its caption."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any, ClassVar

from spytui.rules.errors import BadInput
from spytui.spec import GameSpec
from spytui.table.lesson import Do
from spytui.table.lesson_table import LessonTable
from spytui.table.seat_handle import SeatHandle
from spytui.ui import keys
from spytui.ui.game.choosing import Route
from spytui.ui.game.seat import CHOOSE, SHOW_ENDING, SeatControls
from spytui.ui.game.state import Caption, TableState
from spytui.wording.prompts import Choice, Draft
from spytui.wording.sections import Line

_BADGE = "◀◀"


class LessonControls(SeatControls):
    """The set-up screen lies under a lesson, so leaving one leads to a real game."""

    BINDINGS: ClassVar = keys.in_order(
        keys.shared("choose", "go_on", "Go on"),
        CHOOSE,
        SHOW_ENDING,
        keys.shared("menu", "leave", "Leave", tooltip="Leave the guide, to set up a real game"),
    )
    again = "Play for real"

    def __init__(self, game: GameSpec, name: str) -> None:
        lesson = game.lesson()
        self.table = LessonTable(game, lesson, name)
        self._led: Hashable = None
        self._routes: dict[Hashable, Route | None] = {}
        super().__init__(game, SeatHandle(self.table, lesson.learner), self.action_leave)

    @property
    def is_forced(self) -> bool:
        return False

    @property
    def wanted(self) -> Choice | None:
        """The next choice on the way to the move that the guide asks for."""
        if not self.move or self.playing_out:
            return None
        return (self._route_from(self.move.draft) or {}).get(self.move.draft)

    def _route_from(self, draft: Draft) -> Route | None:
        beat = self.table.beat
        if not self.move or not isinstance(beat, Do):
            return None
        key = (self.table.progress, draft)
        if key not in self._routes:
            self._routes[key] = self.move.routes_to([beat.move], draft).get(beat.move)
        return self._routes[key]

    @property
    def _reading(self) -> bool:
        beat = self.table.beat
        return beat is not None and not isinstance(beat, Do) and not self.playing_out

    def corner(self) -> Line:
        return "guided game · {} of {}".format(*self.table.progress)

    def annotated(self, state: TableState[Any]) -> TableState[Any]:
        beat = self.table.beat
        if beat is None or self.playing_out:
            return state
        if wanted := self.wanted:
            # A choice that has a key is put under the cursor, so that its preview is the one shown.
            if wanted.key and self._led != (step := (self.table.progress, state.draft)):
                self._led, self.cursor = step, wanted.target
            question = self._instruction(wanted)
            caption = state.caption._replace(guide=beat.text, question=question)
            return replace(state, caption=caption, badges={wanted.target: _BADGE})
        onwards = f"Press {self.app.key_for('choose')} to go on."
        caption = Caption(onwards, True, guide=beat.text, notice=self.notice, corner=self.corner())
        return replace(state, caption=caption, prompt=None, draft=None)

    def watch_cursor(self, old: Hashable, new: Hashable) -> None:
        if (wanted := self.wanted) and wanted.target in (old, new):
            self.publish()

    def _instruction(self, wanted: Choice) -> str:
        label, enter = " ".join(wanted.label.split()), self.app.key_for("choose")
        if wanted.key or wanted.target == self.cursor:
            return f"Press {wanted.key or enter} for “{label}”."
        return f"Arrow to “{label}”, marked {_BADGE}, and press {enter}."

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "go_on":
            return self._reading
        if self._reading and action != "leave":
            return False
        return super().check_action(action, parameters)

    async def action_go_on(self) -> None:
        await self.table.go_on()
        self.publish()

    async def choose(self, target: Hashable) -> None:
        """Any choice that is no detour from the guide's move will do, such as a card's twin."""
        if self._reading:
            await self.action_go_on()
            return
        if self.move and (wanted := self.wanted) and (choice := self.state.choice(target)):
            if choice.move or choice.refusal:
                moves = (choice.move, *choice.followed_by)
                nearer = bool(choice.refusal) or moves == (wanted.move,)
            else:
                here, there = map(self._route_from, (self.move.draft, choice.then))
                nearer = bool(here and there and len(there) <= len(here))
            if not nearer:
                raise BadInput("not this time; follow the guide")
        await super().choose(target)
        self.publish()

    async def action_leave(self) -> None:
        own = self.screen
        with self.app.batch_update():
            while own in self.app.screen_stack:
                await self.app.pop_screen()
