"""Infiltration's table: security, the building, the crew, and the cards."""

from collections.abc import Hashable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.geometry import Region

from spytui.games.infiltration.widgets.base import HeistWidget, Sight, explain
from spytui.games.infiltration.widgets.building import Building
from spytui.games.infiltration.widgets.crew import Crew
from spytui.games.infiltration.widgets.security import Security
from spytui.games.infiltration.widgets.tray import Tray
from spytui.match.view import Scene
from spytui.rules.infiltration.pieces import ENTRY
from spytui.rules.infiltration.view import Position
from spytui.ui import keys
from spytui.ui.game import navigation
from spytui.ui.game.board import BoardWidget
from spytui.ui.game.controls import Controls, Timing
from spytui.ui.game.screen import GameScreen

_WALK, _ROLL, _BRIEF = Timing(0.1, 0.45), Timing(0.3, 1.0, 0.5), Timing(0.1, 0, 0.35)
_TIMINGS = {
    "selected": Timing(0),
    "played": Timing(0.3, 0.3, 0.35),
    "moved": _WALK,
    "patrolled": _WALK,
    "revealed": Timing(0.1, 0.6),
    "escaped": Timing(0.1, 0.6, 0.6),
    "took": Timing(0.1, 0.4, 0.1),
    "stole": Timing(0.2, 0.5, 0.3),
    "proximity": Timing(0.1, 0.4, 0.3),
    "rolled": _ROLL,
    "security": _ROLL,
    "round": Timing(0.2),
}


class InfiltrationScreen(GameScreen[Position]):
    """Besides the choices, the cursor can rest on a `Sight`, which the tray then explains."""

    CSS_PATH = "screen.tcss"
    BINDINGS: ClassVar = keys.in_order(
        Binding(
            "x",
            "look",
            "Look",
            show=False,
            tooltip="Explain the next room or character. Up from your hand does so too",
        )
    )

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._left: Hashable = None
        """Where the cursor was before it went to look round."""

    def compose_table(self) -> ComposeResult:
        yield Security()
        yield Building()
        yield Crew()
        with Horizontal(id="near"):
            with Vertical():
                yield self.controls
                yield Tray()
            yield self.side_panel()

    def timing(self, before: Position, scene: Scene[Position]) -> Timing:
        return _TIMINGS.get(scene.report.kind, _BRIEF)

    # Looking round

    @property
    def sights(self) -> dict[Hashable, Region]:
        return {
            sight: region.translate(widget.content_region.offset)
            for widget in self.query(HeistWidget)
            if widget.canvas
            for sight, region in widget.sights.items()
        }

    @property
    def looking(self) -> bool:
        return isinstance(self.cursor, Sight)

    def action_look(self) -> None:
        if self.looking:
            self.point_at(navigation.following(self.sights, self.cursor, 1))
            return
        position = self.state.position
        own = [position.selecting(), *position.own()]
        rooms = (position.operatives[thief].room for thief in own if thief)
        self._left = self.cursor
        self.point_at(Sight(next(filter(None, rooms), ENTRY)))

    def action_move(self, way: str) -> None:
        if not self.looking:
            in_hand = self.cursor in self.query_one(Tray).canvas.spots
            if way == "up" and in_hand:
                self.action_look()
            else:
                super().action_move(way)
        elif way == "down" and self.cursor in self.query_one(Crew).sights:
            self._stop_looking()
        else:
            self.point_at(navigation.step(self.sights, self.cursor, way))

    def action_cycle(self, by: int) -> None:
        self.point_at(
            navigation.following(self.sights if self.looking else self.spots, self.cursor, by)
        )

    async def intercept_key(self, event: events.Key) -> bool:
        if self.looking and self.focused is self.controls and event.key in ("escape", "enter"):
            self._stop_looking()
            return True
        return await super().intercept_key(event)

    def on_board_widget_chosen(self, event: BoardWidget.Chosen) -> None:
        """Textual then calls the base class's too."""
        if self.looking:
            self._stop_looking()

    async def action_rule(self) -> None:
        if isinstance(self.cursor, Sight) and (told := explain(self.state, self.cursor)):
            await self.app.show_rules(self.state.view.game, told.topic, self.state.view.edition)
        else:
            await super().action_rule()

    def _stop_looking(self) -> None:
        self.point_at(self._left)
