"""The table of Animals in Espionage: the suspects above, the piles, and what one has collected."""

from typing import ClassVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from spytui.games.animals_in_espionage.widgets.agents import MARK_KEYS, Agents
from spytui.games.animals_in_espionage.widgets.collected import Collected
from spytui.games.animals_in_espionage.widgets.piles import Piles
from spytui.match.view import Scene
from spytui.rules.animals_in_espionage.view import Position
from spytui.ui import keys
from spytui.ui.game.controls import Timing
from spytui.ui.game.replay import ReplayControls
from spytui.ui.game.screen import GameScreen
from spytui.ui.game.state import TableState

_MARK_HELP = "Mark a suspect as their identity, their spy or neither; each one's key is under it"
_TIMINGS = {
    "drew": Timing(pause=0, motion=0.8),
    "split": Timing(pause=0.7, hold=0.4),
    "hid": Timing(pause=0.7, hold=0.4),
    "handed": Timing(pause=0.3),
    "added": Timing(pause=1.0, hold=0.4),
    "took": Timing(pause=0.7, hold=1.5),
    "found": Timing(pause=0, hold=1.2),
    "looked": Timing(pause=0, hold=1.2),
    "turned-up": Timing(pause=0, hold=1.2),
    "guessing": Timing(pause=0, motion=0.8),
    "guessed": Timing(pause=0.5, hold=0.9),
    "unmasked": Timing(pause=0, motion=0.6, hold=2.2),
}


class AnimalsScreen(GameScreen[Position]):
    CSS_PATH = "screen.tcss"
    BINDINGS: ClassVar = keys.in_order(
        Binding("o", "pick('o')", "Offer", show=False, tooltip="Offer the two piles"),
        *(
            Binding(
                key, f"mark('{key}')", "Mark", show=False, tooltip=_MARK_HELP if key == "x" else ""
            )
            for key in MARK_KEYS
        ),
    )
    agents = getters.query_one(Agents)

    def compose_table(self) -> ComposeResult:
        yield Agents(takes_marks=not isinstance(self.controls, ReplayControls))
        yield Piles()
        with Horizontal(id="below"):
            with Vertical():
                yield Collected()
                yield self.controls
            yield self.side_panel()

    def timing(self, before: Position, scene: Scene[Position]) -> Timing:
        return _TIMINGS.get(scene.report.kind, Timing())

    def watch_state(self, state: TableState[Position]) -> None:
        super().watch_state(state)
        self.set_class(not state.seat, "-watching")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "mark":
            return self.state is not None and parameters[0] in self.agents.markable
        return super().check_action(action, parameters)

    async def intercept_key(self, event: events.Key) -> bool:
        """A suspect can be marked while the rival's move is played out, without skipping it."""
        return event.key not in self.agents.markable and await super().intercept_key(event)

    def action_mark(self, key: str) -> None:
        self.agents.change_mark(self.agents.markable[key])
