"""Secret of the Woods in words."""

from collections.abc import Mapping
from typing import Any

from spytui.rules.contract import Outcome
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.rules.secret_of_the_woods.view import Position
from spytui.rules.text import counted, listed


def narrate(report: Report, names: Names) -> str | None:
    who, facts = names(report.seat), report.facts
    whose = _whose(report, names)
    match report.kind:
        case "dealt" if "cards" in facts:
            return f"{who} drew {listed(card.label for card in facts['cards'])}."
        case "secret" if "card" in facts:
            return f"{names.possessive(report.seat)} secret card is {facts['card'].one}."
        case "drew":
            return f"{who} {'used a Plant and ' if facts['by'] else ''}drew {_drawn(facts)}."
        case "played":
            return f"{who} played {facts['card'].one}."
        case "scored":
            return f"{who} used {facts['by'].one} for {counted(facts['points'], 'point')}."
        case "looked":
            seen = f": {facts['card'].one}" if "card" in facts else ""
            return f"{who} used {facts['by'].one} to look at {whose} secret card{seen}."
        case "kept":
            return f"{who} left it where it was."
        case "swapped-hand" if "laid" in facts:
            taken, laid = facts["taken"].label, facts["laid"].one
            return f"{who} took the {taken} into hand, and made {laid} {whose} secret."
        case "swapped-hand":
            return f"{who} swapped {whose} secret card with one from their hand."
        case "swapped-mine":
            return f"{names(report.seat, facts['owner'])} traded secret cards."
        case "swapped-deck":
            return f"{who} swapped {whose} secret card with the top of the deck."
        case "turned-up":
            return f"{who} used Mice and turned up {facts['card'].one}."
        case "placed" if facts["replaced"]:
            card, old = facts["card"].label, facts["replaced"].label
            return f"{who} swapped the {card} for {whose} {old}, now on top of the deck."
        case "placed":
            return f"{who} added the {facts['card'].label} to {whose} area."
        case "revealed":
            worth = f"{facts['card'].one}, worth {facts['points']}"
            return f"{names.possessive(report.seat)} secret card was {worth}."
        case "night":
            card = f"the {facts['card'].label} on top" if "card" in facts else "the top card"
            return f"Night fell and took {card}, leaving {facts['left'] or 'none'} in the deck."
    return None


def _whose(report: Report, names: Names) -> str:
    owner = report.facts.get("owner")
    if owner is None:
        return ""
    if owner == report.seat:
        return "your own" if owner == names.viewer else "their own"
    return names.possessive(owner)


def _drawn(facts: Mapping[str, Any]) -> str:
    if not facts["count"]:
        return "nothing, with no Bug in any area"
    if "cards" in facts:
        return listed(card.one for card in facts["cards"])
    if facts["known"]:
        more = f" and {facts['count'] - 1} more" if facts["count"] > 1 else ""
        return f"the {facts['known'].label}{more}"
    return "a card" if facts["count"] == 1 else f"{facts['count']} cards"


def verdict(position: Position, outcome: Outcome, names: Names) -> str:
    assert outcome.scores
    best, second, *_ = sorted(outcome.scores, reverse=True)
    if best == second:
        return f"The deck ran out with the lead tied at {counted(best, 'point')}."
    return f"The deck ran out: {best} to {second}, counting the secret cards."
