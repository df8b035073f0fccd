"""`normal`'s ratings of offers, takes and black-market moves."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import exp
from typing import TypeAlias

from spytui.games.agent_avenue.bot.evaluation import Evaluator, average
from spytui.match.view import View
from spytui.rules.agent_avenue.cards import ONGOING, TRUCK_MOVE, Agent, Gear
from spytui.rules.agent_avenue.hands import may_hide
from spytui.rules.agent_avenue.market import targets
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.chance import Rng
from spytui.rules.contract import Move

_CAUTION = 0.25
"""How often a rival is expected to guess right, whichever card is hidden."""
_RIVAL_DOUBT = 0.06
"""The gap in winning chance below which a rival might take either card."""
_BLUFF = 0.05
"""Moves this close in winning chance are mixed, so that a habit gives nothing away."""
_DISCARD_COST = 0.02
_RIVAL_CARE = 0.15
"""An offer this much better for a rival is taken to be e times as likely."""

_Splits: TypeAlias = Mapping[tuple[Agent, Agent], float]
"""The offering side's chance when it gets the first agent and its rival the second."""


def rate_moves(view: View[Position], rng: Rng) -> Mapping[Move, float]:
    evaluator = Evaluator(view.position)
    match view.position.phase:
        case Phase.OFFER | Phase.LEAD | Phase.UP | Phase.DOWN:
            return rate_plays(evaluator, view.moves, rng)
        case Phase.TAKE:
            return rate_takes(evaluator, rng)
    return rate_market(evaluator, view.moves)


def _offer_values(splits: _Splits, up: Agent, hidden: Mapping[Agent, float]) -> dict[Agent, float]:
    """What each face-down card is worth beside this one, against a taker who expects `hidden`."""
    if_up_taken = average(hidden, lambda down: splits[down, up])
    if_down_taken = average(hidden, lambda down: splits[up, down])
    take_up_rate = 1 / (1 + exp((if_up_taken - if_down_taken) / _RIVAL_DOUBT))

    def weigh(up_taken: float, down_taken: float) -> float:
        expected = take_up_rate * up_taken + (1 - take_up_rate) * down_taken
        even = (up_taken + down_taken) / 2
        return _CAUTION * min(up_taken, down_taken) + (1 - _CAUTION) * (expected + even) / 2

    return {down: weigh(splits[down, up], splits[up, down]) for down in Agent}


