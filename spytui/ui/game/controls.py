"""What drives a game's screen. Play, a lesson and a replay each have their own."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from textual import events, getters
from textual.app import ComposeResult
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import TabPane

from spytui.match.view import Scene
from spytui.rules.info import GameInfo
from spytui.ui.base_app import BaseApp
from spytui.ui.game.caption_panel import CaptionPanel
from spytui.ui.game.state import TableState

_FRAMES = 24
"""The most that one motion is drawn in, which bounds its cost on a server."""


class Timing(NamedTuple):
    """How an event is staged, in seconds at the normal pace."""

    pause: float = 0.9
    """Before it, if it is another seat's and has a line in the log."""
    motion: float = 0
    """While `progress` runs from 0 to 1."""
    hold: float = 0
    """After it, even if it is one's own."""


class Controls(Widget, can_focus=True):
    """It holds the focus and the keys of its mode, and shows the caption."""

    app = getters.app(BaseApp)
    state: var[TableState[Any]] = var(None)  # type: ignore[arg-type]  # set by every subclass
    cursor: var[Hashable] = var(None)
    progress = var(1.0)

    def __init__(self, game: GameInfo) -> None:
        super().__init__()
        self.game = game
        self.notice = ""
        self.timing: Callable[[Any, Scene[Any]], Timing] = lambda before, scene: Timing()
        """The game's screen sets this."""

    def compose(self) -> ComposeResult:
        yield CaptionPanel()

    async def on_unmount(self) -> None:
        await self.stop_animation("progress", complete=False)

    def validate_progress(self, progress: float) -> float:
        return round(progress * _FRAMES) / _FRAMES

    def publish(self) -> None:
        """Set `state` afresh."""
        raise NotImplementedError

    def refuse(self, reason: str) -> None:
        self.notice = reason
        self.publish()

    async def intercept_key(self, event: events.Key) -> bool:
        """Called before any binding. Return true to use the key up."""
        if self.notice:
            self.refuse("")
        return False

    async def choose(self, target: Hashable) -> None:
        """A key or a click chose this, or with `None`, a click landed on no choice."""

    def above_tabs(self) -> Iterable[Widget]:
        """It is called for each panel that shows the log, which binds their `state`."""
        return ()

    def more_tabs(self) -> Iterable[TabPane]:
        """Beside the log and the notes. It is called for each panel that shows them."""
        return ()

    def preface(self) -> Sequence[str]:
        """Lines that open the log."""
        return (self.state.wording.goal,)
