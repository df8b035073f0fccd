"""Animals in Espionage in words."""

from spytui.rules.animals_in_espionage.cards import WALRUSES_TO_LOOK, labels
from spytui.rules.animals_in_espionage.rounds import rival_of
from spytui.rules.animals_in_espionage.scoring import Reason
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.contract import Outcome
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.rules.text import figure, signed, spelled

_TO_LOOK = spelled(WALRUSES_TO_LOOK)


def narrate(report: Report, names: Names) -> str | None:
    facts = report.facts
    if report.seat is None:
        if report.kind == "guessing":
            return "The intel has run out. It is time to name names."
        if "double" in facts:
            return f"The double agent is the {facts['double'].label}."
        return (
            "The double agent lies face down. "
            f"{_TO_LOOK.capitalize()} walrus cards earn a look at it."
        )
    who, rival = names(report.seat), rival_of(report.seat)
    card = facts["card"].label if "card" in facts else "a card"
    match report.kind:
        case "briefed" if "identity" in facts:
            whose = names.possessive(report.seat)
            identity, spy = facts["identity"].label, facts["spy"].label
            return f"{whose} identity is the {identity}, and {whose} spy is the {spy}."
        case "drew":
            return f"Round {facts['round']}: {who} drew {facts['count']} cards."
        case "split":
            left, right = labels(facts["left"]), labels(facts["right"])
            return f"{who} laid {left} on the left; {right} on the right."
        case "hid":
            return f"{who} put {card} face down on the {facts['pile']} pile."
        case "handed":
            return f"{who} handed {names(rival)} {card}."
        case "added":
            return f"{who} added {card} to the {facts['pile']} pile."
        case "took":
            return (
                f"{who} took the {facts['pile']} pile: {labels(facts['taken'])}. "
                f"{names(rival)} got {labels(facts['left'])}."
            )
        case "found":
            return f"{who} got the face-down card{f': {card}' if 'card' in facts else ''}."
        case "looked":
            seen = f": the {facts['double'].label}" if "double" in facts else ""
            return f"With {_TO_LOOK} walruses, {who} looked at the double agent{seen}."
        case "turned-up":
            return (
                f"Both have {_TO_LOOK} walruses: the double agent is the {facts['double'].label}."
            )
        case "guessed" if "guess" in facts:
            guess = facts["guess"]
            return f"{who} sealed a guess: the {guess.animal.label}, for {guess.wager}."
        case "guessed":
            return f"{who} sealed a guess."
        case "unmasked":
            guess, identity = facts["guess"], facts["identity"]
            return (
                f"{who} named the {guess.animal.label}, "
                f"{'and' if guess.animal is identity else 'but'} {names.possessive(rival)} "
                f"identity was the {identity.label}: {signed(guess.points(identity))}."
            )
    return None


def verdict(position: Position, outcome: Outcome, names: Names) -> str:
    winner = outcome.winners[0]
    won, lost = position.score(winner), position.score(rival_of(winner))
    best, other = figure(won.total), figure(lost.total)
    if outcome.reason == Reason.POINTS:
        return f"{names(winner)} outscored {names(rival_of(winner))}, {best} to {other}."
    if outcome.reason == Reason.TIE:
        return f"Both scored {best}, with {won.double} each from the double agent."
    return (
        f"Both scored {best}, but {names(winner)} had more from the double agent, "
        f"{won.double} to {lost.double}."
    )
