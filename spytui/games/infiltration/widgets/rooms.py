"""One room: cut open with its name, signs, furniture and files, or still behind the outer wall."""

from collections.abc import Mapping, Sequence

from spytui.games.infiltration.art.rooms import DECOR
from spytui.games.infiltration.art.scenery import CONCRETE, FACADE, SLAB
from spytui.games.infiltration.widgets.base import BLACK, fitting, night
from spytui.games.infiltration.widgets.figures import Stand, line_up
from spytui.games.infiltration.wording.signs import is_cost, live_functions, term
from spytui.rules.infiltration.card_texts import Function
from spytui.rules.infiltration.effects import Effects
from spytui.rules.infiltration.pieces import Thief
from spytui.rules.infiltration.view import Room
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import joined, width_of, wrapped
from spytui.wording.sections import Line, Span

_LAMP, _FILE, _SECURED_FILE = "#ffe9b0", "#f0b94a", "#7c859c"
_SIGNS = {
    Function.INTERFACE: ("■", "teal"),
    Function.TECH_LOCK: ("□", "amber"),
    Function.ENTER: ("in:", "orange"),
    Function.ADVANCE: ("↑", "blue"),
    Function.RETREAT: ("↓", "blue"),
}
"""Each as on the card or the token that sets it off, for where its name does not fit."""


def headroom(height: int) -> int:
    """The rows kept for figures and furniture, in a room of so many."""
    return 8 if height >= 12 else 4 if height >= 8 else 2


def open_room(area: Area, number: str, room: Room, here: Sequence[str]) -> Area:
    """The area's first column is the wall. Returns the floor space, for figures to stand in."""
    inside, decor = area.part(1, 0, height=area.height - 1), DECOR[room.id]
    occupied = any(isinstance(who, Thief) for who in here)
    wall = decor.wall if occupied else area.mix(decor.wall, BLACK, 0.15)
    inside.gradient(area.mix(wall, BLACK, 0.3), wall)
    least = headroom(area.height) - (area.height < 6)
    y = _name(area, number, room.card.name)
    y = _wall_signs(inside.part(0, y, height=inside.height - least - y), room) + y
    scene = inside.part(0, inside.height - min(inside.height - y, headroom(area.height)))
    shelved = False
    if not area.canvas.palette.flat:
        shelved = _interior(inside.part(0, y), room, wall, line_up(scene, here))
    elif scene.height > 1:
        scene.part(0, 0, height=scene.height - 1).picture(decor.furniture, "dim", "bottom")
    floor(area.part(1, area.height - 1), room, chips=not shelved)
    return scene


def closed_room(area: Area, number: str) -> Area:
    """The outer wall, with a few windows lit. Returns where figures would stand."""
    inside = area.part(1, 0, height=area.height - 1)
    if area.canvas.palette.flat:
        for y in range(inside.height):
            inside.trim(0, y, "░" * inside.width, "line")
    else:
        inside.fill(FACADE)
        wide, high = (4, 2) if area.height >= 12 else (3, 1) if area.height >= 8 else (2, 1)
        across = (inside.width - 1) // (wide + 1)
        left = (inside.width + 1 - across * (wide + 1)) // 2
        for y in range(1, inside.height - high + 1, high + 1):
            for column in range(across):
                lit = (sum(map(ord, number)) * 7 + column * 5 + y * 3) % 11 == 0
                window = inside.part(left + column * (wide + 1), y, wide, high)
                window.fill("#8a7340" if lit else "#151930")
                window.block(0, 2 * high - 1, wide, 1, "#6e5b32" if lit else "#2f3a60")
    area.part(0, 0, len(number), 1).fill(CONCRETE)
    area.text(0, 0, number, night(area, "plain"))
    floor(area.part(1, area.height - 1), None)
    return inside


def number_plate(area: Area, number: str, colour: str) -> None:
    plate = area.part(0, 0, len(number), 1)
    plate.highlight(night(area, colour))
    plate.text(0, 0, number, f"{night(area, 'paper')} strong")


