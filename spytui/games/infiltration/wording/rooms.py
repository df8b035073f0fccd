"""A room in words."""

from spytui.rules.infiltration.card_texts import Function, marker_text, room_functions
from spytui.rules.infiltration.cards import NPCS
from spytui.rules.infiltration.effects import Afflict, Mishap
from spytui.rules.infiltration.narration import name_of, place
from spytui.rules.infiltration.pieces import ENTRY, Marker, Npc
from spytui.rules.infiltration.view import Patrol, Position, Room
from spytui.rules.text import listed


def contents(room: Room) -> str:
    secured = f", {room.card.secured} more behind a {room.guard}" if room.guard else ""
    return f"{room.data} DF{secured}"


def markers(position: Position) -> list[str]:
    """A sentence for each kind that still waits."""
    places = {
        marker: [place(room) for room, each in position.markers.items() if each is marker]
        for marker in Marker
    }
    return [
        f"{marker.label} in {listed(rooms)}: {marker_text(marker)}"
        for marker, rooms in places.items()
        if rooms
    ]


def is_spent(room: Room, function: Function) -> bool:
    if function in (Function.INTERFACE, Function.INTERFACE_ONCE):
        return not room.interface
    return function is Function.REVEAL or (function is Function.TECH_LOCK and not room.guard)


def functions(room: Room, extract: bool) -> str:
    """Those that can still act."""
    texts = room_functions(room.card, extract)
    return " ".join(f"{name}: {text}" for name, text in texts if not is_spent(room, name))


def company(position: Position, number: int) -> list[str]:
    """The NPCs in a room, and the cards that lie there."""
    npcs = [_npc(npc, patrol) for npc, patrol in position.npcs.items() if patrol.room == number]
    cards = [name_of(fixture.card) for fixture in position.rooms[number].fixtures]
    return npcs + cards


def _npc(npc: Npc, patrol: Patrol) -> str:
    if not patrol.face_up:
        return f"{npc.label} (face down)"
    return npc.label + " (wounds all who stay)" * will_wound(npc, patrol)


def will_wound(npc: Npc, patrol: Patrol) -> bool:
    """Those in its room, when it next acts."""
    card = NPCS[npc]
    wounds = any(isinstance(act, Afflict) and act.mishap is Mishap.WOUND for act in card.acts)
    return wounds and patrol.face_up and not (card.leaves_by_entry and patrol.room == ENTRY)
