"""What each thing on the table says of itself when it is pointed at."""

from typing import NamedTuple

from spytui.games.infiltration.wording.labels import ORIGINS, called
from spytui.games.infiltration.wording.notes import haul_text
from spytui.games.infiltration.wording.rooms import contents, is_spent
from spytui.rules.infiltration.card_texts import (
    FATES,
    card_text,
    marker_text,
    npc_text,
    room_functions,
)
from spytui.rules.infiltration.cards import Card, Fate, actions
from spytui.rules.infiltration.narration import name_of, place
from spytui.rules.infiltration.pieces import SECRET, Npc, Thief
from spytui.rules.infiltration.preview import known_room
from spytui.rules.infiltration.rooms import CONFERENCE_ROOM, OFFICE, floor_of
from spytui.rules.infiltration.view import Position
from spytui.rules.names import Names
from spytui.rules.text import counted


class Explanation(NamedTuple):
    title: str
    text: str
    topic: str
    """Its entry in the rulebook."""

    @property
    def tooltip(self) -> str:
        return f"{self.title}\n{self.text}"


def whole_text(card: Card, extract: bool) -> str:
    """With what becomes of an item."""
    text = card_text(card, extract)
    if card.id in actions(extract) or card.fate is Fate.STAYS:
        return text
    return f"{text.removesuffix('.')} ({FATES[card.fate]})."


def of_card(position: Position, card_id: str) -> Explanation:
    card = position.edition.cards[card_id]
    text = f"{whole_text(card, position.extract)} {ORIGINS[card.origin]}"
    return Explanation(card.name, text.strip(), card.id)


def of_room(position: Position, number: int) -> Explanation:
    title, marker = place(number).capitalize(), position.markers.get(number)
    if not (known := known_room(position, number)):
        if number == SECRET:
            doors = f"{name_of(OFFICE)} or the {name_of(CONFERENCE_ROOM)}"
            text, topic = f"Only the Interface of the {doors} leads in.", "secret-room"
        else:
            text = f"A room of the {floor_of(number)}, face down until someone gets there."
            topic = marker or "revealing"
        waiting = f" {marker.label}: {marker_text(marker)}" if marker else ""
        return Explanation(title, text + waiting, topic)
    card, room = position.edition.rooms[known], position.rooms.get(number)
    parts = [f"{contents(room)}." if room else f"Still face down. It will hold {card.data} DF."]
    for name, text in room_functions(card, position.extract):
        parts.append(f"{name}{' (used up)' if room and is_spent(room, name) else ''}: {text}")
    title += f", {card.name}" + (f", with a {marker.label}" if marker else "")
    return Explanation(title, " ".join([*parts, ORIGINS[card.origin]]), card.id)


def of_npc(position: Position, npc: Npc) -> Explanation:
    asleep = "Face down, so does nothing yet. " * (not position.npcs[npc].face_up)
    return Explanation(f"{npc.label}, an NPC", asleep + npc_text(npc), npc)


def of_thief(position: Position, names: Names, thief: Thief) -> Explanation:
    operative, kit = position.operatives[thief], position.kits[thief]
    where = "Escaped" if operative.escaped else f"In {place(operative.room)}"
    held = [f"{kit.token_count} DF", counted(kit.item_count, "item")]
    held += [counted(operative.prototypes, "Prototype")] * bool(operative.prototypes)
    held += ["the Blackmail File"] * operative.blackmail
    parts = [f"{where}, with {', '.join(held)}."]
    if kit.tokens:
        parts.append(haul_text(position, thief))
    if not operative.escaped:
        parts += ["Wounded: walking delays."] * operative.wounded
        parts += ["Delayed: no Advance or Retreat."] * operative.delayed
    return Explanation(called(position, names, thief), " ".join(parts), "operatives")
