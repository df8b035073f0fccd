"""Infiltration in words."""

from collections.abc import Mapping
from typing import Any

from spytui.rules.contract import Outcome
from spytui.rules.events import Report
from spytui.rules.infiltration.ambushes import Spring
from spytui.rules.infiltration.card_texts import phrase
from spytui.rules.infiltration.cards import EXTRACT, MARKERS, Fate
from spytui.rules.infiltration.editions import EDITIONS, LATEST
from spytui.rules.infiltration.effects import Destroy
from spytui.rules.infiltration.ending import Reason
from spytui.rules.infiltration.pieces import CAPTURE, SECRET, Marker, Npc, Special
from spytui.rules.infiltration.view import Position, Task
from spytui.rules.names import Names
from spytui.rules.text import counted, listed, signed

# A report does not say its edition. Names, and which cards lie in rooms, are the same in all.
_CARDS, _ROOMS = LATEST.cards, LATEST.rooms


def name_of(source: str) -> str:
    """Of any card, marker or NPC, by its id."""
    if source in _CARDS:
        return _CARDS[source].name
    if source in MARKERS:
        return Marker(source).label
    return _ROOMS[source].name if source in _ROOMS else Npc(source).label


def place(room: int) -> str:
    return "the secret room" if room == SECRET else f"room {room}"


def narrate(report: Report, names: Names) -> str | None:
    facts = report.facts
    told = _of_an_operative(report, names) if report.seat else _of_the_facility(report.kind, facts)
    cause = facts.get("cause")
    return f"{name_of(cause.source)}: {told}" if cause and _is_unannounced(cause) else told


def _is_unannounced(task: Task) -> bool:
    """Rooms, cards that lie in them and ambushes act by themselves. Others were just told."""
    if task.source in MARKERS:
        return False
    if task.source in _ROOMS:
        rooms = (edition.rooms[task.source] for edition in EDITIONS.values())
        return not any(task.effect in room.interface for room in rooms)
    return _CARDS[task.source].trigger is not None or isinstance(task.effect, Spring)


def _of_an_operative(report: Report, names: Names) -> str | None:
    facts = report.facts
    who, was = names(report.seat), "were" if report.seat == names.viewer else "was"
    if facts["paired"]:
        who, was = f"{names.possessive(report.seat)} {facts['thief'].label}", "was"
    secret = facts.get("secret")
    match report.kind:
        case "round":
            return f"Round {facts['round']}: {who} will go first."
        case "selected":
            return f"{who} chose {name_of(secret)}." if secret else None
        case "played":
            stays = (
                f" in {place(facts['room'])}" if _CARDS[facts["card"]].fate is Fate.STAYS else ""
            )
            return f"{who} played {name_of(facts['card'])}{stays}."
        case "moved":
            return f"{who} went to {place(facts['room'])}, the {name_of(facts['id'])}."
        case "revealed":
            return f"{who} opened {place(facts['room'])}: the {name_of(facts['id'])}."
        case "pioneered":
            return f"{who} {was} the first into {place(facts['room'])}."
        case "stayed":
            return f"{who} did not move."
        case "escaped":
            return f"{who} escaped!"
        case "captured":
            return f"{who} {was} captured."
        case "took" if not facts["count"]:
            return f"{who} found no DF to take."
        case "took":
            source = place(facts["room"]) if facts["room"] else "the pool"
            worth = f", worth {' + '.join(map(str, secret))}" if secret else ""
            verb = "extracted" if facts["cause"].source == EXTRACT.id else "took"
            return f"{who} {verb} {facts['count']} DF from {source}{worth}."
        case "wiped":
            worth = f", worth {sum(secret)}," if secret else ""
            return f"{who} lost {facts['count']} DF{worth} to {name_of(facts['source'])}."
        case "stole":
            return f"{who} {_theft(facts, names)}."
        case "missed":
            return f"{who} caught nobody in reach playing {name_of(facts['card'])}."
        case "extracting":
            return f"{who} began extracting in {place(facts['room'])}."
        case "drew":
            cards = listed(map(name_of, secret)) if secret else counted(facts["count"], "item")
            return f"{who} drew {cards}."
        case "peeked":
            seen = listed(map(name_of, secret)) if secret else counted(facts["count"], "room")
            return f"{who} peeked ahead at {seen}."
        case "interfaced":
            return f"{who} used the {name_of(facts['id'])}'s Interface."
        case "rearmed":
            return f"{who} put the interface token back."
        case "destroyed":
            freed = f"freeing {facts['count']} DF"
            return f"{who} destroyed the {facts['guard']} in {place(facts['room'])}, {freed}."
        case "dragged":
            return f"{who} dragged {facts['count']} DF in from {place(facts['start'])}."
        case "salvaged":
            return f"{who} took {name_of(facts['card'])} from the discard pile."
        case "stopped":
            return f"{who} played no further card."
        case "fought":
            return f"{who} {'knocked out' if facts['stun'] else 'destroyed'} {facts['npc'].label}."
        case "gained":
            prize = "a Prototype" if facts["special"] is Special.PROTOTYPE else "the Blackmail File"
            return f"{who} got {prize}."
        case "rolled":
            return f"{who} rolled a {facts['face']}, needing {facts['needed']} or more."
        case "delayed" if facts["source"] == "wound":
            return f"Wounded, {who} {was} delayed by the walk."
        case "wounded" | "healed" | "delayed" | "pushed":
            return f"{who} {was} {report.kind} by {name_of(facts['source'])}."
        case "fizzled" if isinstance(effect := facts["effect"], Destroy):
            return f"{who} found no {effect.guard or 'lab worker or tech lock'} to destroy."
        case "fizzled":
            return f"{who} could not {phrase((facts['effect'],))}."
    return None


