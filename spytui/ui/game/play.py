"""A real game, in which a player may also take a hint, take a move back, or resign."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from spytui.rules.errors import BadInput
from spytui.rules.text import as_sentence
from spytui.spec import GameSpec
from spytui.table.seat_handle import SeatHandle
from spytui.table.thinking import Thinker
from spytui.ui import keys
from spytui.ui.game.choosing import Choosing
from spytui.ui.game.hints import Hints
from spytui.ui.game.seat import SeatControls
from spytui.ui.game.state import TableState
from spytui.ui.screens.dialogs import Confirm

_ASSISTED = (
    "This marks the game as assisted for good: it is counted apart in your record, "
    "and a win is not rated. You are asked only once a game."
)


class PlayControls(SeatControls):
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("hint", "hint"),
        keys.shared("undo", "undo"),
        keys.shared("resign", "resign", show=False),
    )

    def __init__(
        self,
        game: GameSpec,
        handle: SeatHandle,
        thinker: Thinker,
        rematch: Callable[[], Awaitable[None]],
    ) -> None:
        super().__init__(game, handle, rematch)
        self._thinker = thinker
        self._hinted: tuple[Choosing, Hints] | None = None

    @property
    def _hints(self) -> Hints | None:
        """They hold only for the move that they were asked for."""
        move, hints = self._hinted or (None, None)
        return hints if move is self.move else None

    def annotated(self, state: TableState[Any]) -> TableState[Any]:
        if not (state.prompt and (hints := self._hints)):
            return state
        caption = state.caption._replace(advice=[hints.advice()])
        return replace(state, caption=caption, badges={**state.badges, **hints.badges(state.draft)})

    def _target_to_lead_to(self, move: Choosing) -> Hashable:
        hinted = self._hints and self._hints.next_choice(move.draft)
        return hinted.target if hinted else move.first_target

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("undo", "resign"):
            return self.handle.is_playing
        return super().check_action("choose" if action == "hint" else action, parameters)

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
            self._doing, self._hinted = "", (move, Hints(hints, routes))
            move.restart()
            self._lead_cursor()

    async def action_resign(self) -> None:
        result, leave = self.handle.cost_of_resigning, self.app.key_for("menu")
        text = (
            f"{result}, and this cannot be undone. To stop for now, {leave} keeps the game saved."
        )
        await self.app.push_screen(Confirm("Resign?", text, "Resign", self.handle.resign))
