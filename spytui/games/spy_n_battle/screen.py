"""Spy 'n Battle's screen."""

from spytui.games.spy_n_battle.widgets import field, news, panels
from spytui.games.spy_n_battle.wording import WORDING
from spytui.rules.events import Report
from spytui.rules.spy_n_battle.view import Position
from spytui.ui.display import Display, Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.talk import talk

_ROOMY = 34
_BEATS = {"battle": 1.2, "fought": 2.5, "shifted": 0.9, "peeked": 0.5, "passed": 0.4}
"""A battle's cards stay on show for the longest, before it is fought."""


class BattleDisplay(Display[Position]):
    def paint(self, area: Area, look: Look[Position]) -> None:
        area = area.inset(1)
        roomy = area.height >= _ROOMY
        width, height = field.paint(area, look, 7 if roomy and area.width >= 98 else 5, 1 + roomy)
        panels.scoreboard(area.part(width + 1, 0, height=height), look)
        cards = 7 if roomy else 4
        words = min(area.height - height - cards, 10)
        talk(area.part(0, height + roomy, height=words - roomy), news.ranked(look))
        panels.tray(area.part(0, height + words, height=cards), look)

    def pause(self, report: Report) -> float:
        return _BEATS.get(report.kind, 1)


DISPLAY = BattleDisplay(WORDING)
