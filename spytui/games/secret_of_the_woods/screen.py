"""Secret of the Woods' screen."""

from spytui.games.secret_of_the_woods.widgets.clearing import (
    CLOCK_HEIGHT,
    clearing,
    clearing_height,
    clock,
)
from spytui.games.secret_of_the_woods.widgets.tray import tray
from spytui.games.secret_of_the_woods.wording import WORDING
from spytui.rules.events import Report
from spytui.rules.secret_of_the_woods.view import Position
from spytui.ui.display import Display, Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.talk import talk

_ROOMY = 34
_MOST_TALK = 9
_BEATS = {"kept": 0.3, "night": 0.3, "scored": 0.4, "drew": 0.4, "played": 0.5}


class WoodsDisplay(Display[Position]):
    def paint(self, area: Area, look: Look[Position]) -> None:
        area, position = area.inset(1), look.position
        roomy = area.height >= _ROOMY
        spacing = 2 if roomy else 1
        clock(area.part(0, int(roomy)), position)
        y, height = CLOCK_HEIGHT + roomy, clearing_height(position, spacing)
        clearing(area.part(0, y, height=height), look, spacing)
        y += height
        cards = 14 if roomy else 8 if len(position.players) < 4 else 7
        words = min(area.height - y - cards, _MOST_TALK)
        talk(area.part(0, y, height=words), look)
        tray(area.part(0, y + words, height=cards), look)

    def pause(self, report: Report) -> float:
        """A game has some eighty small moves, so only those that disturb the table take long."""
        return _BEATS.get(report.kind, 0.7)


DISPLAY = WoodsDisplay(WORDING)
