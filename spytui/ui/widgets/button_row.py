"""Buttons side by side, which the arrows move between."""

from typing import ClassVar, Self

from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button

from spytui.ui import keys
from spytui.ui.base_screen import BaseScreen


class ButtonRow(HorizontalGroup):
    BINDINGS: ClassVar = [
        keys.shared("left", "app.focus_previous", show=False),
        keys.shared("right", "app.focus_next", show=False),
    ]


class _ActionButton(Button):
    def press(self) -> Self:
        """Textual would act later, on whichever screen was then on top."""
        if self.is_attached and not self.disabled:
            screen = self.screen
            assert isinstance(screen, BaseScreen)
            screen.go_on_with(self._act)
        return self

    async def _act(self) -> None:
        assert self.action
        await self.app.run_action(self.action, self.parent)


def button(label: str, key: str, action: str, id: str | None = None) -> Button:
    """One row high, with the key that also presses it."""
    text = Content.assemble((f"{key} " if key else "", "bold"), label)
    return _ActionButton(text, action=action, id=id, compact=True)
