"""A screen that ends in a row of numbered buttons."""

from collections.abc import Awaitable, Callable, Hashable
from functools import partial

from spytui.ui.drawing.canvas import Area
from spytui.ui.keys import Command, Key
from spytui.ui.screens.page import Page
from spytui.ui.widgets.buttons import buttons

Actions = dict[Hashable, Callable[[], Awaitable[None]]]
"""What each button does, by its label."""


class ActionsPage(Page):
    arrows = Key("←→", "move")

    def offer(self, actions: Actions) -> None:
        self._actions = actions
        self.cursor = next(iter(actions))

    def paint_actions(self, area: Area) -> None:
        row = [(str(name), self.mark(name, str(n))) for n, name in enumerate(self._actions, 1)]
        buttons(area, row, gap=2)

    def action_commands(self) -> list[Command]:
        digits = enumerate(self._actions, 1)
        return [
            self.choosing(),
            *(Command(Key(str(n), ""), partial(self.choose, name), False) for n, name in digits),
        ]

    async def choose(self, target: Hashable) -> None:
        self.shell.presses.refuse_repeat()
        await self._actions[target]()
