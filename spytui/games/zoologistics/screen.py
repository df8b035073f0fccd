"""Zoologistics' table: the rivals' pens above your tank, the grid of traits and the bench."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid

from spytui.games.zoologistics.widgets.bench import Bench
from spytui.games.zoologistics.widgets.grid import TraitGrid
from spytui.games.zoologistics.widgets.pens import Pens
from spytui.games.zoologistics.widgets.tank import Tank
from spytui.games.zoologistics.wording.brief import brief
from spytui.match.view import Scene
from spytui.rules.zoologistics.view import Position
from spytui.ui import keys
from spytui.ui.game.controls import Timing
from spytui.ui.game.screen import GameScreen

_TIMINGS = {
    "researched": Timing(pause=0.5, motion=0.6),
    "rolled": Timing(pause=0.5, motion=0.6),
    "looked": Timing(pause=0.6, motion=0.4, hold=0.4),
    "locked": Timing(pause=0.5, hold=0.4),
    "bred": Timing(pause=0.6, motion=0.8, hold=1.2),
    "unveiled": Timing(pause=0.3, motion=0.9, hold=0.9),
}
_KEYS = (
    ("s", "Spy", "Go spying: roll the dice"),
    ("w", "Withdraw", "End a turn of spying without looking"),
    ("k", "Lock", "Lock up, to keep spies out for a while"),
    ("b", "Breed", "Put a copy together, trait by trait"),
    ("d", "Done", "Stop writing copies, in a first-edition game"),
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

    def about(self) -> Sequence[str]:
        return brief(self.state.position.edition)

    def timing(self, before: Position, scene: Scene[Position]) -> Timing:
        return _TIMINGS.get(scene.report.kind, Timing())
