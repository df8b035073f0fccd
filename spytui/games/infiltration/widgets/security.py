"""Security closing in: proximity as a road, the alarm, and the die."""

from spytui.games.infiltration.art import scenery
from spytui.games.infiltration.widgets.base import BLACK, HeistWidget, fitting, night
from spytui.games.infiltration.wording.labels import paired
from spytui.rules.infiltration.odds import way_out
from spytui.rules.infiltration.pieces import ALARM_RANGE, CAPTURE, DIE
from spytui.rules.infiltration.view import Phase
from spytui.rules.text import counted, signed
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.lettering import lettering
from spytui.ui.drawing.pieces import pips
from spytui.wording.sections import Span

_LANDED = 0.55
"""The share of a roll's motion in which the die tumbles. Then the van drives on."""
_TUMBLE = (2, 5, 1, 6, 3, 4)
_FACES = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


class Security(HeistWidget):
    def paint(self, area: Area) -> None:
        position, preview = self.state.position, self.offer and self.offer.preview
        proximity = self._proximity()
        to_be = min(preview.proximity, CAPTURE) if preview else position.proximity
        alarm_to_be = preview.alarm if preview else position.alarm
        change = to_be - position.proximity
        area.gradient(scenery.SKY_TOP, area.mix(scenery.SKY_TOP, scenery.SKY_FOOT, 0.25))
        least, most = (face + position.alarm for face in (min(DIE), max(DIE)))
        area.explain(
            f"Proximity is {position.proximity}. After each round it rises by a die plus the "
            f"alarm: now {least} to {most}. At {CAPTURE}, everyone still inside is captured."
        )
        hue = night(area, "red" if proximity >= 0.75 * CAPTURE else "amber")
        alarm = self._dial(area, "Alarm ", signed(position.alarm), alarm_to_be - position.alarm)
        if area.height < 3:
            area.text(1, 0, self._dial(area, "Proximity ", str(round(proximity)), change))
            ways = self._ways_out()
            way = f"{counted(ways[0][1], 'round')} to exit" if ways else ""
            dials = area.part(area.width - (39 if way else 20), 0)
            road = area.part(17, 0, dials.region.x - area.region.x - 21)
            self._road(road, proximity, change, alarm_to_be)
            area.text(17 + road.width, 0, str(CAPTURE), f"{night(area, 'red')} strong")
            dials.text(0, 0, alarm)
            self._small_die(dials.part(12, 0))
            dials.text(21, 0, way, night(area, "plain"))
            return
        scale = 2 if area.height >= 5 else 1
        lettering(area.part(1, 0, 8 * scale), str(round(proximity)), hue, scale)
        middle = area.part(2 + 8 * scale, 0, area.width - 27 - 8 * scale)
        said = self._dial(area, "Proximity", "", change)
        x = middle.text(0, 0, [*said, Span(f" · capture at {CAPTURE}", night(area, "dim"))])
        told = [
            (f"{whose} way out: {counted(rounds, 'round')}", f", by room {room}")
            for whose, rounds, room in self._ways_out()
        ]
        forms = " · ".join(map("".join, told)), " · ".join(way for way, _ in told)
        middle.inset(1).right(0, fitting(middle.width - x - 6, *forms), night(area, "plain"))
        self._road(middle.part(0, 1), proximity, change, alarm_to_be)
        dials = area.part(area.width - 23, (area.height - 3) // 2, height=3)
        dials.text(0, 0, alarm)
        lamps = pips(max(position.alarm, 0), ALARM_RANGE[1])
        dials.text(0, 1, lamps, night(area, "red" if position.alarm > 0 else "dim"))
        dials.text(0, 2, f"{least}–{most} a round", night(area, "dim"))
        self._die(dials.part(15, 0, 7))

    def _proximity(self) -> float:
        if not (event := self.playing_out("security", "proximity")):
            return self.state.position.proximity
        start = _LANDED if event.kind == "security" else 0
        share = max(self.progress - start, 0) / (1 - start)
        return float(event.facts["was"] + (event.facts["now"] - event.facts["was"]) * share)

    def _dial(self, area: Area, name: str, value: str, change: int) -> list[Span]:
        said = [Span(name, night(area, "plain")), Span(value, f"{night(area, 'amber')} strong")]
        tone = f"{night(area, 'red' if change > 0 else 'green')} strong"
        return [*said, Span(f" {signed(change)}", tone)] if change else said

    def _ways_out(self) -> list[tuple[str, int, int]]:
        """Whose, the rounds and the room, for each of the viewer's: the one to choose for first."""
        position = self.state.position
        if position.phase is Phase.OVER:
            return []
        return [
            (f"{thief.label}'s" if paired(position) else "Your", *way_out(position, thief)[:2])
            for thief in sorted(position.own(), key=lambda thief: thief != position.selecting())
            if not position.operatives[thief].escaped
        ]

    def _road(self, area: Area, proximity: float, change: int, alarm: int) -> None:
        """Red as far as security has come, and marked as far as the next roll could bring it."""
        art, pictured = scenery.SECURITY_VAN, area.height > 1 and not area.canvas.palette.flat
        van, gate = (each.sprites[area.height >= 4] for each in (art, scenery.GATE))
        start, end = (van.width, area.width - gate.width) if pictured else (2, area.width)

        def along(value: float) -> int:
            return start + round((end - start) * max(0, min(value, CAPTURE)) / CAPTURE)

        here, last = along(proximity), area.height - 1
        near, far = (along(proximity + change + alarm + face) for face in (min(DIE), max(DIE)))
        road = area.part(0, last, end, 1)
        if area.canvas.palette.flat:
            road.trim(0, 0, "·" * end, "line")
            road.trim(here, 0, "░" * (far - here), "amber")
            road.trim(0, 0, "█" * (here - 1) + "▶", "red")
            return
        road.fill("#262b39")
        road.trim(0, 0, "╌" * end, "#596078")
        road.part(near - 1, 0, far - near + 1).fill("#6b5426")
        for x in range(0, here, 3):
            road.part(x, 0, min(3, here - x)).fill(
                area.mix("#3a1830", "#e5484d", round(x / end, 1))
            )
        if change:
            left, right = sorted((here, along(proximity + change)))
            road.trim(left, 0, ("»" if change > 0 else "«") * (right - left), "#ffffff")
        flash = int(self.progress * 8) % 2
        lights = {"r": "#5aa9f0", "b": "#e5484d"} if flash else {}
        if pictured:
            area.sprite(gate, end, 2 * area.height - gate.height)
            area.sprite(van, here - van.width, 2 * area.height - van.height, 1, 0, **lights)
        else:
            road.part(here - 2, 0, 1).fill("#e5484d" if flash else "#5aa9f0")
            road.part(here - 1, 0, 1).fill("#f7f7f2")
            road.trim(here - 1, 0, "▶", BLACK)

    def _face(self) -> tuple[int, bool]:
        """The die's face, or 0 before its first roll, and whether it is still tumbling."""
        if self.playing_out("security", "rolled") and self.progress < _LANDED:
            return _TUMBLE[int(self.progress / _LANDED * 8) % len(_TUMBLE)], True
        rolls = (each for each in reversed(self.state.view.log) if "face" in each.facts)
        return next((each.facts["face"] for each in rolls), 0), False

    def _small_die(self, area: Area) -> None:
        face, tumbling = self._face()
        area.text(0, 0, "Die", night(area, "plain"))
        die = area.part(4, 0, 3)
        die.highlight(night(area, "dim" if tumbling else "strong"))
        die.text(1, 0, str(face or "?"), f"{night(area, 'paper')} strong")

    def _die(self, area: Area) -> None:
        face, tumbling = self._face()
        area.highlight(night(area, "dim" if tumbling or not face else "strong"))
        for y, row in enumerate(_FACES.get(face, ("", "  ?  "))):
            area.trim(1, y, row, night(area, "paper"))
        area.explain(f"The die last showed {face}." if face else "The die is yet to be rolled.")
