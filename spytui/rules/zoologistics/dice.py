"""Where the two spy dice lead."""

from functools import cache, lru_cache
from itertools import product
from typing import TypeAlias

from spytui.rules.seats import Seat, all_seats
from spytui.rules.zoologistics.pieces import DECKS, DIE, Spot
from spytui.rules.zoologistics.view import Keeper, Position, closed_to

Card: TypeAlias = tuple[Seat, Spot]


def rival_for(face: int, spy: Seat, seats: int) -> Seat | None:
    """Counting rivals from the spy's left. Against a single rival, an even face meets a guard."""
    if seats == 2 and face % 2 == 0:
        return None
    return (spy + (face - 1) % (seats - 1)) % seats + 1


def spot_for(face: int) -> Spot | None:
    """The highest faces are locked doors."""
    return list(Spot)[face - 1] if face <= len(Spot) else None


@cache
def pips_to_reach(dice: tuple[int, int], spy: Seat, seats: int) -> dict[Card, int]:
    """For each rival's spot, the fewest pips by which the dice must be shifted to reach it."""
    pips: dict[Card, int] = {}
    for first, second in product(DIE, DIE):
        if (rival := rival_for(first, spy, seats)) and (spot := spot_for(second)):
            shift = abs(first - dice[0]) + abs(second - dice[1])
            pips[rival, spot] = min(shift, pips.get((rival, spot), shift))
    return pips


def chance_of_news(position: Position, spy: Seat, rival: Seat | None = None) -> float:
    """That a roll puts a card new to the spy within reach: anyone's, or this rival's."""
    keeper = position.keeper(spy)
    done = keeper.matched + closed_to(position.edition, position.keepers, spy)
    return _chance(keeper.looked, done, spy, position.seats, rival)


@lru_cache(maxsize=4096)
def _chance(
    looked: tuple[Card, ...], done: tuple[Seat, ...], spy: Seat, seats: int, rival: Seat | None
) -> float:
    owners = (each for each in ((rival,) if rival else all_seats(seats)) if each not in done)
    wanted = set(product(owners, DECKS)).difference(looked)
    rolls = _within_reach(Keeper(looked=looked).spy_points, spy, seats)
    return list(map(wanted.isdisjoint, rolls)).count(False) / len(rolls)


@cache
def _within_reach(points: int, spy: Seat, seats: int) -> list[frozenset[Card]]:
    """For each roll."""
    rolls = (pips_to_reach(dice, spy, seats) for dice in product(DIE, DIE))
    return [frozenset(card for card, pips in each.items() if pips <= points) for each in rolls]
