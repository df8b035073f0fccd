"""A game among people who pass the keyboard, with a curtain between their turns."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from spytui.rules.names import Names
from spytui.spec import GameSpec
from spytui.table.seat_handle import SeatHandle
from spytui.table.thinking import Thinker
from spytui.ui import keys
from spytui.ui.game.curtain import Curtain
from spytui.ui.game.play import PlayControls
from spytui.ui.game.seat import CHOOSE, SHOW_ENDING
from spytui.ui.game.state import Caption, TableState


class SharedKeyboardControls(PlayControls):
    BINDINGS: ClassVar = keys.in_order(
        CHOOSE,
        keys.shared(
            "choose", "pass_keyboard", "Pass on", tooltip="Hide your side, to pass the keyboard"
        ),
        SHOW_ENDING,
    )

    def __init__(
        self,
        game: GameSpec,
        handles: Sequence[SeatHandle],
        thinker: Thinker,
        rematch: Callable[[], Awaitable[None]],
    ) -> None:
        first = next((each for each in handles if each.is_wanted), handles[0])
        super().__init__(game, first, thinker, rematch)
        self._handles, self._curtained = handles, not self.frame.view.outcome

    def on_mount(self) -> None:
        if self._curtained:
            self.app.go_on_with(partial(self._draw_curtain, self.handle))

    @property
    def is_watched(self) -> bool:
        return not self._curtained

    @property
    def _next_handle(self) -> SeatHandle | None:
        """Someone else at this keyboard whose move is wanted, while this seat's is not."""
        if self.playing_out or self.handle.is_wanted:
            return None
        return next((handle for handle in self._handles if handle.is_wanted), None)

    def publish(self) -> None:
        if self._curtained:
            # Nothing behind the curtain holds a secret, so nothing can show one.
            view, names = self.handle.public_view(), Names(self.handle.names.names, None)
            self.state = TableState(view, names, self._with_wins(), self._wording)
        else:
            super().publish()

    def face_up(self, state: TableState[Any]) -> TableState[Any]:
        return replace(super().face_up(state), names=Names(state.names.names, None))

    def caption(self, state: TableState[Any]) -> Caption:
        if not (handle := self._next_handle):
            return super().caption(state)
        enter, who = self.app.key_for("choose"), state.names(handle.seat)
        return Caption(f"Press {enter} to hide your cards, then pass to {who}.", True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "pass_keyboard":
            return self.is_watched and self._next_handle is not None
        return super().check_action(action, parameters)

    async def choose(self, target: Hashable) -> None:
        await (self.action_pass_keyboard() if self._next_handle else super().choose(target))

    async def action_pass_keyboard(self) -> None:
        assert self._next_handle
        await self._draw_curtain(self._next_handle)

    async def _draw_curtain(self, handle: SeatHandle) -> None:
        assert handle.seat
        self._stop_listening()
        self.handle, self._curtained, self.cursor = handle, True, None
        self.notice = self._doing = ""
        self._listen()
        self.jump_to(handle.view())
        self.app.clear_notifications()
        player = self.players()[handle.seat - 1]
        await self.app.push_screen(Curtain(self.game.title, player, self._lift_curtain))

    def _lift_curtain(self) -> None:
        self._curtained = False
        self.jump_to(self.handle.view())


def controls_for(
    game: GameSpec,
    handles: Sequence[SeatHandle],
    thinker: Thinker,
    rematch: Callable[[], Awaitable[None]],
) -> PlayControls:
    """For however many people are at this keyboard."""
    if len(handles) > 1:
        return SharedKeyboardControls(game, handles, thinker, rematch)
    return PlayControls(game, handles[0], thinker, rematch)
