"""Small questions, over the screen that asks them."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.widgets import Button, Input, Label

from spytui.rules.text import harmless
from spytui.ui import keys
from spytui.ui.base_screen import Dialog
from spytui.ui.widgets.button_row import ButtonRow, button
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.text_field import TextField


class ButtonDialog(Dialog):
    """Its keys do not wait in a button's queue, where later ones would overtake them."""

    AUTO_FOCUS = "Button"
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("choose", "press_focused", show=False),
        keys.shared("left", "app.focus_previous", show=False),
        keys.shared("right", "app.focus_next", show=False),
        Binding("shift+tab", "app.focus_previous", show=False),
        Binding("tab", "app.focus_next", show=False),
    )

    def on_mount(self) -> None:
        self.set_focus(self.query(self.AUTO_FOCUS).first())

    def action_press_focused(self) -> None:
        if isinstance(self.focused, Button):
            self.focused.press()


class Confirm(ButtonDialog):
    """The focus starts on the safe answer."""

    AUTO_FOCUS = "#no"
    BINDINGS: ClassVar = keys.in_order(Binding("y", "yes", "Yes"), Binding("n", "close", "No"))
    no = "Cancel"

    def __init__(self, title: str, text: str, yes: str, then: Callable[[], Awaitable[None]]):
        super().__init__()
        self._heading, self._text, self._yes, self._then = title, text, yes, then

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="dialog"):
            yield Label(self._heading, classes="heading", markup=False)
            yield Label(self._text, markup=False)
            with ButtonRow():
                yield button(self._yes, "y", "screen.yes", id="yes")
                yield button(self.no, "n", "screen.close", id="no")
        yield KeyBar()

    def action_yes(self) -> None:
        self.app.presses.refuse_repeat()
        self.app.presses.refuse_typing()
        self.close()
        self.app.go_on_with(self._then)


class Offer(Confirm):
    """Both answers are safe, so the focus starts on yes."""

    AUTO_FOCUS = "#yes"
    no = "Skip it"


class Ask(Dialog):
    """`accept` raises `BadInput` to keep the question open."""

    def __init__(
        self,
        title: str,
        text: str,
        accept: Callable[[str], Awaitable[None]],
        value: str = "",
        placeholder: str = "",
    ) -> None:
        super().__init__()
        self._heading, self._text, self._accept = title, text, accept
        self._input = TextField(value, placeholder, limit=1000)

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="dialog"):
            yield Label(self._heading, classes="heading", markup=False)
            yield Label(self._text, markup=False)
            yield self._input
            yield Label(id="problem", markup=False)
        yield KeyBar()

    def on_mount(self) -> None:
        self._input.enter()

    def refuse(self, reason: str) -> None:
        self.query_one("#problem", Label).update(reason)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        async def answer() -> None:
            await self._accept(harmless(event.value))
            self.close()

        self.go_on_with(answer)
