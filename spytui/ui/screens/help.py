"""`?`: what a screen is for, and every key that it has."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Label, OptionList
from textual.widgets.option_list import Option

from spytui.ui import keys
from spytui.ui.base_screen import BaseScreen, Dialog
from spytui.ui.widgets.key_bar import KeyBar

_EVERYWHERE = "Arrows and the mouse move the cursor. Ctrl+C leaves spytui, and nothing is lost."


class HelpScreen(Dialog):
    """Choosing a key presses it, so the mouse can reach those that the footer leaves out."""

    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar = keys.in_order(keys.shared("help", "close", show=False))

    def __init__(self, title: str, about: Sequence[str], bindings: Sequence[Binding]) -> None:
        super().__init__()
        self._heading, self._about, self._listed = title, about, bindings

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog large"):
            yield Label(self._heading, classes="heading", markup=False)
            with VerticalScroll():
                for paragraph in (*self._about, _EVERYWHERE):
                    yield Label(paragraph, classes="paragraph", markup=False)
                listing = OptionList(*map(self._option, self._listed), compact=True)
                listing.can_focus, listing.highlighted = False, None
                yield listing
        yield KeyBar()

    def _option(self, binding: Binding) -> Option:
        sign = f"{self.app.get_key_display(binding):>6}  "
        return Option(
            Content.assemble((sign, "$amber bold"), binding.tooltip or binding.description)
        )

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.close()
            self.app.simulate_key(self._listed[event.option_index].key)


class ScreenWithHelp(BaseScreen):
    """A whole screen, as against a dialog. Its `title` heads its help."""

    BINDINGS: ClassVar = keys.in_order(keys.shared("help", "help"))

    async def action_help(self) -> None:
        described = (
            active.binding
            for active in reversed(self.active_bindings.values())
            if active.binding.show or active.binding.tooltip
        )
        listed = list({binding.action: binding for binding in described}.values())[::-1]
        await self.app.push_screen(HelpScreen(self.title or "Help", self.about(), listed))