def _theft(facts: Mapping[str, Any], names: Names) -> str:
    seat, values = facts["victim_seat"], facts.get("secret")
    victim = f"{names.possessive(seat)} {facts['victim'].label}" if facts["paired"] else names(seat)
    if not facts["count"]:
        return f"found no DF to steal from {victim}"
    worth = f", worth {' + '.join(map(str, values))}" if values else ""
    return f"stole {facts['count']} DF from {victim}{worth}"


def _of_the_facility(kind: str, facts: Mapping[str, Any]) -> str | None:
    where = place(facts["room"]) if "room" in facts else ""
    npc = facts["npc"].label if "npc" in facts else ""
    match kind:
        case "revealed":
            return f"{where.capitalize()} is the {name_of(facts['id'])}."
        case "furnished":
            guard = f", and a {facts['guard']}" if facts["guard"] else ""
            return f"The {name_of(facts['id'])} holds {facts['count']} DF{guard}."
        case "alarm" | "proximity":
            source, now = name_of(facts["source"]), facts["now"]
            if now == facts["was"]:
                return f"{source} could move the {kind} no further than {now}."
            return f"{source}: {kind} {signed(now - facts['was'])}, to {now}."
        case "security":
            roll = f"die {facts['face']}, alarm {signed(facts['alarm'])}"
            return f"Security closes in ({roll}): proximity {facts['now']} of {CAPTURE}."
        case "stocked":
            return f"{facts['count']} more DF appeared in {where}."
        case "purged" if facts["count"]:
            return f"{name_of(facts['source'])} erased {facts['count']} DF in {where}."
        case "summoned":
            return f"{npc} is in {where}{'' if facts['face_up'] else ', face down for now'}."
        case "woke":
            return f"{npc} was turned face up in {where}."
        case "patrolled":
            return f"{npc} moved back to {where}."
        case "left":
            return f"{npc} left the facility."
        case "swept" if facts["others"] or facts["guard"]:
            gone = [each.label for each in facts["others"]]
            gone += [f"the {facts['guard']}"] if facts["guard"] else []
            return f"{npc} removed {listed(gone)} from {where}."
        case "spilled":
            return f"Sludge covers the floor of {where}."
    return None


def verdict(position: Position, outcome: Outcome, names: Names) -> str:
    if not outcome.winners:
        return f"Proximity reached {CAPTURE}, and everyone was captured."
    assert outcome.scores
    got_out = (
        f"{names(*outcome.winners)} got out with {outcome.scores[outcome.winners[0] - 1]} data"
    )
    alone = len({each.seat for each in position.operatives.values() if each.escaped}) == 1
    return {
        Reason.DATA: f"{got_out}{', and no rival escaped' if alone else ', the most'}.",
        Reason.PROTOTYPE: f"{got_out}, and a Prototype broke the tie.",
        Reason.TOKENS: f"{got_out}, and the most tokens broke the tie.",
        Reason.BLACKMAIL: f"{got_out}, and the Blackmail File broke the tie.",
        Reason.DRAW: f"{got_out} each, and nothing breaks the tie.",
    }[Reason(outcome.reason)]
