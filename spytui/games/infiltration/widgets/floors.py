"""The facility from the side: two floors of rooms, and the secret room apart."""

from spytui.games.infiltration.widgets.crew import actor
from spytui.games.infiltration.widgets.labels import pawn
from spytui.rules.infiltration.pieces import ENTRY, ROOMS_A_FLOOR, SECRET, Guard, Npc
from spytui.rules.infiltration.preview import known_room
from spytui.rules.infiltration.rooms import ROOMS
from spytui.rules.infiltration.view import Position, Room
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import DASHED, Area
from spytui.ui.drawing.text import Line, Span, joined, plain, shortened, width_of, wrap

_GUARDS = {Guard.LOCK: "lock", Guard.WORKER: "lab"}
_LEGEND = (
    (("i", "teal bold"), " interface"),
    (("!", "bad bold"), " NPC"),
    (("z", "dim"), " idle NPC"),
    (("c", "warn bold"), " card here"),
)


def floors(area: Area, look: Look[Position], aim: int | None, roomy: bool) -> int:
    """The corridor runs left to right, the second floor above the first. Returns its height."""
    pitch, storey = (area.width - 3) // (ROOMS_A_FLOOR + 1), 6 if roomy else 4
    _walls(area, pitch, storey)
    for index in range(2 * ROOMS_A_FLOOR):
        floor, column = divmod(index, ROOMS_A_FLOOR)
        cell = area.part(column * pitch + 1, (1 - floor) * storey, pitch - 1, storey)
        _room(cell, look, index + ENTRY, aim)
    annex = area.part(ROOMS_A_FLOOR * pitch + 2, 0, pitch + 1, 2 * storey + 1)
    annex.part(0, 0, height=storey + 1).box(border=DASHED)
    _room(annex.part(1, 0, pitch - 1, storey), look, SECRET, aim)
    for y, (sign, meaning) in enumerate(_LEGEND, storey + 1):
        annex.put(0, y, [sign, meaning], "dim")
    return annex.height


def _walls(area: Area, pitch: int, storey: int) -> None:
    for level, (left, joint, right) in enumerate(map(list, ("┏┯┓", "┠┼┨", "┗┷┛"))):
        rule = ("─" if level == 1 else "━") * (pitch - 1)
        area.put(0, level * storey, left + joint.join([rule] * ROOMS_A_FLOOR) + right, "line")
    for y in (*range(1, storey), *range(storey + 1, 2 * storey)):
        wall = "→" if y % storey == storey - 1 else "│"
        area.put(0, y, f"┃{wall.join([' ' * (pitch - 1)] * ROOMS_A_FLOOR)}┃", "line")
    area.put(0, 2 * storey - 1, "←", "good bold")
    area.put(ROOMS_A_FLOOR * pitch, 2 * storey - 1, "↑", "dim")
    area.put(0, storey - 1, "↑", "dim")
    area.put(2, 2 * storey, " ← out ", "good")
    stairs = f" room {ROOMS_A_FLOOR} leads up to {ROOMS_A_FLOOR + 1} ↑ "
    area.put(ROOMS_A_FLOOR * pitch - len(stairs) - 1, 2 * storey, stairs, "dim")


def _room(cell: Area, look: Look[Position], number: int, aim: int | None) -> None:
    """The cell's first row is the wall above the room."""
    position, room = look.position, look.position.rooms.get(number)
    cell.put(0, 0, _lintel(room, number, number == aim))
    inside, known = cell.part(0, 1), known_room(position, number)
    tall = inside.height > 3
    if not known:
        inside.fill("░", "line")
    if known:
        own = any(position.operatives[thief].room == number for thief in position.own())
        ink = "accent bold" if own else "" if room else "dim italic"
        for y, row in enumerate(_sign(ROOMS[known].name, inside.width, tall)):
            inside.put(0, y, row, ink)
    if not room:
        if number != SECRET and number <= position.revealed + len(position.peeks):
            inside.put(0, 1 + tall, "peeked", "dim")
        return
    inside.put(0, 1 + tall, _loot(room, inside.width))
    acting = actor(look)
    pawns: list[Span] = []
    for thief, each in position.operatives.items():
        if each.room == number:
            shape, ink = pawn(position, thief)
            pawns.append((shape, f"{ink} bold underline" if thief is acting else ink))
    spaced = joined([each] for each in pawns)
    shared = not tall and any(patrol.room == number for patrol in position.npcs.values())
    crowd = pawns if shared or width_of(spaced) > inside.width else spaced
    end = inside.put(0, inside.height - 1, crowd)
    spare = inside.part(0, 3, height=1) if tall else inside.part(end, 2)
    spare.right(0, _npcs(position, number, spare.width))


def _lintel(room: Room | None, number: int, aimed: bool) -> Line:
    label = "secret" if number == SECRET else str(number)
    pieces: list[Span] = [(f"▼{label}", "accent bold reverse") if aimed else (label, "bold")]
    signs = [("i", "teal bold")] if room and room.interface else []
    signs += [("c", "warn bold")] if room and room.fixtures else []
    if number == ENTRY or (room and room.card.is_exit):
        pieces += [(" ", ""), ("EXIT", "good bold")]
    return [*pieces, *[" "] * bool(signs), *signs]


def _sign(name: str, width: int, tall: bool) -> list[str]:
    """The name on two rows; or else the longest run of its words that fits on one."""
    words = name.split()
    if tall and max(map(len, words)) <= width:
        return [plain(row).rstrip() for row in wrap(name, width)][:2]
    runs = [" ".join(words[a:b]) for a in range(len(words)) for b in range(a + 1, len(words) + 1)]
    return [max((r for r in runs if len(r) <= width), key=len, default=shortened(name, width))]


def _loot(room: Room, width: int) -> Line:
    guard = f" {_GUARDS[room.guard]}+{room.card.secured}" if room.guard else ""
    data = next(
        (text for unit in (" DF", "DF") if len((text := f"{room.data}{unit}") + guard) <= width),
        str(room.data),
    )
    return [(data, "amber bold" if room.data else "dim"), (guard, "dim")]


def _npcs(position: Position, number: int, width: int) -> Line:
    """A lone NPC by name, if there is room for that."""
    here = {npc: patrol for npc, patrol in position.npcs.items() if patrol.room == number}
    signs = [("!", "bad bold") if patrol.face_up else ("z", "dim") for patrol in here.values()]
    if len(here) == 1 and len(name := _surname(*here)) + 2 <= width:
        return [signs[0], (name, signs[0][1])]
    return signs[:width]


def _surname(npc: Npc) -> str:
    return npc.label.split()[-1]
