"""A position's worth with the hands counted in, which shows the forks that a next offer makes."""

from math import log, sqrt
from typing import NamedTuple

from spytui.bots.odds import logistic
from spytui.games.agent_avenue.bot.search_evaluation import public_table, weights
from spytui.games.agent_avenue.bot.search_evaluation.offer_game import OfferGame, weigh, without
from spytui.games.agent_avenue.bot.search_evaluation.public_table import (
    MARKET_STOP,
    Cards,
    places,
    steps,
)
from spytui.rules.agent_avenue.side import Side
from spytui.rules.agent_avenue.state import Avenue
from spytui.rules.agent_avenue.view import Phase

_NEARLY = 0.02
_LOOKAHEAD_SHARE = 0.6
"""The share of an estimate that comes from playing the next offer through."""


class SideWithHands(NamedTuple):
    """A side with its secrets."""

    side: Side
    hands: tuple[Cards, ...]
    discards: int

    def having(self, side: Side) -> "SideWithHands":
        return SideWithHands(side, self.hands, self.discards)


class Turn(NamedTuple):
    mover: SideWithHands
    waiter: SideWithHands
    turns_left: int
    """Before the cards run out, counting this one."""


def turn_of(world: Avenue) -> Turn:
    mover, waiter = (_with_hands(world, world.sides[n]) for n in (world.active, 1 - world.active))
    laid = world.phase is Phase.TAKE
    order = (waiter, mover) if laid else (mover, waiter)
    sizes = [[len(hand) for hand in party.hands] for party in order]
    if world.phase is Phase.DOWN:
        sizes[0][mover.side.seats.index(world.laid_by[0])] += 1
    return Turn(mover, waiter, laid + _turns_left(len(world.deck), sizes))


def log_odds(chance: float) -> float:
    return log((chance + _NEARLY) / (1 + _NEARLY - chance))


class SearchEvaluator:
    def __init__(self, market: bool) -> None:
        self._market = market
        self._known: dict[tuple[Side, Side, bool], tuple[OfferGame, float]] = {}

    def offer_game(self, turn: Turn) -> OfferGame:
        return self._study(turn)[0]

    def static_value(self, turn: Turn) -> float:
        """The mover's chance, from the table and the best offer that it holds."""
        (offer_game, table), (mover, waiter, _) = self._study(turn), turn
        best = offer_game.best_offer(mover.hands)[0]
        if best > 1 - 1e-9:
            return 1.0
        offer, redraws = log_odds(best), sqrt(mover.discards)
        return logistic(
            table
            + weights.BEST_OFFER * offer
            + weights.REDRAW * redraws * max(log_odds(offer_game.good_offer) - offer, 0.0)
            + weights.DISCARDS * (redraws - sqrt(waiter.discards))
            - weights.CARDS_KEPT * offer_game.promise(sum(waiter.hands, ()), -1)
        )

    def lookahead_value(self, turn: Turn, draws: Cards) -> float:
        """The mover's chance, with its best offer played through and `draws` to refill it."""
        offer_game, (mover, waiter, turns_left) = self.offer_game(turn), turn
        _, up, down = offer_game.best_offer(mover.hands)
        if len(mover.hands) == 1:
            hands: tuple[Cards, ...] = (without(mover.hands[0], up, down) + draws or (up,),)
        else:
            hands = (without(sum(mover.hands, ()), up, down) + draws,)
        laid = Turn(SideWithHands(mover.side, hands, mover.discards), waiter, turns_left)
        played = weigh(
            offer_game.take_up_rates[up], self.after(laid, down, up), self.after(laid, up, down)
        )
        return _LOOKAHEAD_SHARE * played + (1 - _LOOKAHEAD_SHARE) * self.static_value(turn)

    def after(self, turn: Turn, kept: int, taken: int, draws: Cards | None = None) -> float:
        """The mover's chance once the cards fall so. With `draws`, it looks a turn further."""
        chance = self.offer_game(turn).splits[kept][taken]
        if chance in (0.0, 1.0):
            return chance
        mover, waiter, turns_left = turn
        ours, theirs = steps(mover.side)[kept], steps(waiter.side)[taken]
        following = Turn(waiter.having(theirs.side), mover.having(ours.side), turns_left - 1)
        chance = 1 - (
            self.static_value(following)
            if draws is None
            else self.lookahead_value(following, draws)
        )
        if self._market and ours.shops != theirs.shops:
            return logistic(log_odds(chance) + MARKET_STOP * (ours.shops - theirs.shops))
        return chance

    def _study(self, turn: Turn) -> tuple[OfferGame, float]:
        key = mover, waiter, last = turn.mover.side, turn.waiter.side, turn.turns_left <= 1
        if not (known := self._known.get(key)):
            splits = public_table.splits(mover, waiter, last, self._market)
            table = (
                weights.IN_HAND_TURN
                + weights.TABLE * public_table.strength(mover, waiter)
                + weights.TEAM * (len(mover.seats) - len(waiter.seats))
            )
            known = self._known[key] = OfferGame(splits, public_table.stock(mover, waiter)), table
        return known


def _with_hands(world: Avenue, side: Side) -> SideWithHands:
    holdings = [world.hands[seat] for seat in side.seats]
    discards = sum([holding.discards_left for holding in holdings]) if world.deck else 0
    return SideWithHands(side, tuple([places(holding.cards) for holding in holdings]), discards)


def _turns_left(deck: int, sizes: list[list[int]]) -> int:
    """If nobody discards. `sizes` are each side's hands, the side that offers next first."""
    offers = [hands[0] // 2 if len(hands) == 1 else min(hands) for hands in sizes]
    if 0 in offers:
        return min(2 * offers[0], 2 * offers[1] + 1)
    refills = deck // 2
    return min(2 * (offers[0] + (refills + 1) // 2), 2 * (offers[1] + refills // 2) + 1)
