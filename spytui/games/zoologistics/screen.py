"""The table, before it is drawn."""

from typing import Any

from textual.app import ComposeResult

from spytui.ui.game.plates import Plates
from spytui.ui.game.screen import GameScreen


class ZoologisticsScreen(GameScreen[Any]):
    def compose_table(self) -> ComposeResult:
        yield Plates()
        yield self.controls
        yield self.side_panel()
