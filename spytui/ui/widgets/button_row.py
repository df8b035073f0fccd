"""Buttons side by side, which the arrows move between."""

from typing import ClassVar

from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button

from spytui.ui import keys


class ButtonRow(HorizontalGroup):
    BINDINGS: ClassVar = [
        keys.shared("left", "app.focus_previous", show=False),
        keys.shared("right", "app.focus_next", show=False),
    ]


def button(label: str, key: str, action: str, id: str | None = None) -> Button:
    """One row high, with the key that also presses it."""
    text = Content.assemble((f"{key} " if key else "", "bold"), label)
    made = Button(text, action=action, id=id, compact=True)
    made.active_effect_duration = 0
    return made
