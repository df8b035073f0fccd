"""Zoologistics' screen."""

from spytui.games.zoologistics.widgets import mats, tray
from spytui.games.zoologistics.wording import WORDING
from spytui.rules.zoologistics.view import Position
from spytui.ui.display import Display, Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.talk import talk

_HEADING, _PROGRESS = 1, 3
_LEAST_TALK, _MOST_TALK = 5, 8


class ZoologisticsDisplay(Display[Position]):
    def paint(self, area: Area, look: Look[Position]) -> None:
        area, seats = area.inset(1), look.position.seats
        room = area.height - _HEADING - _PROGRESS - tray.HEIGHT
        mat = mats.FRAMED if room - _LEAST_TALK >= seats * mats.FRAMED else 1
        mats.mats(area, look, mat)
        y = _HEADING + seats * mat
        mats.progress(area.part(0, y, height=_PROGRESS), look)
        y += _PROGRESS
        room -= seats * mat
        if room >= _MOST_TALK + tray.HEIGHT:
            tray.own_creature(area.part(0, y, height=tray.HEIGHT), look.position)
            y += tray.HEIGHT
        height = min(room, _MOST_TALK)
        talk(area.part(0, y, height=height), look)
        tray.tray(area.part(0, y + height, height=tray.HEIGHT), look)


DISPLAY = ZoologisticsDisplay(WORDING)
