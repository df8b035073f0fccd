"""What every screen and dialog is built on."""

from collections.abc import Awaitable, Callable, Sequence
from typing import ClassVar

from textual import events, getters, on
from textual.binding import ActiveBinding
from textual.screen import ModalScreen

from spytui.ui import keys
from spytui.ui.base_app import BaseApp, Page

_FOOTER_ORDER: dict[str | None, int] = {"choose": -1, "rules": 1, "help": 2, "menu": 3}


class BaseScreen(Page):
    app = getters.app(BaseApp)

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """The footer lists them in this order, which keeps the shared keys in their places."""
        bindings = super().active_bindings.items()
        return dict(sorted(bindings, key=lambda item: _FOOTER_ORDER.get(item[1].binding.id, 0)))

    @on(events.Compose)
    @on(events.ScreenResume)
    @on(events.Resize)
    def _apply_breakpoints(self) -> None:
        """Textual does so only after it has laid a new size out by the old one's rules."""
        axes = (self.app.HORIZONTAL_BREAKPOINTS or (), self.app.VERTICAL_BREAKPOINTS or ())
        for length, steps in zip(self.app.size, axes, strict=True):
            _, reached = max(step for step in steps if step[0] <= length)
            self.update_classes({name: name == reached for _, name in steps}, animate=False)

    def close(self) -> None:
        """Safe to ask twice, as a doubled key or click does."""
        if self.is_active:
            self.app.pop_screen()

    def go_on_with(self, work: Callable[[], Awaitable[None]]) -> None:
        """As the app's does, unless another screen has come over this one meanwhile."""

        async def if_still_here() -> None:
            if self.is_active:
                await work()

        self.app.go_on_with(if_still_here)

    def action_close(self) -> None:
        self.close()

    def about(self) -> Sequence[str]:
        """Paragraphs for this screen's help, above its keys."""
        return ()


class Dialog(BaseScreen, ModalScreen[None]):
    """Over a dimmed screen. Compose one container of the class `dialog`."""

    BINDINGS: ClassVar = keys.in_order(
        keys.shared("back", "close", tooltip="Close this"), keys.shared("menu", "close", show=False)
    )
