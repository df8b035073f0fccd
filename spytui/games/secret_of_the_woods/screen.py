"""Secret of the Woods' table."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from spytui.games.secret_of_the_woods.widgets import staging
from spytui.games.secret_of_the_woods.widgets.clearings import Clearings
from spytui.games.secret_of_the_woods.widgets.hand import Hand
from spytui.games.secret_of_the_woods.widgets.sky import Sky
from spytui.match.view import Scene
from spytui.rules.secret_of_the_woods.view import Position
from spytui.ui import keys
from spytui.ui.game.controls import Timing
from spytui.ui.game.screen import GameScreen
from spytui.ui.game.seat import SeatControls

_QUICK_ACTIONS = ("played", "drew", "scored")


class WoodsScreen(GameScreen[Position]):
    CSS_PATH = "screen.tcss"
    BINDINGS: ClassVar = keys.in_order(
        Binding("d", "pick('d')", "Draw", show=False, tooltip="Draw the deck's top card"),
        Binding("p", "pick('p')", "Play", show=False, tooltip="Play a card: then press its digit"),
        Binding("a", "pick('a')", "Again", show=False, tooltip="Repeat your last turn"),
    )

    def compose_table(self) -> ComposeResult:
        with Vertical(id="table"):
            yield Sky()
            yield Clearings()
            yield Hand()
        with Horizontal(id="words"):
            yield self.controls
            yield self.side_panel()

    def timing(self, before: Position, scene: Scene[Position]) -> Timing:
        return staging.timing(scene.report)

    async def intercept_key(self, event: events.Key) -> bool:
        """A key for the second action is not spent on skipping the slide of the first."""
        controls, report, position = self.controls, self.state.event, self.state.position
        if (
            isinstance(controls, SeatControls)
            and controls.playing_out
            and controls.next_mover in (None, self.state.seat)
            and controls.handle.is_wanted
            and controls.handle.view().position.turn == position.turn
            and report
            and report.kind in _QUICK_ACTIONS
        ):
            controls.skip()
        return await super().intercept_key(event)
