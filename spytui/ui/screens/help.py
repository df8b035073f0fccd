"""`?`: how to play, and every key."""

from collections.abc import Sequence
from functools import partial

from spytui.ui import keys
from spytui.ui.drawing.text import Line
from spytui.ui.keys import Command, Key
from spytui.ui.screens.page import Page
from spytui.ui.screens.reader import Reader

_EVERYWHERE = (
    ("arrows", "Move the cursor; so does the mouse"),
    ("enter", "Choose; so do a click, and the digit beside a choice"),
    ("ctrl+c", "Leave spytui; nothing is lost"),
)


class Help(Reader):
    """Its key bar offers the keys that the page below had no room for, for the mouse's sake."""

    def __init__(
        self, below: Page, title: str, brief: Sequence[str], listed: Sequence[Key]
    ) -> None:
        lines: list[Line] = [line for paragraph in brief for line in (paragraph, "")]
        name = below.canvas.keymap.sign
        lines.append([("Keys", "accent bold")])
        for sign, meaning in (*_EVERYWHERE, *((name(key), key.help) for key in listed)):
            lines.append([(f"  {sign:<7} ", "accent"), meaning])
        super().__init__(keys.HELP, title, lines, below.accent)
        self._below = below

    def commands(self) -> Sequence[Command]:
        in_bar = {target for _, target in self._below.canvas.buttons}
        hidden = [c.key for c in self._below.commands() if c.key.help and c.key not in in_bar]
        passed_on = [
            Command(key, partial(self._pass_on, key)) for key in hidden if key != keys.BACK
        ]
        return [*super().commands(), *passed_on]

    async def _pass_on(self, key: Key) -> None:
        await self.close()
        await self._below.attempt(self._below.press(key.name))
