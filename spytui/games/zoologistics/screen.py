"""Zoologistics' table: the rivals' pens above your tank, the grid of traits and the bench."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid

from spytui.games.zoologistics.widgets.bench import Bench
from spytui.games.zoologistics.widgets.grid import TraitGrid
from spytui.games.zoologistics.widgets.pens import Pens
from spytui.games.zoologistics.widgets.tank import Tank
from spytui.match.view import Scene
from spytui.rules.zoologistics.view import Position
from spytui.ui import keys
from spytui.ui.game.controls import Timing
from spytui.ui.game.screen import GameScreen

_TIMINGS = {
    "researched": Timing(pause=0.5, motion=0.6),
    "rolled": Timing(pause=0.5, motion=0.6),
    "looked": Timing(pause=0.6, motion=0.4, hold=0.4),
    "unveiled": Timing(pause=0.3, motion=0.9, hold=0.9),
}
_KEYS = (
    ("s", "Spy", "Go spying: roll the dice"),
    ("w", "Withdraw", "End a turn of spying without looking"),
    ("b", "Build", "Build a copy trait by trait"),
    ("d", "Done", "Stop writing copies"),
)


class ZoologisticsScreen(GameScreen[Position]):
    CSS_PATH = "screen.tcss"
    BINDINGS: ClassVar = keys.in_order(
        *(Binding(key, f"pick('{key}')", name, show=False, tooltip=tip) for key, name, tip in _KEYS)
    )

    def compose_table(self) -> ComposeResult:
        with Grid(id="table"):
            yield Pens()
            yield Tank()
            yield TraitGrid()
            yield Bench()
            yield self.side_panel()
            yield self.controls

    def timing(self, before: Position, scene: Scene[Position]) -> Timing:
        return _TIMINGS.get(scene.report.kind, Timing())
