"""Cards' text, made from their effects, so that none can say one thing and do another."""

from enum import StrEnum

from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration import pieces
from spytui.rules.infiltration.cards import MARKERS, NPCS, Card, Fate, RoomCard, Trigger
from spytui.rules.infiltration.effects import Effect, Effects, Mishap, Where, Who
from spytui.rules.infiltration.pieces import Marker, Npc, Special
from spytui.rules.text import as_sentence, counted, signed

_WHERE = {Where.HERE: "here", Where.ADJACENT: "next door", Where.NEAR: "here or next door"}
_WHO = {
    Who.RIVALS_HERE: "the others here",
    Who.ALL_HERE: "everyone here",
    Who.ONE_NEAR: "a rival here or next door",
}
_TRIGGERS = {
    Trigger.EACH_ROUND: ("stays in this room; after each Resolution, ", ""),
    Trigger.NEXT_RIVAL: ("stays in this room; ", "the next rival to enter"),
    Trigger.ANYONE_ENTERS: ("lies in a room; ", "anyone who enters"),
}
"""How the text opens, and whom the card acts on if that is not its owner."""
FATES = {
    Fate.RETURNS: "comes back",
    Fate.DISCARDED: "discarded",
    Fate.REMOVED: "leaves the game",
    Fate.STAYS: "stays in the room",
}


class Function(StrEnum):
    """When a room acts, as its card names that."""

    REVEAL = "Reveal"
    ENTER = "Enter"
    INTERFACE = "Interface"
    INTERFACE_ONCE = "Interface, once"
    TECH_LOCK = "Tech Lock"
    ADVANCE = "Advance"
    RETREAT = "Retreat"


def card_text(card: Card, extract: bool = False) -> str:
    if card.effects == (do.Download(),):
        return _taking_text(card.id == "extract")
    opening, victim = _TRIGGERS[card.trigger] if card.trigger else ("", "")
    does = phrase(card.effects, extract)
    return as_sentence(opening + (does.replace("you are", f"{victim} is") if victim else does))


def room_functions(room: RoomCard, extract: bool = False) -> list[tuple[Function, str]]:
    """The name and the text of each function that it has."""
    functions = (
        (Function.REVEAL, room.reveal, ""),
        (Function.ENTER, room.enter, ""),
        (Function.INTERFACE_ONCE if room.once else Function.INTERFACE, room.interface, ""),
        (Function.TECH_LOCK, room.tech_lock, ""),
        # These come on top of the card's own move.
        (Function.ADVANCE, room.advance, "also "),
        (Function.RETREAT, room.retreat, "also "),
    )
    off = {Function.INTERFACE: ", unless this is the entry room"} if room.off_at_entry else {}
    return [
        (name, as_sentence(opening + phrase(does, extract) + off.get(name, "")))
        for name, does, opening in functions
        if does
    ]


def marker_text(marker: Marker) -> str:
    return as_sentence(f"if you are the first to enter, {phrase(MARKERS[marker])}")


def npc_text(npc: Npc) -> str:
    card = NPCS[npc]
    acts = f"Each NPC phase: {phrase(card.acts)}."
    if not card.leaves_by_entry:
        return f"{acts} Never leaves."
    places = "the entry room" + ", Loading Dock or Executive Elevator" * card.leaves_by_exits
    parting = f": {phrase(card.on_leaving)}" if card.on_leaving else ""
    return f"{acts} Leaves instead on starting the phase in {places}{parting}."


def phrase(effects: Effects, extract: bool = False) -> str:
    return ", then ".join(_clause(effect, extract) for effect in effects)


def _taking_text(extract: bool) -> str:
    if extract:
        lone, shared = pieces.LONE_EXTRACT, pieces.SHARED_EXTRACT
        return f"After Resolution, take {lone} DF here, or {shared} if others extract here too."
    first, later = pieces.FIRST_DOWNLOAD, pieces.LATER_DOWNLOAD
    return f"Take {first} DF here, or {later} if someone has downloaded here this round."


