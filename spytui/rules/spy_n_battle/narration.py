"""Events in words."""

from collections.abc import Mapping, Sequence
from typing import Any

from spytui.rules.contract import Outcome
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.spy_n_battle.battles import Battle
from spytui.rules.spy_n_battle.cards import Card, total_value
from spytui.rules.spy_n_battle.grid import NAMES, Squares, each, first, last, line_name
from spytui.rules.spy_n_battle.view import Position
from spytui.rules.text import counted, listed


def narrate(report: Report, names: Names) -> str | None:
    facts, who = report.facts, names(report.seat)
    match report.kind:
        case "dummy":
            return f"{who} laid a dummy on {squares_named(facts['squares'])}."
        case "placed":
            card = facts.get("strength", "card")
            return f"{who} placed a {card} on {squares_named(facts['squares'])}."
        case "spied" | "peeked":
            verb = "spied on" if report.kind == "spied" else "peeked at"
            seen = listed(f"a {card.strength}" for card in facts.get("cards", ()))
            return f"{who} {verb} {squares_named(facts['squares'])}{': ' if seen else ''}{seen}."
        case "passed":
            return None if facts["peeking"] else f"{who} took no option."
        case "moved":
            return f"{who} moved {_journey(facts, names)}."
        case "shifted":
            return f"Closing a gap moved {_journey(facts, names)}."
        case "switched":
            one = f"{piece_named(facts['owner'], names)} on {NAMES[facts['start']]}"
            other = f"{piece_named(facts['other'], names)} on {NAMES[facts['end']]}"
            return f"{who} switched {one} with {other}."
        case "battle":
            return _battle(facts, names)
        case "fought":
            return _result(facts, names)
        case "revealed":
            return "The last turn is over. All cards are shown, and every mixed stretch fights."
    return None


def verdict(position: Position, outcome: Outcome, names: Names) -> str:
    best, *rest = sorted(position.scores, reverse=True)
    return f"Captured cards scored {best} against {listed(rest)}."


def squares_named(squares: Squares) -> str:
    return listed(NAMES[square] for square in each(squares))


def stretch_named(stretch: Squares) -> str:
    """'row 5 (c5–g5)'."""
    return f"{line_name(stretch)} ({NAMES[first(stretch)]}–{NAMES[last(stretch)]})"


def piece_named(owner: Seat | None, names: Names) -> str:
    return f"{names.possessive(owner)} card" if owner else "a dummy"


def _journey(facts: Mapping[str, Any], names: Names) -> str:
    piece = piece_named(facts["owner"], names)
    return f"{piece} from {NAMES[facts['start']]} to {NAMES[facts['end']]}"


def _battle(facts: Mapping[str, Any], names: Names) -> str:
    cards: Sequence[Card] = facts["cards"]
    if facts["battle"] is Battle.SMALL:
        placed = zip(cards, each(facts["squares"]), strict=True)
        (own, _), (rival, square) = sorted(placed, key=lambda p: p[0].owner != facts["active"])
        target = f"{names.possessive(rival.owner)} {rival.strength} on {NAMES[square]}"
        return f"{names(own.owner)} attacked {target} with a {own.strength}."
    forces = []
    for seat in sorted({card.owner for card in cards}):
        strengths = [card.strength for card in cards if card.owner == seat]
        total = f" = {sum(strengths)}" if len(strengths) > 1 else ""
        forces.append(f"{names(seat)} {'+'.join(map(str, strengths))}{total}")
    battle = facts["battle"].title()
    return f"{battle} battle in {stretch_named(facts['squares'])}: {', '.join(forces)}."


def _result(facts: Mapping[str, Any], names: Names) -> str:
    winners, lost = facts["winners"], facts["lost"]
    cards = counted(len(lost), "card")
    if len(winners) == 1:
        return f"{names(*winners)} won the battle and captured {cards} worth {total_value(lost)}."
    rest = f"{cards} left the game" if lost else "every card stays"
    return f"{names(*winners)} tied, so nobody captures and {rest}."
