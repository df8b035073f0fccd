"""Events in words."""

from collections.abc import Mapping, Sequence
from typing import Any

from spytui.rules.contract import Outcome
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.spy_n_battle.battles import Battle
from spytui.rules.spy_n_battle.cards import VALUES, Card, Loss, Strength, total_value
from spytui.rules.spy_n_battle.grid import (
    NAMES,
    Square,
    Squares,
    each,
    first,
    last,
    line_name,
    lines_through,
    only,
)
from spytui.rules.spy_n_battle.view import Position
from spytui.rules.text import listed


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
            return f"{who} moved {_journey(facts, names, report.seat)}."
        case "shifted":
            return f"Closing a gap moved {_journey(facts, names)}."
        case "switched":
            one = f"{piece_named(facts['owner'], names, report.seat)} on {NAMES[facts['start']]}"
            other = f"{piece_named(facts['other'], names, report.seat)} on {NAMES[facts['end']]}"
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


def piece_named(owner: Seat | None, names: Names, mover: Seat | None = None) -> str:
    if not owner:
        return "a dummy"
    return "their own card" if owner == mover != names.viewer else f"{names.possessive(owner)} card"


def dummy_effect(cards: Squares, square: Square) -> str:
    """'parts the cards in row 5'."""
    parted = [
        line_name(line)
        for line in lines_through(square)
        if 0 != cards & line & (only(square) - 1) != cards & line
    ]
    return f"parts the cards in {listed(parted)}" if parted else "parts no cards yet"


def known_attack_result(own: Strength, rival: Strength) -> str:
    if own > rival:
        return f"Your {own} beats this {rival}, and captures it: it is worth {VALUES[rival]}."
    if own < rival:
        return f"Your {own} loses to this {rival}, and is captured: it is worth {VALUES[own]}."
    return f"Your {own} ties with this {rival}, so both stay and are shown to all."


def _journey(facts: Mapping[str, Any], names: Names, mover: Seat | None = None) -> str:
    piece = piece_named(facts["owner"], names, mover)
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
    """Whole in itself, as it may be all that there is room to show of a battle."""
    winners, lost = facts["winners"], facts["lost"]
    where = "" if facts["battle"] is Battle.SMALL else f" in {line_name(facts['squares'])}"
    if len(winners) == 1:
        spoils = f"{_losses(lost, names)}, worth {total_value(lost)}"
        return f"{names(*winners)} won{where} and captured {spoils}."
    rest = f"{_losses(lost, names)} left the game" if lost else "every card stays"
    return f"{names(*winners)} tied{where}, so nobody captures and {rest}."


def _losses(lost: Sequence[Loss], names: Names) -> str:
    """'your 3+10 and Bo's 6'."""
    return listed(
        f"{names.possessive(owner)} {'+'.join(str(c.strength) for c in lost if c.owner == owner)}"
        for owner in sorted({card.owner for card in lost})
    )
