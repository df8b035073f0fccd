"""The notes, and the ending's account."""

from spytui.games.infiltration.wording.labels import called, cards_named, hand_of
from spytui.games.infiltration.wording.rooms import company, contents, is_spent, markers
from spytui.match.view import View
from spytui.rules.infiltration.card_texts import FATES, card_text, npc_text, room_functions
from spytui.rules.infiltration.cards import BLACKMAIL_FILE, Floor
from spytui.rules.infiltration.ending import data_of
from spytui.rules.infiltration.narration import name_of, place
from spytui.rules.infiltration.pieces import CAPTURE, PROTOTYPE_DATA, SECRET, TOKENS, Thief
from spytui.rules.infiltration.preview import known_room
from spytui.rules.infiltration.rooms import FLOORS
from spytui.rules.infiltration.sampling import unseen_items
from spytui.rules.infiltration.view import Position
from spytui.rules.names import Names
from spytui.rules.seats import Seat, all_seats
from spytui.rules.text import counted, listed, signed
from spytui.wording.sections import Ending, Grid, Line, Section, Span

_ROOM_NUMBERS = range(1, SECRET + 1)


def notes(view: View[Position], names: Names) -> list[Section]:
    position = view.position
    seen = {known_room(position, number) for number in _ROOM_NUMBERS}
    unseen = cards_named(sorted(unseen_items(position)))
    items = [
        f"Discards: {cards_named(position.discards)}.",
        f"Out of the game: {cards_named(position.removed)}.",
        f"Unseen, {position.deck} of them in the deck: {unseen}.",
        f"The server pool has {position.pool} DF.",
    ]
    rooms = [
        f"{floor.capitalize()}: {cards_named(r for r in FLOORS[floor] if r not in seen)}."
        for floor in Floor
    ]
    sections = [
        *(_own(position, names, thief) for thief in position.own()),
        Section("Waiting in the rooms", markers(position)),
        Section("NPCs", _npcs(position)),
        *(room for number in _ROOM_NUMBERS if (room := _room(position, number))),
        Section("Seen in other hands", _shown(position, names)),
        Section("Items and data", items),
        Section("Rooms unseen", rooms),
    ]
    return [section for section in sections if section.lines]


def ending(view: View[Position], names: Names) -> Ending:
    position, rows, secrets = view.position, [], []
    fate = "captured" if position.proximity >= CAPTURE else "still inside"
    for seat in all_seats(view.seats):
        thief = best_thief(position, seat)
        escaped, data = position.operatives[thief].escaped, data_held(position, thief)
        held = (position.kits[thief].token_count, position.operatives[thief].prototypes)
        figures = map(str, (*held, data, data if escaped else 0))
        rows.append((names.title(seat), thief.label, "escaped" if escaped else fate, *figures))
    for thief, operative in position.operatives.items():
        lines = [haul_text(position, thief), f"Hand: {cards_named(hand_of(position, thief))}."]
        if not operative.escaped:
            lines.insert(0, f"{fate.capitalize()}, in {place(operative.room)}: no score.")
        elif thief is not best_thief(position, operative.seat):
            lines.insert(0, "Escaped, but only the better thief counts.")
        secrets.append(Section(called(position, names, thief), lines, seats=(operative.seat,)))
    rooms = cards_named(filter(None, (known_room(position, n) for n in _ROOM_NUMBERS)))
    dials = f"proximity stood at {position.proximity}, and the alarm at {signed(position.alarm)}"
    facility = [f"In round {position.round}, {dials}.", f"The rooms were {rooms}."]
    score = Grid(("", "thief", "fate", "DF", "Prototypes", "data", "score"), rows)
    return Ending(score, [*secrets, Section("The facility", facility)])


def data_held(position: Position, thief: Thief) -> int:
    """As far as the viewer knows."""
    return data_of(position.operatives[thief], position.kits[thief].tokens or ())


def best_thief(position: Position, seat: Seat) -> Thief:
    """The one who counts for the seat, as far as the viewer knows."""

    def rank(thief: Thief) -> tuple[bool, int, int]:
        escaped = position.operatives[thief].escaped
        return escaped, data_held(position, thief), position.kits[thief].token_count

    return max((t for t, each in position.operatives.items() if each.seat == seat), key=rank)


def haul_text(position: Position, thief: Thief) -> str:
    tokens, prototypes = position.kits[thief].tokens or (), position.operatives[thief].prototypes
    parts = [f"{tokens.count(value)} DF worth {value}" for value in TOKENS if value in tokens]
    if prototypes:
        parts.append(f"{counted(prototypes, 'Prototype')} worth {PROTOTYPE_DATA}")
    return f"{data_held(position, thief)} data in all: {listed(parts)}." if parts else "No data."


def _own(position: Position, names: Names, thief: Thief) -> Section:
    lines: list[Line] = [haul_text(position, thief)]
    if tokens := position.kits[thief].tokens:
        lines.append(f"In the order taken: {listed(tokens)}.")
    for card in (position.edition.cards[each] for each in hand_of(position, thief)):
        text = card_text(card, position.extract).removesuffix(".")
        lines.append([Span(f"{card.name}: ", "strong"), f"{text} ({FATES[card.fate]})."])
    return Section(called(position, names, thief), lines, seats=(position.operatives[thief].seat,))


def _npcs(position: Position) -> list[Line]:
    return [
        [
            Span(npc.label, "bad"),
            f", in {place(patrol.room)}{'' if patrol.face_up else ', face down'}. {npc_text(npc)}",
        ]
        for npc, patrol in position.npcs.items()
    ]


def _room(position: Position, number: int) -> Section | None:
    if not (known := known_room(position, number)):
        return None
    card, room = position.edition.rooms[known], position.rooms.get(number)
    lines = [f"{contents(room)}." if room else f"Still face down. It will hold {card.data} DF."]
    for name, text in room_functions(card, position.extract):
        lines.append(f"{name}: {text}{' Used up.' if room and is_spent(room, name) else ''}")
    if room and (others := company(position, number)):
        lines.append(f"Here: {listed(others)}.")
    for lying, owner in room.fixtures if room else ():
        whose = f"{owner.label}'s " if owner else ""
        lines.append(f"{whose}{name_of(lying)}: {card_text(position.edition.cards[lying])}")
    return Section(f"{place(number).capitalize()}, {card.name}", lines)


def _shown(position: Position, names: Names) -> list[Line]:
    return [
        f"{called(position, names, thief)}: {cards_named(held)}."
        for thief, each in position.operatives.items()
        if each.seat != position.viewer
        and (held := [*each.shown, *[BLACKMAIL_FILE.id] * each.blackmail])
    ]
