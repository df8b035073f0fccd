"""The facility, cut open as far as it is known. The upper floor runs back over the lower."""

from itertools import pairwise

from textual.geometry import Region

from spytui.games.infiltration.art import scenery
from spytui.games.infiltration.widgets import figures, outside, rooms
from spytui.games.infiltration.widgets.base import (
    BLACK,
    HeistWidget,
    Sight,
    explain,
    latest_round,
    night,
    short_name,
    side_of,
)
from spytui.games.infiltration.widgets.figures import Stand
from spytui.games.infiltration.widgets.rooms import Drawn
from spytui.games.infiltration.widgets.signs import sign_rows
from spytui.rules.infiltration.moving import Furnish
from spytui.rules.infiltration.pieces import (
    CAPTURE,
    DEEPEST,
    ENTRY,
    OUTSIDE,
    ROOMS_A_FLOOR,
    SECRET,
    Guard,
    Marker,
    Npc,
    Thief,
)
from spytui.rules.infiltration.preview import known_room
from spytui.rules.infiltration.view import Room
from spytui.ui.drawing.canvas import Area, Canvas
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
        self._drawn: dict[int, Drawn] = {}
        self._stands: list[tuple[str, Stand]] = []
        self._headroom: dict[str, Stand] = {}
        """Figures that have a free row over their heads."""

    def paint(self, area: Area) -> None:
        canvas = area.canvas
        key = (self.state, canvas.size, canvas.palette, self.progress)
        if not self._kept or self._kept[0] != key:
            self._kept = key, Canvas(canvas.size, canvas.palette)
            self._facility(self._kept[1].area)
        area.paste(self._kept[1])
        self._choices(area)

    # What stands

    def _facility(self, area: Area) -> None:
        position = self.state.position
        upstairs_known = bool(known_room(position, ROOMS_A_FLOOR + 1))
        self._places = plan(area.width, area.height, SECRET in position.rooms, upstairs_known)
        self.sights, self._drawn, self._stands, self._headroom = {}, {}, [], {}
        area.gradient(area.mix(scenery.SKY_TOP, scenery.SKY_FOOT, 0.3), scenery.SKY_FOOT)
        self._street(area)
        outside.stairs(area.part(*self._places[_STAIRS]), self._places[DEEPEST].height - 1)
        for number in range(ENTRY, SECRET + 1):
            if number in self._places:
                self._room(area, number)
        outside.exit_door(area.part(*self._places[ENTRY]))
        self._footsteps(area)
        if self.state.prompt and not upstairs_known:  # the footer has no room for this key
            key = Span(" x", f"{night(area, 'amber')} strong")
            words = Span(" Look round the building ", night(area, "dim"))
            area.centre(self._places[DEEPEST].bottom - 1, [key, words])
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
        return Room.as_found(position.edition, known, number)

    def _room(self, whole: Area, number: int) -> None:
        state, region = self.state, self._places[number]
        area, room = whole.part(*region), self._furnished(number)
        here = figures.occupants(state, number, room)
        self.sights[Sight(number)] = Region(region.x, region.y, region.width, 1)
        if told := explain(state, Sight(number)):
            area.explain(told.tooltip)
        if room and area.height == 1:
            drawn = self._secret_passage(area, room)
        else:
            rooms.party_wall(area.part(0, 0, 1), door=bool(room))
            label = "" if number == SECRET else str(number)
            own = [side_of(state, who).colour for who in state.position.own() if who in here]
            if room and number not in state.position.rooms:
                here = figures.occupants(state, number, None)
                drawn = rooms.open_room(area, label, room, here, "")
                area.part(1, 0).tint(scenery.FACADE, 0.5)
                area.part(1, 0).centre(area.height - 2, "not yet open", night(area, "dim"))
            elif room:
                drawn = rooms.open_room(area, label, room, here, own[0] if own else "")
            else:
                drawn = rooms.closed_room(area, label, state.position.markers.get(number))
            if (event := self.playing_out("revealed")) and event.facts["room"] == number:
                shut = area.part(0, 0, height=round((area.height - 1) * (1 - self.progress)))
                shut.part(1, 0).fill(scenery.FACADE)
            if number == SECRET:
                self._secret_annex(area, bool(room))
        self._drawn[number] = drawn
        self._place(whole.part(*drawn.scene), here, drawn.free_row)

    def _place(self, scene: Area, here: list[str], free_row: bool = False) -> None:
        """Figures are drawn last, over everything, unless they can only be text."""
        x, y = scene.region.offset
        as_text = scene.canvas.palette.flat or scene.height == 1
        if as_text:
            figures.as_text(scene, self.state, here)
        stands = figures.line_up(scene, here)
        one_rank = len({stand.y for stand in stands.values()}) == 1
        for who, stand in stands.items():
            region = Region(x + stand.x, y + stand.y, stand.width, stand.height)
            if not as_text:
                self._stands.append((who, Stand(*region)))
                if one_rank and (stand.y or free_row):
                    self._headroom[who] = Stand(*region)
            if not isinstance(who, Guard | Marker) and (told := explain(self.state, Sight(who))):
                scene.part(*stand).explain(told.tooltip)
            if not isinstance(who, Guard | Marker | Thief):
                self.sights[Sight(who)] = region

    def _secret_passage(self, area: Area, room: Room) -> Drawn:
        """Where there is no width to spare, the secret room lies between the floors."""
        area.fill("#33264f")
        name = [
            Span("Secret: ", night(area, "violet")),
            Span(room.card.name, night(area, "strong")),
        ]
        x = area.text(1, 0, name) + 2
        for row in sign_rows(area, room, area.width - x - 28, 1):
            area.text(x, 0, row)
        rooms.files(area.part(area.width - 13, 0), room)
        return Drawn(area.part(area.width - 27, 0, 13).region, area.part(0, 0, 0, 1).region)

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
        if area.width >= 6:
            annex, here = SECRET in self._places, figures.occupants(self.state, OUTSIDE, None)
            outside.sky(whole.part(0, 0, area.width, whole.height - 8), moon=not annex)
            area = whole.part(*outside.street(area, annex, bool(here)))
            self._place(area, here)
        self._drawn[OUTSIDE] = Drawn(area.region, Region())

    def _footsteps(self, area: Area) -> None:
        """An arrow in each doorway that the latest cards took someone through."""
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
        mover = (event.facts.get("thief") or event.facts.get("npc")) if event else None
        for who, stand in sorted(self._stands, key=lambda each: isinstance(each[0], Thief)):
            place = area.part(*(self._walking(who, stand) if who == mover else stand))
            figures.figure(place, self.state, who)
        self._tag(area, mover)
        took, stands = self.playing_out("took", "stole"), dict(self._stands)
        if took and (taker := stands.get(took.facts["thief"])):
            source = self._places.get(took.facts.get("room", _STAIRS)) or self._places[_STAIRS]
            if victim := stands.get(took.facts.get("victim", "")):
                source = Region(*victim)
            x = round(source.x + 1 + (taker.x - source.x - 1) * self.progress)
            y = round(source.bottom - 1 + (taker.y - source.bottom + 1) * self.progress)
            area.trim(x, y, "▮" * took.facts["count"], night(area, "amber"))

    def _tag(self, area: Area, mover: str | None) -> None:
        """Names the viewer's operative: of two, the one whose card is being chosen."""
        own = self.state.position.own()
        thief = own[0] if len(own) == 1 else self.state.position.selecting()
        if thief and thief != mover and (stand := self._headroom.get(thief)):
            name = short_name(self.state, thief, stand.width)
            colour = night(area, side_of(self.state, thief).colour)
            x = stand.x + max((stand.width - len(name)) // 2, 0)
            if len(name) <= stand.width + 2:
                area.text(x, stand.y - 1, name, f"{colour} strong")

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
                self._light(whole, each.room, self.mark(area, each.choice.target).cursor)
        if isinstance(self.cursor, Sight) and (region := self.sights.get(self.cursor)):
            if isinstance(number := self.cursor.subject, int):
                self._light(whole, number, True)
            else:
                pointer = whole.part(region.x + region.width // 2, region.y - 1, 1, 1)
                pointer.highlight(night(whole, "amber"))
                pointer.trim(0, 0, "▼", BLACK)
        elif (offer := self.offer) and offer.room is not None and offer.room in self._places:
            if offer.subject and offer.room:
                self._light(whole, offer.room, False)
            if offer.preview:
                self._ghost(whole, offer.preview.thief, offer.room)
        elif offer and offer.preview:
            for number in offer.preview.watched:
                self._light(whole, number, False)

    def _light(self, whole: Area, number: int, cursor: bool) -> None:
        area, plate = whole.part(*self._places[number]), whole.part(*self._drawn[number].number)
        plate.highlight(night(area, "amber"))
        plate.trim(0, 0, str(number), night(area, "paper"))
        if cursor:
            wall = area.part(0, 0, 1)
            wall.highlight(night(area, "amber"))
            wall.trim(0, (wall.height - 1) // 2, "▶", BLACK)
            area.part(1, 0, height=1).tint("#ffe9b0", 0.25)

    def _ghost(self, whole: Area, thief: Thief, number: int) -> None:
        scene, state = whole.part(*self._drawn[number].scene), self.state
        if state.position.operatives[thief].room == number or scene.width < 6:
            return
        here = figures.occupants(state, number, state.position.rooms.get(number))
        now = dict(self._stands).get(thief)
        widest = max(now.width, 3) if now else 3
        stands = figures.line_up(scene, here)
        stand = figures.ghost_stand(scene, stands, widest)
        if stand and not whole.canvas.palette.flat:
            # In place of the furniture, which would show through it.
            _, right = figures.free_stretch(stands, scene.width)
            scene.part(stand.x, stand.y, right - stand.x).fill(scenery.FACADE)
            figures.figure(scene.part(*stand), state, thief, ghost=True)
        else:
            side = side_of(state, thief)
            scene.text(scene.width - 3, 0, f"({side.shape})", night(whole, side.colour))
