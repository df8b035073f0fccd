"""Choosing a black-market card, and what to use it on."""

from collections.abc import Mapping, Sequence

from spytui.games.agent_avenue.bot.outlook import Outlook, average
from spytui.rules.agent_avenue.cards import ONGOING, TRUCK_MOVE, Agent, Gear
from spytui.rules.agent_avenue.market import targets
from spytui.rules.contract import Move


def rate_market(outlook: Outlook, moves: Sequence[Move]) -> Mapping[Move, float]:
    return {move: _rate(outlook, move) for move in moves}


def _rate(outlook: Outlook, move: Move) -> float:
    match move.split():
        case ["buy", gear]:
            return _buying(outlook, Gear(gear))
        case ["recruit", card]:
            return _recruiting(outlook, Agent(card))
        case [_, card] if outlook.position.resolving:
            return _using(outlook, outlook.position.resolving, Agent(card))
    return outlook.chance(outlook.ours, outlook.theirs)


def _buying(outlook: Outlook, gear: Gear) -> float:
    ours, theirs = outlook.ours, outlook.theirs
    if gear in ONGOING:
        return outlook.chance(ours._replace(gear=(*ours.gear, gear)), theirs)
    if gear is Gear.SURVEILLANCE_TRUCK:
        return outlook.chance(ours._replace(progress=ours.after_moving(TRUCK_MOVE)), theirs)
    if gear is Gear.SMOKE_SCREEN and outlook.position.deck:
        return average(outlook.unseen, lambda card: _recruiting(outlook, card))
    uses = (_using(outlook, gear, card) for card in targets(gear, outlook.cards, ours, theirs))
    return max(uses, default=outlook.chance(ours, theirs))


def _using(outlook: Outlook, gear: Gear, card: Agent) -> float:
    if gear is Gear.MIND_CONTROL:
        return outlook.chance(outlook.ours, outlook.theirs.without(card))
    if gear is Gear.SPYCATION:
        rest = outlook.ours.without(card)
        return max(outlook.chance(ours, outlook.theirs) for ours in (rest, rest.recruiting(card)))
    return _recruiting(outlook, card)


def _recruiting(outlook: Outlook, card: Agent) -> float:
    return outlook.chance(outlook.ours.recruiting(card), outlook.theirs)
