"""Drawing only what changed, and crashing without showing anyone's hand."""

from collections.abc import Callable

from textual.app import App
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget


class BareScreen(Screen[None]):
    """Draws itself. Textual's compositor resends whole rows, with every colour at every change."""

    def draw(self) -> None:
        raise NotImplementedError

    def _compositor_refresh(self) -> None:
        self._dirty_widgets.clear()
        self._compositor._dirty_regions.clear()
        self.draw()

    def _refresh_layout(self, size: Size | None = None, scroll: bool = False) -> None:
        """With no widgets, only a new size changes the layout."""
        if (size or self.outer_size) != self._compositor.size:
            super()._refresh_layout(size, scroll)

    def update_node_styles(self, animate: bool = True) -> None:
        """No style sheet has a say in how it looks."""

    def _extend_compose(self, widgets: list[Widget]) -> None:
        """No tooltip or rack of toasts: each would cost a task and a layout on every screen."""


class DiscreetApp(App[None]):
    """Textual prints a crash with every local variable, which would show everyone's hands."""

    crash: BaseException | None = None

    def send_frame(self, frame: Callable[[], str]) -> bool:
        """False, with no frame made, if now is no time to draw."""
        if self._batch_count or not self._running or self._closed or not self._driver:
            return False
        if text := frame():
            self._driver.write(text)
            self._driver.flush()
        return True

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or error
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()
