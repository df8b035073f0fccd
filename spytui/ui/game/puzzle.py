"""A puzzle, on the game's own screen."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace
from typing import Any, ClassVar

from spytui.table.puzzle import OWN
from spytui.table.puzzle_table import PuzzleTable
from spytui.table.seat_handle import SeatHandle
from spytui.ui import keys
from spytui.ui.game.seat import CHOOSE, SeatControls
from spytui.ui.game.state import Caption, TableState
from spytui.wording.sections import Line, Span

_TASK = "One move is clearly best here. Find it."
_OWN_TASK = "You went wrong here. Find a better move."


class PuzzleControls(SeatControls):
    BINDINGS: ClassVar = keys.in_order(
        CHOOSE,
        keys.shared("choose", "try_again", "Try again"),
        keys.shared("choose", "go_on", "Go on"),
        keys.shared("hint", "show_answer", "Answer", tooltip="Give up, and see the best move"),
        keys.shared("undo", "skip_puzzle", "Skip", tooltip="Leave this puzzle for the next"),
        keys.shared("menu", "leave", "Leave", tooltip="Leave the puzzles"),
    )

    def __init__(self, table: PuzzleTable, following: Callable[[], Awaitable[None]] | None) -> None:
        """`following` puts the next puzzle in this one's place."""
        self.table, self._following = table, following
        handle = SeatHandle(table, table.puzzle.seat)
        super().__init__(table.puzzle.spec, handle, self.action_leave)

    def face_up(self, state: TableState[Any]) -> TableState[Any]:
        return state

    def corner(self) -> Line:
        puzzle, title = self.table.puzzle, self.table.assigned.title
        return title if puzzle.grade == OWN else f"{title} · {puzzle.grade}"

    def caption(self, state: TableState[Any]) -> Caption:
        verdict, enter = self.table.verdict, self.app.key_for("choose")
        if self.playing_out or not verdict:
            return super().caption(state)
        onwards = "for the next puzzle" if self._following else "to go back"
        if not verdict.is_right:
            onwards = f"to try again, or {self.app.key_for('hint')} for the answer"
        tone = "amber" if verdict.was_shown else "good" if verdict.is_right else "bad"
        detail = self.table.problem or verdict.in_words
        return Caption(
            f"Press {enter} {onwards}.", detail=detail, banner=[Span(verdict.headline, tone)]
        )

    def annotated(self, state: TableState[Any]) -> TableState[Any]:
        if self.table.verdict:
            return state
        task = _OWN_TASK if self.table.puzzle.grade == OWN else _TASK
        return replace(state, caption=state.caption._replace(guide=task))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        verdict = self.table.verdict
        match action:
            case "try_again" | "go_on":
                is_due = verdict is not None and verdict.is_right == (action == "go_on")
                return is_due and not self.playing_out
            case "show_answer":
                return not (verdict and verdict.is_right)
            case "skip_puzzle":
                return self._following is not None and not verdict
        return super().check_action(action, parameters)

    async def choose(self, target: Hashable) -> None:
        if (verdict := self.table.verdict) and not self.playing_out:
            await (self.action_go_on() if verdict.is_right else self.action_try_again())
            return
        await super().choose(target)

    async def action_try_again(self) -> None:
        self.app.presses.refuse_repeat()
        await self.table.try_again()

    async def action_show_answer(self) -> None:
        await self.table.show_answer()

    async def action_go_on(self) -> None:
        self.app.presses.refuse_repeat()
        await (self._following or self.action_leave)()

    async def action_skip_puzzle(self) -> None:
        await self.action_go_on()

    async def action_leave(self) -> None:
        await self.app.pop_screen()
