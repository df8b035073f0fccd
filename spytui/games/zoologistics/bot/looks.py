"""Where an imagined spy looks. A set of cards is an integer, with a bit for each seat's spot."""

from functools import cache, lru_cache
from itertools import product
from typing import TypeAlias

from spytui.rules.seats import Seat, all_seats
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.pieces import DIE, STARTING_SPY_POINTS, Spot

Cards: TypeAlias = int

SPOTS = len(Spot)
ONE_RECIPE = (1 << SPOTS) - 1
ROLLS = tuple(product(DIE, DIE))
LATE = 2
"""With fewer turns to come than this, it is too late to start on another rival."""

_EARLY_ORDER, _LATE_ORDER = (2, 1, 0, 3, 4), (2, 3, 1, 0, 4)
"""Rivals by the cards seen of them. Tokens often give the last card away, so it can wait."""


@lru_cache(maxsize=1024)
def cards(looked: tuple[tuple[Seat, Spot], ...]) -> Cards:
    return sum(1 << (rival - 1) * SPOTS + list(Spot).index(spot) for rival, spot in looked)


@lru_cache(maxsize=65536)
def plan(seen: Cards, spy: Seat, seats: int, late: bool) -> tuple[tuple[Cards, ...], list[Cards]]:
    """What each roll reaches, and the unseen cards of each rival, the most wanted first."""
    order = _LATE_ORDER if late else _EARLY_ORDER
    unseen = [ONE_RECIPE << (r - 1) * SPOTS & ~seen for r in all_seats(seats) if r != spy]
    unseen.sort(key=lambda each: order.index(SPOTS - each.bit_count()))
    return _reach(spy, seats, STARTING_SPY_POINTS + seen.bit_count()), list(filter(None, unseen))


def best_card(reached: Cards, wanted: list[Cards]) -> Cards:
    """Of a rival's cards the lowest, as the locked doors make it the hardest to reach later."""
    for unseen in wanted:
        if found := unseen & reached:
            return found & -found
    return 0


@cache
def _reach(spy: Seat, seats: int, points: int) -> tuple[Cards, ...]:
    rolls = (pips_to_reach(dice, spy, seats) for dice in ROLLS)
    return tuple(cards(tuple(card for card in pips if pips[card] <= points)) for pips in rolls)
