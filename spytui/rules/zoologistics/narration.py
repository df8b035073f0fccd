"""Zoologistics in words."""

from spytui.rules.contract import Outcome
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.rules.text import listed, signed, spelled
from spytui.rules.zoologistics.pieces import species
from spytui.rules.zoologistics.view import Position, Result

_RESULTS = {Result.WRONG: "wrong", Result.FIRST: "the first match", Result.LATER: "a match"}


def narrate(report: Report, names: Names) -> str | None:
    who, facts = names(report.seat), report.facts
    match report.kind:
        case "dealt" if "recipe" in facts:
            return f"{names.possessive(report.seat)} species is the {species(facts['recipe'])}."
        case "locked":
            return f"{who} locked up, which keeps spies out for {spelled(facts['rounds'])} rounds."
        case "researched" if "left" in facts:
            taken, left = (listed(lab.title() for lab in facts[part]) for part in ("labs", "left"))
            return f"{who} researched {taken}, leaving {left}."
        case "researched":
            return f"{who} researched {listed(lab.title() for lab in facts['labs'])}."
        case "rolled":
            return f"{who} went spying, and rolled {listed(facts['dice'])}."
        case "looked":
            card = f"{names.possessive(facts['rival'])} {facts['spot']}"
            seen = f": {facts['trait'].capitalize()}" if "trait" in facts else ""
            return f"{who} looked at {card}{seen}{'. +1 spy point' if facts['new'] else ', again'}."
        case "withdrew":
            return f"{who} came away with nothing."
        case "bred":
            whose = f"{names.possessive(facts['rival'])} species"
            copy = f"a copy of {whose}"
            if "recipe" in facts:
                copy = f"the {species(facts['recipe'])} as {whose}"
            return f"{who} bred {copy}: {_RESULTS[facts['result']]}, {signed(facts['points'])}."
        case "ended" if facts["by"]:
            return f"{names(*facts['by'])} matched every rival, so the game is over."
        case "ended":
            return "Time is up."
        case "time" if facts["creators"]:
            return (
                f"Time is up. {names(*facts['creators'])} created a species, and may write copies."
            )
        case "time":
            return "Time is up, and nobody has created a species."
        case "copied" if "copy" in facts:
            rival, recipe = facts["copy"]
            return f"{who} wrote that {names.possessive(rival)} species is the {species(recipe)}."
        case "sealed":
            return f"{who} finished copying."
        case "unveiled":
            copiers = names(*facts["matched_by"]) or "nobody"
            return f"{who} had the {species(facts['recipe'])}, which {copiers} matched."
    return None


def verdict(position: Position, outcome: Outcome, names: Names) -> str:
    assert outcome.scores
    scored = f"{names(*outcome.winners)} scored {max(outcome.scores)}"
    if outcome.reason == "matches":
        return f"{scored}, and the most species matched broke the tie."
    return f"{scored}, the most."
