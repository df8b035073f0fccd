"""Zoologistics in words, and which rule forbids a move."""

from spytui.rules.contract import Move, Outcome
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.rules.text import counted, listed
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.pieces import Spot, species
from spytui.rules.zoologistics.view import Phase, Position


def narrate(report: Report, names: Names) -> str | None:
    who, facts = names(report.seat), report.facts
    match report.kind:
        case "dealt" if "recipe" in facts:
            return f"{names.possessive(report.seat)} species is the {species(facts['recipe'])}."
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
        case "time" if facts["creators"]:
            return (
                f"Time is up. {names(*facts['creators'])} created a species, and may write copies."
            )
        case "time":
            return "Time is up, and nobody has created a species."
        case "copied" if "copy" in facts:
            rival, recipe = facts["copy"]
            return f"{who} wrote that {names.possessive(rival)} is the {species(recipe)}."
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


def refusal(position: Position, move: Move) -> str:
    assert position.viewer
    words = move.split()
    if position.phase is Phase.COPY:
        return (
            "a copy names a rival and a trait a spot: copy SEAT COLOUR COAT FEATURE BODY, or done"
        )
    if not position.dice:
        if words[:1] == ["research"]:
            return f"research takes two of the board's {listed(position.board)}, in that order"
        return "a turn is research or spying: research LAB LAB, or spy"
    pips = pips_to_reach(position.dice, position.viewer, position.seats)
    for (rival, spot), needed in pips.items():
        if words == ["look", str(rival), spot]:
            points = counted(position.keeper(position.viewer).spy_points, "spy point")
            return f"that is {counted(needed, 'pip')} from the dice, and you have {points}"
    return f"the dice are rolled: look SEAT SPOT at a rival's {listed(Spot, 'or')}, or withdraw"
