"""The footer of every screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Footer

from spytui.ui.widgets.too_small import SMALLEST


class KeyBar(Footer):
    """Rebuilt only when its keys change, where Textual's is at every change of focus."""

    def __init__(self) -> None:
        super().__init__(compact=True)
        self._shown: object = None

    def _wanted(self) -> list[tuple[str, Binding, bool]]:
        return [
            (self.app.get_key_display(active.binding), active.binding, active.enabled)
            for active in self.screen.active_bindings.values()
            if active.binding.show
        ]

    def compose(self) -> ComposeResult:
        if self.is_mounted:
            self._shown = wanted = self._wanted()
            # The gaps change with the keys and no sooner, or the old keys would overflow.
            labels = {f"{key} {binding.description}  " for key, binding, _ in wanted}
            self.set_class(len("".join(labels)) > SMALLEST.width, "-crowded")
        for key in super().compose():
            yield key.add_class("-compact", update=False)  # or each would be styled twice

    async def recompose(self) -> None:
        if self.is_attached and self._wanted() != self._shown:
            await super().recompose()
            # A footer keeps every key that it has ever shown, until what they are bound to changes.
            self.mutate_reactive(Footer.compact)
