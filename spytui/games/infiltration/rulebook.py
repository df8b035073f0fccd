"""Infiltration's rulebook: its numbers and its cards' entries, from the rules package."""

from collections.abc import Mapping

from spytui.games.infiltration.wording.labels import ORIGINS
from spytui.reference.book import HOUSE_MARK
from spytui.reference.parsing import table
from spytui.rules.infiltration import card_texts, pieces
from spytui.rules.infiltration.cards import (
    BLACKMAIL_FILE,
    SLUDGE,
    WIRETAP,
    Card,
    Fate,
    Floor,
    Origin,
    RoomCard,
)
from spytui.rules.infiltration.cards import actions as action_ids
from spytui.rules.infiltration.editions import EDITIONS, FIRST, LATEST, Edition
from spytui.rules.infiltration.effects import Summon
from spytui.rules.infiltration.narration import place
from spytui.rules.infiltration.pieces import Marker, Npc, Special, Thief
from spytui.rules.infiltration.rooms import ELEVATOR, FLOORS, OFFICE
from spytui.rules.text import as_sentence, listed

CARDS = (
    *dict.fromkeys((*action_ids(extract=False), *action_ids(extract=True))),
    *LATEST.rooms,
    *LATEST.items,
    WIRETAP.id,
    Marker.TRAP.value,
    *(card.value for card in (*Npc, *Special, *Thief)),
)

_FATES = {
    Fate.RETURNS: "It returns to your hand at the round's end.",
    Fate.DISCARDED: "It is discarded at the round's end.",
    Fate.REMOVED: "It leaves the game at the round's end.",
    Fate.STAYS: "It does not return to your hand.",
}


def facts(number: int) -> Mapping[str, object]:
    edition = EDITIONS[number]
    least_alarm, most_alarm = pieces.ALARM_RANGE
    return {
        "floor": pieces.ROOMS_A_FLOOR,
        "deepest": pieces.DEEPEST,
        "rooms": len(edition.rooms),
        **{f"rooms:{floor.name.lower()}": len(rooms) for floor, rooms in FLOORS.items()},
        "placed-elevator": bool(edition.elevator_rooms),
        "elevator": f"{FIRST.elevator_rooms[0]}–{FIRST.elevator_rooms[-1]}",
        "exits-once": edition.rooms[ELEVATOR].once,
        "office-off-at-entry": edition.rooms[OFFICE].off_at_entry,
        "wiretaps": edition.wiretaps,
        "wiretap": card_texts.card_text(WIRETAP),
        "markers": bool(edition.markers),
        "prototype-room": _places_of(Marker.PROTOTYPE),
        "trap-rooms": _places_of(Marker.TRAP),
        "trap": card_texts.marker_text(Marker.TRAP),
        "capture": pieces.CAPTURE,
        "least-alarm": least_alarm,
        "most-alarm": most_alarm,
        "die": len(pieces.DIE),
        "tokens": sum(pieces.TOKENS.values()),
        "token-table": table(("Data", "Tokens"), *pieces.TOKENS.items()),
        "token-values": f"{min(pieces.TOKENS)} to {max(pieces.TOKENS)}",
        "items": len(edition.items),
        "hand": pieces.STARTING_ITEMS,
        "first-download": pieces.FIRST_DOWNLOAD,
        "later-download": pieces.LATER_DOWNLOAD,
        "lone-extract": pieces.LONE_EXTRACT,
        "shared-extract": pieces.SHARED_EXTRACT,
        "prototypes": pieces.PROTOTYPES,
        "prototype-data": pieces.PROTOTYPE_DATA,
        "npcs": listed(npc.label for npc in Npc),
        "operatives": listed(pieces.FULL_NAMES.values()),
        "operative-ids": " ".join(Thief),
        "blackmail-file": card_texts.card_text(BLACKMAIL_FILE),
        "sludge": card_texts.card_text(SLUDGE),
        "npc-entries": "\n".join(_npc_entry(edition, npc) for npc in Npc),
        "item-entries": "\n".join(_item_entry(item) for _, item in sorted(edition.items.items())),
        "room-entries": "\n".join(
            _room_entry(edition.rooms[room], floor)
            for floor, rooms in FLOORS.items()
            for room in sorted(rooms)
        ),
    }


def _places_of(marker: Marker) -> str:
    return listed(place(room) for room, each in LATEST.markers.items() if each is marker)


def _entry(topic: str, title: str, origin: Origin, *paragraphs: str) -> str:
    """It has no `words` or `asks`, so that a general question finds the general rule."""
    house = "house: yes\n" if origin is Origin.HOUSE else ""
    body = "\n\n".join(filter(None, (*paragraphs, ORIGINS[origin])))
    return f"### {title}\n<!--\nid: {topic}\n{house}-->\n{body}\n"


def _npc_entry(edition: Edition, npc: Npc) -> str:
    arrivals = [
        f"face {'up' if effect.face_up else 'down'} in the {room.name}"
        + f" {HOUSE_MARK}" * (room.origin is Origin.HOUSE)
        for room in edition.rooms.values()
        for effect in room.reveal
        if isinstance(effect, Summon) and effect.npc is npc
    ]
    arrives = f"Arrives {listed(arrivals)}."
    text = f"{card_texts.npc_text(npc)} Some items destroy an NPC, either way up."
    return _entry(npc, npc.label, Origin.PUBLISHED, text, arrives)


def _item_entry(item: Card) -> str:
    text = f"**{card_texts.card_text(item)}** {_FATES[item.fate]}"
    return _entry(item.id, item.name, item.origin, text)


def _room_entry(room: RoomCard, floor: Floor) -> str:
    secured = f", and {room.secured} more secured by a {room.guard}" if room.guard else ""
    holds = as_sentence(f"{floor}: {room.data} DF{secured}")
    functions = "\n".join(f"- **{name}:** {text}" for name, text in card_texts.room_functions(room))
    return _entry(room.id, room.name, room.origin, holds, functions)
