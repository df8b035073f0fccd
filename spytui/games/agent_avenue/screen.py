"""Agent Avenue's table: the street between the two sides' recruits, and the hand below."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from spytui.games.agent_avenue.widgets import staging
from spytui.games.agent_avenue.widgets.hand import Hand
from spytui.games.agent_avenue.widgets.market import Market
from spytui.games.agent_avenue.widgets.recruits import Recruits
from spytui.games.agent_avenue.widgets.street import Street
from spytui.match.view import Scene
from spytui.rules.agent_avenue.view import Position
from spytui.ui import keys
from spytui.ui.game.controls import Timing
from spytui.ui.game.screen import GameScreen
from spytui.ui.game.state import TableState


class AvenueScreen(GameScreen[Position]):
    CSS_PATH = "screen.tcss"
    BINDINGS: ClassVar = keys.in_order(
        Binding(
            "x", "pick('x')", "Discard", show=False, tooltip="Swap a card for a new one, then offer"
        )
    )

    def compose_table(self) -> ComposeResult:
        with Horizontal(id="chase"):
            yield Recruits(far=False)
            yield Street()
            yield Recruits(far=True)
        with Horizontal(id="near-edge"):
            with Vertical():
                yield Market(id="market-row")
                yield self.controls
                yield Hand()
            with Vertical(id="aside"):
                yield Market(id="market-cards")
                yield self.side_panel()

    def watch_state(self, state: TableState[Position]) -> None:
        super().watch_state(state)
        self.set_class(state.position.advanced, "-advanced")

    def timing(self, before: Position, scene: Scene[Position]) -> Timing:
        return staging.timing(before, scene)
