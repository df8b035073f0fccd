"""Where the two spy dice lead."""

from functools import cache
from itertools import product

from spytui.rules.seats import Seat
from spytui.rules.zoologistics.pieces import DIE, Spot


def rival_for(face: int, spy: Seat, seats: int) -> Seat | None:
    """Counting rivals from the spy's left. Against a single rival, an even face meets a guard."""
    if seats == 2 and face % 2 == 0:
        return None
    return (spy + (face - 1) % (seats - 1)) % seats + 1


def spot_for(face: int) -> Spot | None:
    """The highest faces are locked doors."""
    return list(Spot)[face - 1] if face <= len(Spot) else None


@cache
def pips_to_reach(dice: tuple[int, int], spy: Seat, seats: int) -> dict[tuple[Seat, Spot], int]:
    """For each rival's spot, the fewest pips by which the dice must be shifted to reach it."""
    pips: dict[tuple[Seat, Spot], int] = {}
    for first, second in product(DIE, DIE):
        if (rival := rival_for(first, spy, seats)) and (spot := spot_for(second)):
            shift = abs(first - dice[0]) + abs(second - dice[1])
            pips[rival, spot] = min(shift, pips.get((rival, spot), shift))
    return pips
