"""A position's worth with the hands counted in, which shows the forks that a next offer makes."""

from math import log, sqrt
from typing import NamedTuple

from spytui.bots.odds import logistic
from spytui.games.agent_avenue.bot import standing, weights
from spytui.games.agent_avenue.bot.dilemma import Dilemma, weigh, without
from spytui.games.agent_avenue.bot.standing import MARKET_STOP, Cards, places, steps
from spytui.rules.agent_avenue.side import Side
from spytui.rules.agent_avenue.state import Avenue
from spytui.rules.agent_avenue.view import Phase

_NEARLY = 0.02
_SECOND_LOOK = 0.6
"""The share of an estimate that comes from playing the next offer through."""


class Party(NamedTuple):
    """A side with its secrets."""

    side: Side
    hands: tuple[Cards, ...]
    discards: int

    def having(self, side: Side) -> "Party":
        return Party(side, self.hands, self.discards)


class Turn(NamedTuple):
    mover: Party
    waiter: Party
    turns_left: int
    """Before the cards run out, counting this one."""


def turn_of(world: Avenue) -> Turn:
    mover, waiter = (_party(world, world.sides[n]) for n in (world.active, 1 - world.active))
    laid = world.phase is Phase.TAKE
    order = (waiter, mover) if laid else (mover, waiter)
    sizes = [[len(hand) for hand in party.hands] for party in order]
    if world.phase is Phase.DOWN:
        sizes[0][mover.side.seats.index(world.laid_by[0])] += 1
    return Turn(mover, waiter, laid + _turns_left(len(world.deck), sizes))


def log_odds(chance: float) -> float:
    return log((chance + _NEARLY) / (1 + _NEARLY - chance))


class Foresight:
    def __init__(self, market: bool) -> None:
        self._market = market
        self._known: dict[tuple[Side, Side, bool], tuple[Dilemma, float]] = {}

    def dilemma(self, turn: Turn) -> Dilemma:
        return self._study(turn)[0]

    def glance(self, turn: Turn) -> float:
        """The mover's chance, from the table and the best offer that it holds."""
        (dilemma, table), (mover, waiter, _) = self._study(turn), turn
        best = dilemma.best_offer(mover.hands)[0]
        if best > 1 - 1e-9:
            return 1.0
        offer, redraws = log_odds(best), sqrt(mover.discards)
        return logistic(
            table
            + weights.BEST_OFFER * offer
            + weights.REDRAW * redraws * max(log_odds(dilemma.good_offer) - offer, 0.0)
            + weights.DISCARDS * (redraws - sqrt(waiter.discards))
            - weights.CARDS_KEPT * dilemma.promise(sum(waiter.hands, ()), -1)
        )

    def look(self, turn: Turn, draws: Cards) -> float:
        """The mover's chance, with its best offer played through and `draws` to refill it."""
        dilemma, (mover, waiter, turns_left) = self.dilemma(turn), turn
        _, up, down = dilemma.best_offer(mover.hands)
        if len(mover.hands) == 1:
            hands: tuple[Cards, ...] = (without(mover.hands[0], up, down) + draws or (up,),)
        else:
            hands = (without(sum(mover.hands, ()), up, down) + draws,)
        laid = Turn(Party(mover.side, hands, mover.discards), waiter, turns_left)
        played = weigh(dilemma.lures[up], self.after(laid, down, up), self.after(laid, up, down))
        return _SECOND_LOOK * played + (1 - _SECOND_LOOK) * self.glance(turn)

    def after(self, turn: Turn, kept: int, taken: int, draws: Cards | None = None) -> float:
        """The mover's chance once the cards fall so. With `draws`, it looks a turn further."""
        chance = self.dilemma(turn).splits[kept][taken]
        if chance in (0.0, 1.0):
            return chance
        mover, waiter, turns_left = turn
        ours, theirs = steps(mover.side)[kept], steps(waiter.side)[taken]
        following = Turn(waiter.having(theirs.side), mover.having(ours.side), turns_left - 1)
        chance = 1 - (self.glance(following) if draws is None else self.look(following, draws))
        if self._market and ours.shops != theirs.shops:
            return logistic(log_odds(chance) + MARKET_STOP * (ours.shops - theirs.shops))
        return chance

    def _study(self, turn: Turn) -> tuple[Dilemma, float]:
        key = mover, waiter, last = turn.mover.side, turn.waiter.side, turn.turns_left <= 1
        if not (known := self._known.get(key)):
            splits = standing.splits(mover, waiter, last, self._market)
            table = (
                weights.IN_HAND_TURN
                + weights.TABLE * standing.strength(mover, waiter)
                + weights.TEAM * (len(mover.seats) - len(waiter.seats))
            )
            known = self._known[key] = Dilemma(splits, standing.stock(mover, waiter)), table
        return known


def _party(world: Avenue, side: Side) -> Party:
    holdings = [world.hands[seat] for seat in side.seats]
    discards = sum([holding.discards_left for holding in holdings]) if world.deck else 0
    return Party(side, tuple([places(holding.cards) for holding in holdings]), discards)


def _turns_left(deck: int, sizes: list[list[int]]) -> int:
    """If nobody discards. `sizes` are each side's hands, the side that offers next first."""
    offers = [hands[0] // 2 if len(hands) == 1 else min(hands) for hands in sizes]
    if 0 in offers:
        return min(2 * offers[0], 2 * offers[1] + 1)
    refills = deck // 2
    return min(2 * (offers[0] + (refills + 1) // 2), 2 * (offers[1] + refills // 2) + 1)
