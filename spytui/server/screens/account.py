"""Who you are here, and the codes that carry that to another connection."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import TYPE_CHECKING

from spytui.server.users import LINK_MINUTES
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line
from spytui.ui.keys import Command, Key
from spytui.ui.screens.dialogs import Ask
from spytui.ui.screens.page import Page
from spytui.ui.widgets.bars import title_bar
from spytui.ui.widgets.buttons import buttons
from spytui.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from spytui.server.app import RemoteApp

_ADD_KEY = Key("k", "Add a key")
_TYPE_CODE = Key("j", "Type a code")


def ask_for_code(redeem: Callable[[str], Awaitable[None]]) -> Ask:
    text = "A table's code, a guest's code, or the one-time code that adds this key to a player."
    return Ask("Type a code", text, TextField(limit=30), redeem)


class AccountPage(Page):
    arrows = Key("←→", "move")

    def __init__(self, app: RemoteApp) -> None:
        super().__init__()
        self._app = app
        self._link: str | None = None
        self.cursor = _ADD_KEY

    def paint(self, area: Area) -> None:
        user, join_line = self._app.user, self._app.state.join_line
        title_bar(area, "Account", user.name)
        body = area.part(0, 2).centred(76, 21)
        lines: list[Line] = [
            ["You are ", (user.name, "bold"), ". Settings changes the name."],
            "",
        ]
        if user.guest_code:
            lines += [
                "You came without an SSH key, so you are a guest. This line gets your seats back. "
                "Keep it to yourself:",
                [(join_line(user.guest_code), "accent bold")],
                "Add a key, and you will need no code again.",
            ]
        else:
            lines += [
                "You are known by these SSH keys:",
                *(f"  {k}" for k in sorted(user.keys)[:5]),
            ]
        y = body.write(0, lines) + 1
        buttons(
            body.part(0, y), [(k.label, self.mark(k, k.sign)) for k in (_ADD_KEY, _TYPE_CODE)], 2
        )
        if self._link:
            advice = f"Within {LINK_MINUTES} minutes, run this where the new key is. It works once:"
            body.write(y + 2, [advice, [(join_line(self._link), "accent bold")]])

    def commands(self) -> Sequence[Command]:
        return [
            self.choosing(),
            Command(_ADD_KEY, self._make_link, False),
            Command(_TYPE_CODE, self._app.ask_for_code, False),
            *super().commands(),
        ]

    async def choose(self, target: Hashable) -> None:
        assert isinstance(target, Key)
        await self.press(target.name)

    def _make_link(self) -> None:
        self._link = self._app.state.users.link_code(self._app.user)
