"""Agent Avenue in words."""

from spytui.rules.agent_avenue.cards import AGENTS, FULL_SET, MASTERPLAN_KINDS, Gear
from spytui.rules.agent_avenue.ending import Reason, favoured
from spytui.rules.agent_avenue.market import Recruited
from spytui.rules.agent_avenue.view import Position
from spytui.rules.contract import Outcome
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.rules.text import listed, ordinal, signed, spelled, with_article


def narrate(report: Report, names: Names) -> str | None:
    who, facts = names(report.seat), report.facts
    match report.kind:
        case "drew" if "cards" in facts:
            return f"{who} drew {listed(card.label for card in facts['cards'])}."
        case "discarded" if "card" in facts:
            return f"{who} discarded {with_article(facts['card'].label)}."
        case "discarded":
            return f"{who} discarded a card face down and drew another."
        case "leads":
            return f"{who} will lay the face-up card."
        case "laid-up":
            return f"{who} laid {with_article(facts['up'].label)} face up."
        case "offered":
            down = with_article(facts["down"].label) if "down" in facts else "a card"
            if not facts["alone"]:
                return f"{who} laid {down} face down."
            return f"{who} offered {with_article(facts['up'].label)} face up and {down} face down."
        case "took":
            taken, left = facts["taken"], facts["left"]
            return (
                f"{who} took the face-{facts['which']} {taken.agent.label}: {_move(taken)}. "
                f"{names(*left.seats)} got the {left.agent.label}: {_move(left)}."
            )
        case "stocked":
            return f"{facts['gear'].label} came on the black market."
        case "bought":
            gear = facts["gear"]
            return f"{who} took {gear.label} from the black market: “{gear.effect}”"
        case "drove":
            return f"The truck moved {who} {signed(facts['spaces'])}."
        case "recruited":
            got = facts["got"]
            how = {
                Gear.SMOKE_SCREEN: " off the deck",
                Gear.DOUBLE_TROUBLE: ", and showed another",
                Gear.SPYCATION: " again",
            }.get(facts["gear"], "")
            return f"{who} recruited {with_article(got.agent.label)}{how}: {_move(got)}."
        case "picked-up":
            how = "back" if report.seat in facts["from"] else f"from {names(*facts['from'])}"
            return f"{who} took {with_article(facts['agent'].label)} {how} into hand."
        case "kept":
            return f"{who} kept the {facts['agent'].label} in hand."
        case "no-effect":
            return f"{facts['gear'].label} had nothing to act on."
    return None


def _move(got: Recruited) -> str:
    move = signed(got.spaces) if got.spaces else "no move"
    if got.copies > 1 and len(AGENTS[got.agent].moves) > 1:
        move += f" for a {ordinal(got.copies)}"
    return f"{move}, then {signed(got.getaway)} by Getaway Car" if got.getaway else move


def verdict(position: Position, outcome: Outcome, names: Names) -> str:
    index = position.side_index(outcome.winners[0])
    winner, loser = position.sides[index], position.sides[1 - index]
    won, lost = names(*winner.seats), names(*loser.seats)
    why = {
        Reason.CATCH: f"{won} caught {lost}.",
        Reason.CODEBREAKERS: f"{won} recruited {spelled(FULL_SET)} Codebreakers.",
        Reason.DAREDEVILS: f"{lost} recruited {spelled(FULL_SET)} Daredevils.",
        Reason.LEADER_OF_THE_PACK: (
            f"{won} had {spelled(FULL_SET)} Daredevils and Leader of the Pack."
        ),
        Reason.MASTERPLAN: f"{won} had the Masterplan and {MASTERPLAN_KINDS} different agents.",
        Reason.SECURITY_SYSTEM: f"{lost} stood on a home guarded by the Security System.",
        Reason.OUT_OF_CARDS: f"The cards ran out with {won} closer to a catch.",
    }[Reason(outcome.reason)]
    if outcome.reason == Reason.OUT_OF_CARDS and winner.progress == loser.progress:
        return "The cards ran out with the pawns level. A tie goes to the side whose turn it is."
    if favoured(loser, winner):
        return f"{why} Both sides had a claim, and a tie goes to the side whose turn it is."
    return why
