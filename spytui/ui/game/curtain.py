"""What hides the table while the keyboard changes hands."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from spytui.ui import keys
from spytui.ui.base_screen import BaseScreen
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import panel, pawn
from spytui.ui.drawing.text import shortened
from spytui.ui.game.state import Player
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.picture import Picture
from spytui.ui.widgets.title_bar import TitleBar

_FOLDS = (0.62, 0.5, 0.42, 0.42, 0.5, 0.62, 0.72, 0.78, 0.72)


class Drapes(Picture):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        self.reminder = ""

    def draw(self, area: Area) -> None:
        side = self._player.side
        for x in range(area.width):
            area.part(x, 0, 1).fill(area.mix(side.colour, "paper", _FOLDS[x % len(_FOLDS)]))
        box = area.centred(60, 16)
        box.fill("felt")
        inside = panel(box)
        pawn(inside.part(0, 0, height=6), side)
        inside.centre(7, "Pass the keyboard to")
        name = shortened(self._player.name, 50)
        inside.centre(8, f"{side.shape} {name}", f"{side.colour} strong")
        inside.centre(10, "When no one else is looking, press the space bar.", "dim")
        inside.centre(12, self.reminder, "warn")


class Curtain(BaseScreen):
    """No move is made with the space bar, so a doubled key cannot show anyone's cards."""

    BINDINGS: ClassVar = keys.in_order(
        Binding("space", "lift", "Show my side"), keys.shared("menu", "leave")
    )

    def __init__(self, title: str, player: Player, lift: Callable[[], None]) -> None:
        super().__init__()
        self._heading, self._drapes, self._lift = title, Drapes(player), lift

    def compose(self) -> ComposeResult:
        yield TitleBar(self._heading)
        yield self._drapes
        yield KeyBar()

    def action_lift(self) -> None:
        if self.is_active:
            self.close()
            self._lift()

    async def action_leave(self) -> None:
        await self.app.return_to_menu()

    def on_click(self, event: events.Click) -> None:
        if event.chain == 1 and event.widget is self._drapes:
            self.action_lift()

    def on_key(self) -> None:
        self._drapes.reminder = "Only the space bar lifts the curtain."
        self._drapes.redraw()
