"""One room: cut open with its name, signs, furniture and files, or still behind the outer wall."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from textual.geometry import Region

from spytui.games.infiltration.art.rooms import DECOR
from spytui.games.infiltration.art.scenery import CONCRETE, FACADE, SLAB
from spytui.games.infiltration.widgets.base import BLACK, fitting, night
from spytui.games.infiltration.widgets.figures import Stand, free_stretch, line_up
from spytui.games.infiltration.widgets.signs import sign_rows
from spytui.rules.infiltration.pieces import Marker, Thief
from spytui.rules.infiltration.view import Room
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import joined, width_of, wrapped
from spytui.wording.sections import Line, Span, plain

_LAMP, _FILE, _SECURED_FILE = "#ffe9b0", "#f0b94a", "#7c859c"
_AIRY = 15
"""The inside width from which words stand a cell clear of the wall."""


class Drawn(NamedTuple):
    """The parts of a room that more is drawn in."""

    scene: Region
    """Where figures stand."""
    number: Region
    free_row: bool = False
    """There is a row over their heads."""


def open_room(area: Area, number: str, room: Room, here: Sequence[str], own: str) -> Drawn:
    """The first column is the wall. `own` is the viewer's colour, if they are in the room."""
    inside, decor = area.part(1, 0, height=area.height - 1), DECOR[room.id]
    lit = any(isinstance(who, Thief) for who in here)
    wall = area.mix(decor.wall, BLACK, 0.05 if lit else 0.4)
    inside.gradient(area.mix(wall, BLACK, 0.3), wall)
    y, plate = _heading(inside, number, room.card.name, own)
    indent, headroom = int(inside.width >= _AIRY), _headroom(area.height)
    rows = inside.height - y - headroom + (area.height < 6)
    for row in sign_rows(area, room, inside.width - indent, rows):
        inside.text(indent, y, row)
        y += 1
    scene = inside.part(0, max(y, inside.height - headroom))
    shelved = False
    if not area.canvas.palette.flat:
        shelved = _interior(inside.part(0, y), room, wall, line_up(scene, here))
    elif scene.height > len(here):
        scene.part(0, 0, height=scene.height - len(here)).picture(decor.furniture, "dim", "bottom")
    ground = area.part(1, area.height - 1)
    floor(ground, area.mix(wall, BLACK, 0.55))
    files(ground, room, chips=not shelved)
    return Drawn(scene.region, plate, y < inside.height - headroom)


