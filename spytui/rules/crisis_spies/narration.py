"""CRISIS in words."""

from collections.abc import Mapping
from typing import Any

from spytui.rules.contract import Outcome
from spytui.rules.crisis_spies.cards import NEWS, Influence
from spytui.rules.crisis_spies.companies import name_of
from spytui.rules.crisis_spies.view import Office, Position, Space
from spytui.rules.crisis_spies.wealth import Resource
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.rules.text import listed, with_article


def space_phrase(space: Space) -> str:
    """What a manager is sent to do, in words that hold in the last round too."""
    match space.office:
        case Office.IMPORT:
            return f"import {space.what.title()}"
        case Office.HIRE:
            return f"hire {with_article(space.what)}"
        case Office.BUY:
            return f"buy the {name_of(space.what)}"
        case Office.EXPORT:
            return f"export for {name_of(space.what)}"
        case Office.TURN_ORDER:
            return "reserve the first turn"
        case Office.INFLUENCE:
            return "draw an influence card"
    return f"get a {space.office}"


def narrate(report: Report, names: Names) -> str | None:
    who, facts = names(report.seat), report.facts
    match report.kind:
        case "round":
            news = NEWS[facts["event"]]
            return f"Round {facts['round']}, goal {facts['goal']} VP. {news.name}: {news.text}"
        case "interest":
            unpaid = f", and lost {facts['penalty']} VP for the rest" if facts["penalty"] else ""
            return f"{who} paid {Resource.CREDITS.counted(facts['credits'])} of interest{unpaid}."
        case "bag-filled":
            return f"{facts['employees']} more employees went into the hiring bag."
        case "spy-drawn" if report.seat:
            return f"A Spy came out of the hiring bag, and went to {who}."
        case "spy-drawn":
            # In round 1 it goes straight back, which changes nothing and may happen many times.
            return None
        case "placed":
            return f"{who} sent a manager to {space_phrase(facts['space'])}."
        case "influenced":
            return f"{who} played {facts['card'].title()}{_influence(facts, names)}."
        case "fell-through":
            lack = f"pay {facts['cost'].in_words()} to " if any(facts["cost"]) else ""
            return f"{who} could not {lack}{space_phrase(facts['space'])}."
        case "drew":
            card = facts["card"].title() if "card" in facts else "an influence card"
            paid = f", and got {facts['gain'].in_words()}" if any(facts["gain"]) else ""
            return f"{who} drew {card}{paid}."
        case "operated":
            return f"{who} {_operation(facts)}."
        case "produced" if facts["shifts"]:
            ran = listed(name_of(shift.company) for shift in facts["shifts"])
            return f"{who} ran {ran}: {facts['net'].in_words()}."
        case "produced":
            return f"{who} produced nothing."
        case "spied":
            company = f"{names.possessive(facts['owner'])} {name_of(facts['company'])}"
            spied = f"{who} spied on {company} for {facts['loot'].in_words()}"
            return f"{spied}; {names(facts['owner'])} got the Spy."
        case "spy-passed":
            return f"{who} left a Spy unused."
        case "spy-moved":
            goes = "stayed with" if facts["to"] == report.seat else "went to"
            return f"The unused Spy {goes} {names(facts['to'])}."
        case "spoiled":
            return f"{who} had no room to store {facts['lost'].in_words()}."
        case "evaluated":
            return _evaluation(facts["change"], facts["finances"], facts["top"])
    return None


def _evaluation(change: int, finances: int, top: int) -> str:
    if not change:
        return f"Together the players just met the goal: finances stay at {finances}."
    if not finances:
        result = "the nation is bankrupt"
    elif finances == top:
        result = f"finances are full, at {finances}"
    else:
        result = f"finances {'rose' if change > 0 else 'fell'} to {finances}"
    side = "above" if change > 0 else "below"
    return f"Together the players were {abs(change)} VP {side} the goal: {result}."


def _influence(facts: Mapping[str, Any], names: Names) -> str:
    words = facts["words"]
    match facts["card"]:
        case Influence.HEADHUNTER:
            return f" for {with_article(words[0])}"
        case Influence.OVERTIME:
            return f" on the {name_of(words[0])}"
        case Influence.STRIKE:
            return f" on {names.possessive(int(words[0]))} {words[1]}"
        case Influence.LOBBYIST:
            return " for more managers"
    return f" for {facts['gained'].in_words()}"


def _operation(facts: Mapping[str, Any]) -> str:
    (office, what), cost, gain = facts["space"], facts["cost"].in_words(), facts["gain"].in_words()
    match office:
        case Office.TURN_ORDER:
            return f"reserved the first turn, and got {gain}"
        case Office.IMPORT:
            return f"imported {gain} for {cost}"
        case Office.HIRE:
            return f"hired {with_article(what)}"
        case Office.BUY:
            return f"bought the {name_of(what)} for {cost}"
        case Office.EXPORT:
            return f"exported {cost} for {gain}"
    return f"got a {office} of {gain}"


def verdict(position: Position, outcome: Outcome, names: Names) -> str:
    assert outcome.scores
    board = position.board
    fall = f"The nation went bankrupt in round {board.round}"
    if not outcome.winners:
        return f"{fall}, and nobody had met its goal of {board.goal} VP."
    score = outcome.scores[outcome.winners[0] - 1]
    scored = f"{names(*outcome.winners)} scored {score}"
    if outcome.reason == "bankrupt":
        return f"{fall}. {scored}, the most of those who met its goal."
    tied = outcome.scores.count(score) > len(outcome.winners)
    return f"{scored}, {'and the most credits broke the tie' if tied else 'the most'}."
