"""The table of CRISIS: Spies."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from spytui.games.crisis_spies.widgets.holdings import Holdings
from spytui.games.crisis_spies.widgets.nation import Nation
from spytui.games.crisis_spies.widgets.players import Players
from spytui.games.crisis_spies.widgets.stage import Stage
from spytui.match.view import Scene
from spytui.rules.crisis_spies.view import Position
from spytui.ui.game.controls import Timing
from spytui.ui.game.screen import GameScreen

_TIMINGS = {
    "round": Timing(pause=0.2, motion=0.5, hold=1.8),
    "spy-drawn": Timing(pause=0.2, motion=0.7, hold=1),
    "placed": Timing(pause=0.4, motion=0.2),
    "produced": Timing(pause=0.4, motion=0.4, hold=0.7),
    "spied": Timing(pause=0.8, motion=0.9, hold=0.7),
    "spy-moved": Timing(pause=0.4, motion=0.7, hold=0.3),
    "evaluated": Timing(pause=0.4, motion=0.8, hold=1.6),
    **dict.fromkeys(("operated", "drew", "interest", "spoiled"), Timing(pause=0.2)),
}


class CrisisScreen(GameScreen[Position]):
    CSS_PATH = "screen.tcss"

    def compose_table(self) -> ComposeResult:
        yield Nation()
        yield Players()
        yield Stage()
        with Horizontal(id="own-side"):
            with Vertical():
                yield self.controls
                yield Holdings()
            yield self.side_panel()

    def timing(self, before: Position, scene: Scene[Position]) -> Timing:
        return _TIMINGS.get(scene.report.kind, Timing())