def closed_room(area: Area, number: str, marker: Marker | None) -> Drawn:
    """The outer wall, with its blinds down."""
    inside = area.part(1, 0, height=area.height - 1)
    inside.fill(FACADE)
    wide, high = (4, 2) if area.height >= 12 else (3, 1) if area.height >= 8 else (2, 1)
    across = (inside.width - 1) // (wide + 1)
    left = (inside.width + 1 - across * (wide + 1)) // 2
    for y in range(1, inside.height - high + 1, high + 1):
        for column in range(across):
            lit = (sum(map(ord, number)) * 7 + column * 5 + y * 3) % 11 == 0
            colour = "#35406b" if lit else "#1a1f36"
            inside.block(left + column * (wide + 1), 2 * y, wide, 2 * high, colour)
    if area.canvas.palette.flat and inside.height > 1:
        inside.centre(inside.height // 2, "?", "dim")
    plate = inside.part(int(inside.width >= _AIRY), 0, len(number), 1)
    plate.text(0, 0, number, night(area, "dim"))
    ground = area.part(1, area.height - 1)
    floor(ground)
    if marker:
        ground.centre(0, marker.label, night(area, "red" if marker is Marker.TRAP else "teal"))
    scene = inside.part(0, max(inside.height - _headroom(area.height), 0))
    return Drawn(scene.region, plate.region)


def party_wall(area: Area, door: bool) -> None:
    """One column, with a doorway at its foot."""
    doorway = max((area.height - 1) // 2, 1) * door
    area.fill(CONCRETE if door else SLAB)
    area.part(0, area.height - 1 - doorway, height=doorway).fill("#161926")
    if area.canvas.palette.flat:
        for y in range(area.height - 1 - door):
            area.trim(0, y, "│", "line")
        area.trim(0, area.height - 1, "─", "line")


def floor(area: Area, colour: str = SLAB) -> None:
    area.fill(colour)
    if area.canvas.palette.flat:
        area.trim(0, 0, "─" * area.width, "line")


def files(area: Area, room: Room, chips: bool = True) -> None:
    """A chip for each, hollow for those that a lock or a worker secures, and their number."""
    amber, dim = night(area, "amber"), night(area, "dim")
    secured = room.card.secured if room.guard else 0
    solid, hollow = Span("▮" * room.data * chips, amber), Span("□" * secured * chips, dim)
    count, locked = Span(f"{room.data} DF", amber), Span(f"{secured} locked", dim)
    forms: list[list[Line]] = [[[solid, hollow], [count]], [[solid], [count]], [[count]]]
    forms.insert(-1, [[solid], [Span(str(room.data), amber)]])
    if not room.data:
        forms = [[[hollow], [locked]], [[locked]]] if secured else []
    elif secured:
        forms.insert(0, [[solid], [count], [Span("+", dim), locked]])
    lines = (joined(*(joined(" ", part) for part in form if width_of(part)))[1:] for form in forms)
    line = fitting(area.width, *lines)
    area.text(int(width_of(line) < area.width >= _AIRY), 0, line)


def _headroom(height: int) -> int:
    """The rows kept for figures and furniture, in a room of so many."""
    return 7 if height >= 12 else 4 if height >= 8 else 2


def _heading(area: Area, number: str, name: str, own: str) -> tuple[int, Region]:
    """A band with the number and name. Returns the rows that it takes, and where the number is."""
    indent = int(area.width >= _AIRY)
    width = area.width - indent
    forms = [f"{number} {name}", f"{number} {name.removesuffix(' Room')}"]
    rows = [wrapped(form.strip(), width) for form in forms]
    first = next((each for each in rows if len(each) <= 2), ())
    # Where the name's first word fills the row, the number follows its last.
    lines = first or wrapped(name, width)
    band = area.part(0, 0, height=len(lines))
    band.fill(area.mix(night(area, own), BLACK, 0.42) if own else "#3a4159")
    for y, line in enumerate(lines):
        band.text(indent, y, plain(line), f"{night(area, 'strong')} strong")
    x, y = (indent, 0) if first else (area.width - len(number), len(lines) - 1)
    plate = band.part(x, y, len(number), 1)
    plate.text(0, 0, number, night(area, "plain"))
    return len(lines), plate.region


def _interior(area: Area, room: Room, wall: str, stands: Mapping[str, Stand]) -> bool:
    """Returns whether there was room to show its files on a shelf."""
    depth = 4 * (area.height >= 8)  # pixels of floor, behind which the furniture stands
    top = 2 * area.height - depth
    area.block(0, top, area.width, depth, area.mix(wall, BLACK, 0.35))
    if depth:
        _lamp(area, wall, lit=any(isinstance(who, Thief) for who in stands))
    # Faint, and only where nobody stands, so that it is never taken for a piece.
    left, right = free_stretch(stands, area.width)
    if fit := DECOR[room.id].furniture.fitting(right - left - 1, top):
        sprite, scale = fit
        x = (left + right - sprite.width * scale) // 2
        top -= sprite.height * scale
        area.sprite(sprite, x, top + depth // 4, scale, 0.6 if stands else 0.5)
    chips = [_FILE] * room.data + [_SECURED_FILE] * (room.card.secured if room.guard else 0)
    step = 3 if 3 * len(chips) < area.width else 2
    if area.height < 14 or top < 7 or step * len(chips) >= area.width:
        return False
    left = (area.width + 1 - step * len(chips)) // 2
    area.block(1, 6, area.width - 2, 1, area.mix(wall, BLACK, 0.5))
    for place, colour in enumerate(chips):
        area.block(left + step * place, 3, step - 1, 3, colour)
    return True


def _lamp(area: Area, wall: str, lit: bool) -> None:
    middle = area.width // 2
    area.block(middle - 2, 0, 4, 1, CONCRETE)
    area.block(middle - 1, 1, 2, 1, area.mix(wall, _LAMP, 0.8 if lit else 0.2))
    for y in range(1, area.height if lit else 0):
        area.part(middle - 1 - y, y, 2 + 2 * y, 1).tint(_LAMP, 0.06)
