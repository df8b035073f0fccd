"""The facility, cut open as far as it is known. The upper floor runs back over the lower."""

from itertools import pairwise

from textual.geometry import Region

from spytui.games.infiltration.art import scenery
from spytui.games.infiltration.widgets import figures, rooms
from spytui.games.infiltration.widgets.base import (
    BLACK,
    HeistWidget,
    Sight,
    explain,
    latest_round,
    night,
    side_of,
)
from spytui.games.infiltration.widgets.figures import Stand
from spytui.rules.infiltration.moving import Furnish
from spytui.rules.infiltration.pieces import (
    CAPTURE,
    DEEPEST,
    ENTRY,
    OUTSIDE,
    ROOMS_A_FLOOR,
    SECRET,
    Guard,
    Npc,
    Thief,
)
from spytui.rules.infiltration.preview import known_room
from spytui.rules.infiltration.rooms import ROOMS
from spytui.rules.infiltration.view import Room
from spytui.ui.drawing.canvas import Area, Canvas
from spytui.ui.drawing.text import joined
from spytui.wording.sections import Span

_STAIRS = -1
_WITH_STREET, _WITH_ANNEX = 112, 150
"""The widths from which the street shows, and the secret room even before it is found."""


def plan(width: int, height: int, secret_found: bool, upstairs_known: bool) -> dict[int, Region]:
    """Where each room is, with the wall on its left; and the street and the stairs."""
    annex = width >= _WITH_ANNEX or (secret_found and width >= _WITH_STREET)
    stairs = 2 if width < _WITH_STREET else width // 19
    street = 0 if width < _WITH_STREET or annex else 9
    pitch = (width - stairs - street - annex) // (ROOMS_A_FLOOR + annex)
    left = width - stairs - pitch * ROOMS_A_FLOOR
    between = int(secret_found and not annex)
    lower = (height - between + 1) // 2 if height < 18 else (height - between) // 2
    if not (upstairs_known or annex):  # the rows are better spent than on a blank wall
        lower = max(lower, 12 if height >= 17 and street else 8)
    upper = min(height - between - lower, lower)
    roof = height - lower - between - upper
    places = {_STAIRS: Region(width - stairs, roof, stairs, height - roof)}
    for column in range(ROOMS_A_FLOOR):
        x = left + column * pitch
        places[ENTRY + column] = Region(x, height - lower, pitch, lower)
        places[DEEPEST - column] = Region(x, roof, pitch, upper)
    places[OUTSIDE] = Region(0, height - lower, left, lower)
    if annex:
        places[SECRET] = Region(0, roof, left - 1, upper)
    elif between:
        places[SECRET] = Region(left, roof + upper, width - stairs - left, 1)
    return places