def party_wall(area: Area, door: bool) -> None:
    """One column, with a doorway at its foot."""
    doorway = max((area.height - 1) // 2, 1) * door
    area.fill(CONCRETE if door else area.mix(FACADE, CONCRETE, 0.3))
    area.part(0, area.height - 1 - doorway, height=doorway).fill("#161926")
    area.part(0, area.height - 1).fill(SLAB)
    if area.canvas.palette.flat:
        for y in range(area.height - 1 - door):
            area.trim(0, y, "│", "line")
        area.trim(0, area.height - 1, "─", "line")


def floor(area: Area, room: Room | None, chips: bool = True) -> None:
    """A chip for each file, hollow for those that are secured, and their numbers."""
    area.fill(SLAB)
    if area.canvas.palette.flat:
        area.trim(0, 0, "─" * area.width, "line")
    if not room:
        return
    amber, dim = night(area, "amber"), night(area, "dim")
    secured = room.card.secured if room.guard else 0
    solid, hollow = Span("▮" * room.data * chips, amber), Span("□" * secured * chips, dim)
    count, tight = Span(f"{room.data} DF", amber if room.data else dim), Span(str(room.data), amber)
    more = Span(f"+{secured}" * bool(secured), dim)
    counts: Sequence[Line] = ([count, " " * bool(secured), more], [tight, more])
    forms = [
        joined(tokens, " " * bool(width_of(tokens)), each)
        for tokens in ([solid, hollow], [solid], "")
        for each in counts
    ]
    form = fitting(area.width, *forms)
    area.text(int(width_of(form) < area.width), 0, form)


def sign_rows(area: Area, room: Room, width: int, rows: int) -> list[tuple[Line, str]]:
    """Each row with its colour, in the fullest wording that fits."""
    functions = list(live_functions(room))
    if not functions:
        spent = room.card.interface and rows > 0
        return [(fitting(width, "Interface used up", "■ used up"), "dim")] if spent else []
    for named, brief in ((True, False), (False, False), (False, True)):
        found = [
            (row, _SIGNS[function][1])
            for function, effects in functions
            for row in _flowed(_sign(area, function, effects, named, brief), width)
        ]
        if len(found) <= rows and all(width_of(row) <= width for row, _ in found):
            return found
    # Only the chief effect of each, with a mark for the rest: a warning if one is a cost.
    found = []
    for function, effects in functions[: max(rows, 0)]:
        rest = [*effects[1:], *(each for _, more in functions[rows:] for each in more)]
        mark = Span("!", night(area, "red")) if any(map(is_cost, rest)) else Span("+" * bool(rest))
        lead, chief = _sign(area, function, effects[:1], named=False, brief=True)
        short = Span(chief.text.removesuffix(" nearby"), chief.tone)
        forms: list[Line] = [[lead, " ", chief, " ", mark], [lead, " ", short, mark], [lead, mark]]
        found.append((fitting(width, *forms), _SIGNS[function][1]))
    return found


def _sign(area: Area, function: Function, effects: Effects, named: bool, brief: bool) -> list[Span]:
    """Its opening, and a term for each effect."""
    sign, colour = _SIGNS[function]
    found = [Span(f"{function}:" if named else sign, night(area, colour))]
    for place, effect in enumerate(effects, 1):
        words = term(effect)
        words = words.replace("proximity", "prox.").removeprefix("take ") if brief else words
        tone = night(area, "red" if is_cost(effect) else "plain")
        found.append(Span(words + "," * (place < len(effects)), tone))
    return found


def _flowed(terms: Sequence[Span], width: int) -> list[Line]:
    """In rows, which never part a term's words."""
    rows: list[list[str | Span]] = []
    for each in terms:
        if rows and width_of(rows[-1]) + 1 + len(each.text) <= width:
            rows[-1] += [" ", each]
        else:
            rows.append([each])
    return [*rows]


def _name(area: Area, number: str, name: str) -> int:
    """Returns the rows that it takes."""
    left = len(number) or 1
    left += area.width >= 16 and len(name) != area.width - left
    rows = wrapped(name, area.width - left)
    if len(rows) > 2:
        rows = wrapped(name.removesuffix(" Room"), area.width - left)
    for y, row in enumerate(rows):
        area.text(left, y, row, f"{night(area, 'strong')} strong")
    number_plate(area, number, "dim")
    return len(rows)


def _wall_signs(area: Area, room: Room) -> int:
    """Returns the rows that they take."""
    rows = sign_rows(area, room, area.width, area.height)
    for y, (row, colour) in enumerate(rows):
        area.part(0, y, height=1).fill(area.mix(BLACK, night(area, colour), 0.14))
        area.text(int(width_of(row) < area.width >= 15), y, row, night(area, colour))
    return len(rows)


def _interior(area: Area, room: Room, wall: str, stands: Mapping[str, Stand]) -> bool:
    """Returns whether there was room to show its files on a shelf."""
    depth = 4 * (area.height >= 8)  # pixels of floor, behind which the furniture stands
    area.block(0, 2 * area.height - depth, area.width, depth, area.mix(wall, BLACK, 0.45))
    area.block(0, 2 * area.height - depth, area.width, depth // 4, area.mix(wall, _LAMP, 0.12))
    if area.height > 4:
        _lamp(area, wall, lit=any(isinstance(who, Thief) for who in stands))
    top = 2 * area.height - depth
    # In the gap between the figures; or if they hide it, faint, so that they stand out.
    crew = [at for who, at in stands.items() if isinstance(who, Thief)]
    left = max((at.x + at.width for at in crew), default=0)
    right = min((at.x for at in stands.values() if at not in crew), default=area.width)
    furniture = DECOR[room.id].furniture
    in_the_gap = None if depth else furniture.fitting(right - left + 1, top)
    if fit := in_the_gap or furniture.fitting(area.width - 1, top):
        sprite, scale = fit
        width, top = sprite.width * scale, top - sprite.height * scale
        x = max(min((left + right - width + 1) // 2, area.width - width), 0)
        hidden = max(width - (right - left), 0) / width
        fade = 0.1 if hidden <= 0.1 else 0.45 if hidden <= 0.35 or depth else 0.8
        area.sprite(sprite, x, top + depth // 4, scale, fade)
    files = [_FILE] * room.data + [_SECURED_FILE] * (room.card.secured if room.guard else 0)
    step = 3 if 3 * len(files) < area.width else 2
    if area.height < 14 or top < 7 or step * len(files) >= area.width:
        return False
    left = (area.width + 1 - step * len(files)) // 2
    area.block(1, 6, area.width - 2, 1, area.mix(wall, BLACK, 0.5))
    for place, colour in enumerate(files):
        area.block(left + step * place, 3, step - 1, 3, colour)
    return True


def _lamp(area: Area, wall: str, lit: bool) -> None:
    middle = area.width // 2
    area.block(middle - 2, 0, 4, 1, "#596078")
    area.block(middle - 1, 1, 2, 1, _LAMP if lit else area.mix(wall, _LAMP, 0.3))
    for y in range(1, area.height if lit else 0):
        area.part(middle - 1 - y, y, 2 + 2 * y, 1).tint(_LAMP, 0.1)
