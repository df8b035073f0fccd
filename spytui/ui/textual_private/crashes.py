"""Crashing without showing anyone's hand."""

from textual.app import App
from textual.css.query import NoMatches


class DiscreetApp(App[None]):
    """Textual prints a crash with every local variable, which would show everyone's hands."""

    crash: BaseException | None = None

    def _handle_exception(self, error: Exception) -> None:
        if self._exit and isinstance(error, NoMatches):
            return  # told to stop while a screen was opening, Textual mounts none of its widgets
        self.crash = self.crash or error
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()