def _clause(effect: Effect, extract: bool) -> str:
    match effect:
        case do.Walk(rooms) | do.Move(rooms):
            most = "up to " if isinstance(effect, do.Move) and effect.up_to else ""
            return f"go {'forward' if rooms > 0 else 'back'} {most}{counted(abs(rooms), 'room')}"
        case do.Escape():
            return "escape"
        case do.EnterSecretRoom():
            return "enter the secret room"
        case do.Download():
            return "Extract" if extract else "Download"
        case do.Interface():
            return "use this room's Interface"
        case do.Rearm():
            return "put the interface token back"
        case do.Destroy(guard, where, then):
            place_again = "" if where is Where.HERE else " there"
            there = f" and {phrase(then, extract).removesuffix(' here')}{place_again}" * bool(then)
            return f"destroy a {guard or 'lab worker or tech lock'} {_WHERE[where]}{there}"
        case do.Take(tokens, place):
            return f"take {tokens} DF {_WHERE[place] if place else 'from the pool'}"
        case do.Drag(tokens):
            return f"drag {tokens} DF here from next door"
        case do.Stock(tokens):
            return f"add {tokens} DF to this room"
        case do.Purge():
            return "erase that room's available DF"
        case do.Alarm(by):
            return f"alarm {signed(by)}"
        case do.Proximity(by):
            return f"proximity {signed(by)}"
        case do.Afflict():
            return _affliction(effect)
        case do.Ambush(_, steals, copies):
            card = effect.card(extract).title()
            more = f" and take {copies} from the pool" * bool(copies)
            return (
                f"after Resolution, for each rival {_WHERE[Where.NEAR]} who played {card}, "
                f"steal {steals} DF{more}"
            )
        case do.DrawItems(count):
            return f"draw {counted(count, 'item')}"
        case do.Salvage():
            return "take an item from the discard pile"
        case do.PlayAnother(actions_only):
            return f"you may play {'an action' if actions_only else 'another card'}"
        case do.Scout(rooms):
            return f"peek at the next {rooms} face-down rooms"
        case do.Summon(npc, face_up):
            return f"{npc.label} arrives{'' if face_up else ' face down'}"
        case do.Wake(everywhere):
            return f"turn up {'every face-down NPC' if everywhere else 'any face-down NPC here'}"
        case do.Fight(where, stun):
            return (
                f"turn an NPC {_WHERE[where]} face down"
                if stun
                else f"destroy an NPC {_WHERE[where]}"
            )
        case do.Gain(special):
            return {
                Special.PROTOTYPE: f"take a Prototype, worth {pieces.PROTOTYPE_DATA}",
                Special.BLACKMAIL_FILE: "take the Blackmail File",
                Special.SLUDGE: "Sludge spills here",
            }[special]
        case do.Roll(at_least, then, otherwise):
            results = ((f"1–{at_least - 1}", otherwise), (f"{at_least}–{max(pieces.DIE)}", then))
            return "roll: " + "; ".join(
                f"on {n}, {phrase(does, extract)}" for n, does in results if does
            )
        case do.StepBack():
            return "this NPC moves back 1 room"
        case do.Sweep():
            return "remove the other NPCs, lab worker and tech lock here"
    raise ValueError(effect)


def _affliction(effect: do.Afflict) -> str:
    latest = "latest DF" if effect.times == 1 else f"latest {effect.times} DF"
    far = counted(effect.times, "room")
    if effect.who is Who.YOU:
        return {
            Mishap.WOUND: "you are wounded",
            Mishap.HEAL: "you are healed",
            Mishap.DELAY: "you are delayed",
            Mishap.PUSH_BACK: f"you are pushed back {far}",
            Mishap.PUSH_ON: f"you are pushed forward {far}",
            Mishap.WIPE: f"lose your {latest}",
        }[effect.mishap]
    who = _WHO[effect.who]
    return {
        Mishap.WOUND: f"wound {who}",
        Mishap.HEAL: f"heal {who}",
        Mishap.DELAY: f"delay {who}",
        Mishap.PUSH_BACK: f"push {who} back {far}",
        Mishap.PUSH_ON: f"push {who} forward {far}",
        Mishap.WIPE: f"wipe the {latest} of {who}",
    }[effect.mishap]
