"""The notes, and the ending's account."""

from collections.abc import Iterable

from spytui.games.infiltration.widgets.labels import called, pawn, titled
from spytui.games.infiltration.widgets.rooms import company, contents
from spytui.match.view import View
from spytui.rules.infiltration.cards import BLACKMAIL_FILE, Floor
from spytui.rules.infiltration.ending import data_of
from spytui.rules.infiltration.items import CARDS
from spytui.rules.infiltration.narration import name_of, place
from spytui.rules.infiltration.pieces import CAPTURE, PROTOTYPE_DATA, SECRET, TOKENS, Thief
from spytui.rules.infiltration.preview import known_room
from spytui.rules.infiltration.rooms import FLOORS, ROOMS
from spytui.rules.infiltration.sampling import unseen_items
from spytui.rules.infiltration.view import Position
from spytui.rules.infiltration.wording import FATES, card_text, npc_text, room_functions
from spytui.rules.names import Names
from spytui.rules.text import counted, signed
from spytui.ui.drawing.text import Line


def notes(view: View[Position], names: Names) -> list[Line]:
    position = view.position
    sections = {
        "Your data": [line for t in position.own() for line in _tokens(position, names, t)],
        "NPCs": _npcs(position),
        "Rooms": [line for number in range(1, SECRET + 1) for line in _room(position, number)],
        "Your items": [line for t in position.own() for line in _cards(position, t)],
        "Seen in other hands": _shown(position, names),
        "Items": items_seen(position),
        "Rooms unseen": [_unseen_rooms(position, floor) for floor in Floor],
    }
    lines: list[Line] = []
    for heading, body in sections.items():
        if body:
            lines += [[(heading, "accent bold")], *body, ""]
    return [*lines, f"Server pool: {position.pool} DF. (H): wholly or partly a house card."]


def ending(view: View[Position], names: Names) -> list[Line]:
    position = view.position
    lines: list[Line] = []

    def rank(thief: Thief) -> tuple[bool, int]:
        operative = position.operatives[thief]
        return operative.escaped, data_of(operative, position.kits[thief].tokens or ())

    scored = set()
    for thief in sorted(position.operatives, key=rank, reverse=True):
        operative, (escaped, data) = position.operatives[thief], rank(thief)
        fate = "captured" if position.proximity >= CAPTURE else "still"
        result = (
            (f"escaped with {data} data", "good bold")
            if escaped
            else (f"{fate} in {place(operative.room)} with {data} data: no score", "bad")
        )
        second = "; only the better thief counts" * (escaped and operative.seat in scored)
        scored.add(operative.seat)
        lines += [
            [*_heading(position, names, thief), ": ", result, (second, "dim")],
            f"  {_sum(position, thief)}",
            [(f"  Hand: {_names(hand_of(position, thief))}", "dim")],
        ]
    dials = f"proximity {position.proximity}, alarm {signed(position.alarm)}"
    rooms = (known for n in range(1, SECRET + 1) if (known := known_room(position, n)))
    return [*lines, "", f"Round {position.round}: {dials}.", [(f"Rooms: {_names(rooms)}", "dim")]]


def _heading(position: Position, names: Names, thief: Thief) -> Line:
    return [pawn(position, thief), (f" {called(position, names, thief)}", "bold")]


def hand_of(position: Position, thief: Thief) -> list[str]:
    special = [BLACKMAIL_FILE.id] * position.operatives[thief].blackmail
    return [*(position.kits[thief].items or ()), *special]


def _sum(position: Position, thief: Thief) -> str:
    operative, tokens = position.operatives[thief], position.kits[thief].tokens or ()
    parts = [f"{tokens.count(value)} worth {value}" for value in TOKENS if value in tokens]
    text = f"{len(tokens)} DF" + f" ({', '.join(parts)})" * bool(parts)
    if operative.prototypes:
        text += f" + {counted(operative.prototypes, 'Prototype')} worth {PROTOTYPE_DATA}"
        text += " each" * (operative.prototypes > 1)
    return f"{text} = {data_of(operative, tokens)}"


def _tokens(position: Position, names: Names, thief: Thief) -> list[Line]:
    lines: list[Line] = [[*_heading(position, names, thief), f": {_sum(position, thief)}"]]
    if tokens := position.kits[thief].tokens:
        lines.append([(f"In the order taken: {' '.join(map(str, tokens))}", "dim")])
    return lines


def _cards(position: Position, thief: Thief) -> list[Line]:
    lines: list[Line] = []
    for card in (CARDS[each] for each in hand_of(position, thief)):
        text = card_text(card, position.extract)
        lines.append(
            [
                pawn(position, thief),
                (f" {titled(card)}: ", "bold"),
                text,
                (f" ({FATES[card.fate]})", "dim"),
            ]
        )
    return lines


def _npcs(position: Position) -> list[Line]:
    return [
        [
            (npc.label, "bad bold"),
            f", in {place(patrol.room)}{'' if patrol.face_up else ', face down'}. {npc_text(npc)}",
        ]
        for npc, patrol in position.npcs.items()
    ]


def _room(position: Position, number: int) -> list[Line]:
    if not (known := known_room(position, number)):
        return []
    card, room = ROOMS[known], position.rooms.get(number)
    label = "Secret" if number == SECRET else number
    holds = contents(room) if room else f"peeked; it will hold {card.data} DF"
    lines: list[Line] = [[(f"{label} {titled(card)}", "bold"), f": {holds}"]]
    for name, text in room_functions(card, position.extract):
        used = room and name.startswith("Interface") and not room.interface
        lines.append([(f"  {name}: ", "dim"), text + " Used up." * bool(used)])
    if room and (others := company(position, number)):
        lines.append([("  Here: ", "dim"), ", ".join(others)])
    for lying, owner in room.fixtures if room else ():
        whose: Line = [pawn(position, owner), " "] if owner else []
        lines.append(["  ", *whose, f"{name_of(lying)}: {card_text(CARDS[lying])}"])
    return lines


def _shown(position: Position, names: Names) -> list[Line]:
    return [
        [*_heading(position, names, thief), f": {_names(held)}"]
        for thief, each in position.operatives.items()
        if each.seat != position.viewer
        and (held := [*each.shown, *[BLACKMAIL_FILE.id] * each.blackmail])
    ]


def items_seen(position: Position) -> list[Line]:
    unseen = _names(sorted(unseen_items(position)))
    return [
        [("Discards: ", "bold"), _names(position.discards)],
        [("Out of the game: ", "bold"), _names(position.removed)],
        [(f"Unseen, {position.deck} of them in the deck: ", "bold"), unseen],
    ]


def _unseen_rooms(position: Position, floor: Floor) -> Line:
    seen = {known_room(position, number) for number in range(1, SECRET + 1)}
    return [(f"{floor.capitalize()}: ", "bold"), _names(r for r in FLOORS[floor] if r not in seen)]


def _names(cards: Iterable[str]) -> str:
    return ", ".join(map(name_of, cards)) or "nothing"