class Building(HeistWidget):
    """What the cursor changes is drawn over a kept copy of the rest."""

    def __init__(self) -> None:
        super().__init__()
        self._kept: tuple[object, Canvas] | None = None
        self._places: dict[int, Region] = {}
        self._scenes: dict[int, Region] = {}
        self._stands: list[tuple[str, Stand]] = []

    def paint(self, area: Area) -> None:
        canvas = area.canvas
        key = (self.state, canvas.size, canvas.palette, self.progress)
        if not self._kept or self._kept[0] != key:
            self._kept = key, Canvas(canvas.size, canvas.palette)
            self._facility(self._kept[1].area)
        kept = self._kept[1]
        canvas.rows, canvas.tips, canvas.cut = [row[:] for row in kept.rows], kept.tips, kept.cut[:]
        self._choices(area)

    # What stands

    def _facility(self, area: Area) -> None:
        position = self.state.position
        upstairs_known = bool(known_room(position, ROOMS_A_FLOOR + 1))
        self._places = plan(area.width, area.height, SECRET in position.rooms, upstairs_known)
        self.sights, self._scenes, self._stands = {}, {}, []
        area.gradient(area.mix(scenery.SKY_TOP, scenery.SKY_FOOT, 0.3), scenery.SKY_FOOT)
        self._street(area)
        self._stairs(area.part(*self._places[_STAIRS]))
        for number in range(ENTRY, SECRET + 1):
            if number in self._places:
                self._room(area, number)
        self._doorways(area)
        if self.state.prompt and not known_room(position, DEEPEST - 1):
            far = self._places[DEEPEST]
            area.text(far.x + 1, far.bottom - 1, " x: look at the rooms ", night(area, "dim"))
        if position.proximity >= CAPTURE and self.progress == 1:
            area.tint("#c01828", 0.18)
        self._figures(area)

    def _furnished(self, number: int) -> Room | None:
        """A room that is only peeked at, or is being opened, as it is about to be."""
        position, event = self.state.position, self.state.event
        if not (known := known_room(position, number)):
            return None
        opening = event and event.kind == "revealed" and event.facts["room"] == number
        opening = opening or any(
            t.effect == Furnish() and t.room == number for t in position.agenda
        )
        if number in position.rooms and not opening:
            return position.rooms[number]
        card = ROOMS[known]
        return Room(known, card.data, card.guard, bool(card.interface))

    def _room(self, whole: Area, number: int) -> None:
        state, region = self.state, self._places[number]
        area, room = whole.part(*region), self._furnished(number)
        here = figures.occupants(state, number, room)
        self.sights[Sight(number)] = Region(region.x, region.y, region.width, 1)
        if told := explain(state, Sight(number)):
            area.explain(told.tooltip)
        if room and area.height == 1:
            scene = self._secret_passage(area, room)
        else:
            rooms.party_wall(area.part(0, 0, 1), door=bool(room))
            label = "" if number == SECRET else str(number)
            if room:
                scene = rooms.open_room(area, label, room, here)
            else:
                scene = rooms.closed_room(area, label)
            if room and number not in state.position.rooms:
                scene.tint(scenery.FACADE, 0.6)
                scene.centre(scene.height - 1, "peeked at", night(area, "dim"))
                here = []
            if (event := self.playing_out("revealed")) and event.facts["room"] == number:
                shut = area.part(0, 0, height=round((area.height - 1) * (1 - self.progress)))
                shut.part(1, 0).fill(scenery.FACADE)
            if number == SECRET:
                self._secret_annex(area, bool(room))
        self._scenes[number] = scene.region
        self._place(scene, here)

    def _place(self, scene: Area, here: list[str]) -> None:
        """Figures are drawn last, over everything, unless they can only be text."""
        x, y = scene.region.offset
        as_text = scene.canvas.palette.flat or scene.height == 1
        if as_text:
            scene.text(0, scene.height - 1, figures.signs(scene, self.state, here, scene.width))
        for who, stand in figures.line_up(scene, here).items():
            region = Region(x + stand.x, y + stand.y, stand.width, stand.height)
            if not as_text:
                self._stands.append((who, Stand(*region)))
            if not isinstance(who, Guard) and (told := explain(self.state, Sight(who))):
                scene.part(*stand).explain(told.tooltip)
            if not isinstance(who, Guard | Thief):
                self.sights[Sight(who)] = region

    def _secret_passage(self, area: Area, room: Room) -> Area:
        """Where there is no width to spare, the secret room lies between the floors."""
        area.fill("#33264f")
        name = [
            Span("Secret: ", night(area, "violet")),
            Span(room.card.name, night(area, "strong")),
        ]
        x = area.text(1, 0, name) + 1
        signs = rooms.sign_rows(area, room, area.width - x - 24, 1)
        for row, colour in signs:
            area.text(x, 0, row, night(area, colour))
        rooms.floor(area.part(area.width - 12, 0), room)
        return area.part(area.width - 23, 0, 10)

    def _secret_annex(self, area: Area, found: bool) -> None:
        if not area.canvas.palette.flat:
            area.part(0, 0, 1).fill("#5b43a0")
        if not found:
            plaque = area.part(1, 0).centred(13, 1)
            plaque.fill("#33264f")
            plaque.centre(0, "secret room", night(area, "violet"))

    def _street(self, whole: Area) -> None:
        area = whole.part(*self._places[OUTSIDE])
        roof = self._places[DEEPEST]
        whole.block(roof.x, 2 * roof.y - 1, whole.width, 1, "#596078")
        self._scenes[OUTSIDE] = area.region
        if area.width < 6:
            return
        area.explain(f"The street. Retreat from room {ENTRY} to escape.")
        rooms.floor(area.part(0, area.height - 1), None)
        area.right(area.height - 1, "← EXIT ", f"{night(area, 'green')} strong")
        pavement = area.part(0, 0, height=area.height - 1)
        if not area.canvas.palette.flat:
            self._stars(whole.part(0, 0, area.width, whole.height - 8))
        if SECRET in self._places:
            for x in (1, area.width - 4):
                pavement.part(x, 0, 1).fill(scenery.CONCRETE)
        else:
            whole.part(0, roof.y + 1, area.width, 2).picture(scenery.MOON)
        pavement.part(0, pavement.height - 4).picture(scenery.GETAWAY_VAN, anchor="bottom")
        scene = pavement.part(0, pavement.height - min(pavement.height, 7))
        self._scenes[OUTSIDE] = scene.region
        self._place(scene, figures.occupants(self.state, OUTSIDE, None))

    def _stars(self, area: Area) -> None:
        for star in range(area.width * area.height // 40):
            area.trim(
                (star * 7 + 1) % area.width, (star * star * 3 + 5) % area.height, "·", "#8088b0"
            )

    def _stairs(self, area: Area) -> None:
        area.fill("#1d2133")
        area.block(0, 0, area.width, 1, scenery.CONCRETE)
        area.explain(f"The stairs join rooms {ROOMS_A_FLOOR} and {ROOMS_A_FLOOR + 1}.")
        top = self._places[DEEPEST].height - 1
        rooms.floor(area.part(0, area.height - 1), None)
        area.part(0, top, max(area.width // 2, 1), 1).fill(scenery.SLAB)
        if area.canvas.palette.flat:
            for y in range(top, area.height - 1):
                area.trim(0, y, "╱" if (y - top) % 2 else "╲", "dim")
                area.trim(area.width - 1, y, "│", "line")
            return
        foot, rise = 2 * area.height - 2, 2 * (area.height - 1 - top)
        for up in range(2, rise + 1, 2):
            # Out to the far wall and back, or in a narrow well straight up.
            x = round((area.width - 2) * (1 - abs(1 - 2 * (up - 2) / (rise - 2))))
            area.block(x, foot - up, 2, 1, "#b4bccf")
            area.block(x, foot - up + 1, 2, 1, "#5c647d")

    def _doorways(self, area: Area) -> None:
        """The way out, and an arrow in each doorway that the latest cards took someone through."""
        entry = self._places[ENTRY]
        door = area.part(entry.x, entry.bottom - 3, 1, 2)
        door.fill("#2f7d4a")
        door.trim(0, 1, "←", night(area, "green" if area.canvas.palette.flat else "strong"))
        for event in latest_round(self.state):
            if event.kind not in ("moved", "revealed") or not event.seat:
                continue
            to = event.facts["room"]
            start = event.facts.get("start", to - 1)
            if SECRET in (start, to):
                continue
            room, rightwards = self._places[to], (to > start) == (to <= ROOMS_A_FLOOR)
            colour = night(area, side_of(self.state, event.facts["thief"]).colour)
            x = room.x if rightwards else room.right
            area.trim(x, room.bottom - 2, "›" if rightwards else "‹", colour)

    def _figures(self, area: Area) -> None:
        event = self.playing_out("moved", "revealed", "escaped", "patrolled")
        mover = event and (event.facts.get("thief") or event.facts.get("npc"))
        for who, stand in sorted(self._stands, key=lambda each: isinstance(each[0], Thief)):
            place = area.part(*(self._walking(who, stand) if who == mover else stand))
            figures.figure(place, self.state, who)
        took = self.playing_out("took")
        if took and (taker := dict(self._stands).get(took.facts["thief"])):
            source = self._places.get(took.facts["room"]) or self._places[_STAIRS]
            x = round(source.x + 1 + (taker.x - source.x - 1) * self.progress)
            y = round(source.bottom - 1 + (taker.y - source.bottom + 1) * self.progress)
            area.trim(x, y, "▮" * took.facts["count"], night(area, "amber"))

    def _walking(self, who: str, end: Stand) -> Stand:
        """On the way from the room before, by the stairs if that was on the other floor."""
        before = self.state.before
        if not before:
            return end
        was = before.npcs[who].room if isinstance(who, Npc) else before.operatives[Thief(who)].room
        start = self._places.get(was, self._places[ENTRY])
        y = start.bottom - 1 - end.height
        path = [(start.x + 2, y), (end.x, end.y)]
        if y != end.y and was != SECRET and end.x > self._places[ENTRY].x:
            stairs = self._places[_STAIRS].right - end.width
            path[1:1] = [(stairs, y), (stairs, end.y)]
        legs = list(pairwise(path))
        leg, share = divmod(self.progress * len(legs), 1)
        (x0, y0), (x1, y1) = legs[int(leg)]
        return end._replace(x=round(x0 + (x1 - x0) * share), y=round(y0 + (y1 - y0) * share))

    # What the cursor changes

    def _choices(self, whole: Area) -> None:
        for each in self.offers:
            if each.room and not each.subject:
                area = whole.part(*self._places[each.room])
                self._light(area, each.room, self.mark(area, each.choice.target).cursor)
        if isinstance(self.cursor, Sight) and (region := self.sights.get(self.cursor)):
            if isinstance(number := self.cursor.subject, int):
                self._light(whole.part(*self._places[number]), number, True)
            else:
                pointer = whole.part(region.x + region.width // 2, region.y - 1, 1, 1)
                pointer.highlight(night(whole, "amber"))
                pointer.trim(0, 0, "▼", BLACK)
        elif (offer := self.offer) and offer.room is not None and offer.room in self._places:
            if offer.subject and offer.room:
                self._light(whole.part(*self._places[offer.room]), offer.room, False)
            if offer.preview:
                self._ghost(whole, offer.preview.thief, offer.room)

    def _light(self, area: Area, number: int, cursor: bool) -> None:
        rooms.number_plate(area, "·" if number == SECRET else str(number), "amber")
        if cursor:
            wall = area.part(0, int(area.height > 1), 1)
            wall.highlight(night(area, "amber"))
            wall.trim(0, (wall.height - 1) // 2, "▶", BLACK)
            area.part(1, 0).tint("#ffe9b0", 0.14)

    def _ghost(self, whole: Area, thief: Thief, number: int) -> None:
        scene, state = whole.part(*self._scenes[number]), self.state
        if state.position.operatives[thief].room == number or scene.width < 6:
            return
        if whole.canvas.palette.flat or scene.height == 1:
            side = side_of(state, thief)
            ghost = joined("(", [side.sign], ")")
            scene.text(scene.width - 3, max(scene.height - 2, 0), ghost)
            return
        here = figures.occupants(state, number, state.position.rooms.get(number))
        crew = [who for who in here if isinstance(who, Thief)]
        scene = scene.part(
            0, scene.height - min(scene.height, rooms.headroom(self._places[number].height))
        )
        stand = figures.line_up(scene, [*crew, thief, *here[len(crew) :]])[thief]
        scene.part(*stand).tint(BLACK, 0.55)
        figures.figure(scene.part(*stand), state, thief, ghost=True)
