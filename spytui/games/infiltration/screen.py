"""Infiltration's screen."""

from spytui.games.infiltration.widgets import crew, floors, panels
from spytui.games.infiltration.wording import WORDING, prompts
from spytui.rules.events import Report
from spytui.rules.infiltration.view import Position
from spytui.ui.display import Display, Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.talk import talk

_ROOMY = 36
_LEAST_TALK = 4
# A room just revealed has no DF until it is furnished, so that is the moment to show.
_BEATS = (
    dict.fromkeys(("selected", "revealed", "summoned"), 0.0)
    | dict.fromkeys(("furnished", "escaped", "captured", "left", "round"), 0.7)
    | dict.fromkeys(("played", "security"), 1.0)
)
_DETAIL = 0.3


class InfiltrationDisplay(Display[Position]):
    def pause(self, report: Report) -> float:
        return _BEATS.get(report.kind, _DETAIL)

    def paint(self, area: Area, look: Look[Position]) -> None:
        roomy = area.height >= _ROOMY
        offers = prompts.offers(look.view, look.names) if look.choices else []
        aim = next((offer.room for offer in offers if offer.choice.target == look.cursor), None)
        panels.dials(area.part(0, int(roomy), height=1), look)
        y = 1 + roomy
        y += floors.floors(area.part(0, y), look, aim, roomy)
        y += panels.surroundings(area.part(1, y, area.width - 2, 2 + roomy), look)
        if roomy:
            y += crew.table(area.part(0, y + 1), look) + 2
            rows = area.height - y - _LEAST_TALK - 2
            hand = min(rows, max(len(offers), 8))
            talk(area.part(0, y, height=area.height - y - hand), look)
            panels.menu(area.part(0, area.height - hand), look, offers)
        elif offers:
            bottom = area.height - crew.strip_height(look.position)
            hand = panels.menu_height(len(offers), bottom - y - _LEAST_TALK)
            talk(area.part(0, y, height=bottom - hand - y), look)
            panels.menu(area.part(0, bottom - hand, height=hand), look, offers)
            crew.strip(area.part(0, bottom), look)
        else:
            bottom = area.height - len(look.position.operatives)
            talk(area.part(0, y, height=bottom - y), look)
            crew.table(area.part(0, bottom), look)


DISPLAY = InfiltrationDisplay(WORDING)
