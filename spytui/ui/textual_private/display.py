"""Drawing only what changed, and crashing without showing anyone's hand."""

from collections.abc import Iterable
from typing import Any

from rich.console import Console
from textual._compositor import CompositorUpdate
from textual.app import App
from textual.screen import Screen
from textual.strip import Strip


class _Patches(CompositorUpdate):
    def __init__(self, patches: Iterable[tuple[int, int, Strip]]) -> None:
        self._patches = patches

    def render_segments(self, console: Console) -> str:
        return "".join(
            f"\x1b[{y + 1};{x + 1}H{strip.render(console)}" for x, y, strip in self._patches
        )


def draw_patches(screen: Screen[Any], patches: Iterable[tuple[int, int, Strip]]) -> None:
    """Send just these cells. Textual's own refresh resends each row from its left edge."""
    screen.app._display(screen, _Patches(patches))  # type: ignore[arg-type]


class DiscreetApp(App[None]):
    """Textual prints a crash with every local variable, which would show everyone's hands."""

    crash: BaseException | None = None

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or error
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()