class _Offers:
    """What each pair of cards is worth to the side that offers it."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        splits, suspects = evaluator.splits(), evaluator.unseen + Counter(evaluator.cards)
        self.value: dict[tuple[Agent, Agent], float] = {}
        for up in Agent:
            hidden = {card: count for card, count in suspects.items() if card is not up}
            for down, value in _offer_values(splits, up, hidden).items():
                self.value[up, down] = value

    def leading(self, up: Agent) -> float:
        """A face-up card, beside whatever the teammate may hold."""
        others = {card: count for card, count in self._evaluator.unseen.items() if card is not up}
        return average(others, lambda down: self.value[up, down])

    def following(self, up: Agent, cards: tuple[Agent, ...]) -> float:
        return max(self.value[up, down] for down in may_hide(cards, up))

    def best(self, cards: tuple[Agent, ...]) -> float:
        """The best that this hand can lay now."""
        position = self._evaluator.position
        if position.face_up:
            return self.following(position.face_up, cards)
        if position.phase is Phase.OFFER:
            return max(self.following(up, cards) for up in cards)
        return max(self.leading(up) for up in cards)

    def discarding(self, card: Agent) -> float:
        kept = list(self._evaluator.cards)
        kept.remove(card)
        return average(self._evaluator.unseen, lambda new: self.best((*kept, new))) - _DISCARD_COST

    def rate(self, move: Move, rng: Rng) -> float:
        evaluator = self._evaluator
        match move.split():
            case ["offer", up, down]:
                return _mixed(self.value[Agent(up), Agent(down)], rng)
            case ["up", up]:
                return _mixed(self.leading(Agent(up)), rng)
            case ["down", down] if evaluator.position.face_up:
                return _mixed(self.value[evaluator.position.face_up, Agent(down)], rng)
            case ["discard", card]:
                return _mixed(self.discarding(Agent(card)), rng)
            case ["lead", seat] if int(seat) == evaluator.seat:
                return self.best(evaluator.cards)
        return average(evaluator.unseen, lambda up: self.following(up, evaluator.cards))


def rate_plays(evaluator: Evaluator, moves: Sequence[Move], rng: Rng) -> Mapping[Move, float]:
    offers = _Offers(evaluator)
    return {move: offers.rate(move, rng) for move in moves}


def rate_takes(evaluator: Evaluator, rng: Rng) -> Mapping[Move, float]:
    up, splits = evaluator.position.face_up, evaluator.splits()
    assert up
    # The better an offer would be for the rival, the likelier it is to be the one made.
    hidden = might_be_hidden(evaluator)
    theirs = {(second, first): 1 - chance for (first, second), chance in splits.items()}
    appeal = _offer_values(theirs, up, hidden)
    odds = {down: count * exp(appeal[down] / _RIVAL_CARE) for down, count in hidden.items()}
    return {
        "take up": _mixed(average(odds, lambda down: splits[up, down]), rng),
        "take down": _mixed(average(odds, lambda down: splits[down, up]), rng),
    }


def might_be_hidden(evaluator: Evaluator) -> Mapping[Agent, float]:
    position = evaluator.position
    readings = position.hand(position.laid_by[-1]).readings
    possible = {card for reading in readings for kinds in reading.face_down for card in kinds}
    odds = {card: count for card, count in evaluator.unseen.items() if card in possible}
    # Two alike need a whole hand of one name, which is too rare to plan for.
    return {card: count for card, count in odds.items() if card is not position.face_up} or odds


def _mixed(chance: float, rng: Rng) -> float:
    """The blur fades as the result grows certain, so a sure win is never bluffed away."""
    return chance + _BLUFF * 4 * chance * (1 - chance) * rng.random()


def rate_market(evaluator: Evaluator, moves: Sequence[Move]) -> Mapping[Move, float]:
    return {move: _rate(evaluator, move) for move in moves}


def _rate(evaluator: Evaluator, move: Move) -> float:
    match move.split():
        case ["buy", gear]:
            return _buying(evaluator, Gear(gear))
        case ["recruit", card]:
            return _recruiting(evaluator, Agent(card))
        case [_, card] if evaluator.position.resolving:
            return _using(evaluator, evaluator.position.resolving, Agent(card))
    return evaluator.chance(evaluator.ours, evaluator.theirs)


def _buying(evaluator: Evaluator, gear: Gear) -> float:
    ours, theirs = evaluator.ours, evaluator.theirs
    if gear in ONGOING:
        return evaluator.chance(ours._replace(gear=(*ours.gear, gear)), theirs)
    if gear is Gear.SURVEILLANCE_TRUCK:
        return evaluator.chance(ours._replace(progress=ours.after_moving(TRUCK_MOVE)), theirs)
    if gear is Gear.SMOKE_SCREEN and evaluator.position.deck:
        return average(evaluator.unseen, lambda card: _recruiting(evaluator, card))
    uses = (_using(evaluator, gear, card) for card in targets(gear, evaluator.cards, ours, theirs))
    return max(uses, default=evaluator.chance(ours, theirs))


def _using(evaluator: Evaluator, gear: Gear, card: Agent) -> float:
    if gear is Gear.MIND_CONTROL:
        return evaluator.chance(evaluator.ours, evaluator.theirs.without(card))
    if gear is Gear.SPYCATION:
        rest = evaluator.ours.without(card)
        return max(
            evaluator.chance(ours, evaluator.theirs) for ours in (rest, rest.recruiting(card))
        )
    return _recruiting(evaluator, card)


def _recruiting(evaluator: Evaluator, card: Agent) -> float:
    return evaluator.chance(evaluator.ours.recruiting(card), evaluator.theirs)
