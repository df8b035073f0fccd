"""Playing one simulated game out."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, TypeVar

from spytui.bots.contract import SearchModel
from spytui.rules.chance import Rng
from spytui.rules.contract import Move, State

T = TypeVar("T")


class CommonDraws:
    """Common random numbers: every move tried in a world meets the same draws."""

    __slots__ = ("_drawn", "_firsts", "_rng", "_seed", "_shares")

    def __init__(self, rng: Rng, firsts: Sequence[float]) -> None:
        """`firsts` are the first numbers that the playout's own choices get."""
        self._rng, self._firsts = rng, firsts
        self._shares: dict[str, list[float]] = {}
        self._drawn: dict[str, int] = {}
        self._seed = int(rng.random() * 2**53)

    def rewind(self) -> Rng:
        """Start again, and give the stream for the playout's choices."""
        self._drawn, rng = {}, Rng(self._seed)
        rng.random = chain(self._firsts, iter(rng.random, None)).__next__
        return rng

    def pick(self, label: str, among: Sequence[T], bag: str = "deck") -> T:
        count = self._drawn.get(bag, 0)
        self._drawn[bag] = count + 1
        shares = self._shares.setdefault(bag, [])
        if count == len(shares):
            shares.append(self._rng.random())
        return among[int(shares[count] * len(among))]


def simulate(
    model: SearchModel[Any, Any], start: State[Any], move: Move, draws: CommonDraws
) -> float:
    """The searching seat's chance in this world, if it makes this move."""
    world, rng, seat, made = start.copy(), draws.rewind(), model.seat, 0
    while True:
        world.apply(seat, move, draws, None)
        made += 1
        if outcome := world.outcome():
            winning = sum(side[0] in outcome.winners for side in model.sides)
            return 1 / winning if model.seat in outcome.winners else 0.0
        if model.far_enough(world, made):
            return model.evaluate(world)[model.seat - 1]
        seat = world.to_act()[0]
        move = model.playout_move(world, seat, rng)
