"""Playing simulated games out, with a tree for each seat, as in multiple-observer ISMCTS.

A seat's tree branches only on what that seat would have seen. With one tree for all, a simulated
rival would answer the hidden card itself, and no bluff could ever look worth making.

A seat follows the playout policy until its tree has found better. To find that, some games are
played a second time with one choice changed. These probes teach the trees and count for nothing
else, since a rival's experiments would flatter the move being searched.
"""

from collections.abc import Hashable, Sequence
from itertools import chain
from math import fsum, sqrt
from typing import Any, TypeVar

from spytui.bots.contract import Chances, SearchModel
from spytui.rules.chance import Rng
from spytui.rules.contract import Move, Outcome, State
from spytui.rules.seats import Seat, all_seats

T = TypeVar("T")

_PROBE_RATE = 0.12
_FEWEST_PROBES = 5
_SIGNIFICANCE = 2.0
"""In standard errors, the gain that makes a seat change its move."""


class CommonDraws:
    """Common random numbers: every move tried in a world meets the same draws."""

    __slots__ = ("_drawn", "_firsts", "_rng", "_seed", "_shares")

    def __init__(self, rng: Rng, firsts: Sequence[float] = ()) -> None:
        """`firsts` are the first numbers that the playout's own choices get."""
        self._rng, self._firsts = rng, firsts
        self._shares: dict[str, list[float]] = {}
        self._drawn: dict[str, int] = {}
        self._seed = int(rng.random() * 2**53)

    def rewind(self) -> Rng:
        """Start again, and give the stream for the playout's choices."""
        self._drawn, rng = {}, Rng(self._seed)
        if self._firsts:
            rng.random = chain(self._firsts, iter(rng.random, None)).__next__
        return rng

    def pick(self, label: str, among: Sequence[T], bag: str = "deck") -> T:
        count = self._drawn.get(bag, 0)
        self._drawn[bag] = count + 1
        shares = self._shares.setdefault(bag, [])
        if count == len(shares):
            shares.append(self._rng.random())
        return among[int(shares[count] * len(among))]


class _Node:
    """One seat's choice, in all the worlds that look alike to it."""

    __slots__ = ("gains", "learnt")

    def __init__(self) -> None:
        self.learnt: Move | None = None
        self.gains: dict[Move, list[float]] = {}
        """What each other move gained, in the very worlds where the usual one was played too."""

    def worth_probing(self, moves: Sequence[Move], rng: Rng) -> Move:
        """Half the time, the one that has gained most so far."""
        best = max(moves, key=lambda move: fsum(self.gains.get(move, ())))
        promising = fsum(self.gains.get(best, ())) > 0
        return best if promising and rng.random() < 0.5 else rng.choice(moves)

    def note(self, move: Move, gain: float) -> None:
        gains = self.gains.setdefault(move, [])
        gains.append(gain)
        if len(gains) >= _FEWEST_PROBES:
            mean = fsum(gains) / len(gains)
            scatter = fsum((each - mean) ** 2 for each in gains)
            if mean > _SIGNIFICANCE * sqrt(scatter) / len(gains):
                self.learnt, self.gains = move, {}


class _Probe:
    """Another move, at one point of a game that has just been played."""

    def __init__(self, after_moves: int) -> None:
        self.after_moves = after_moves
        self.made: tuple[_Node, Seat, Move] | None = None


class Trees:
    def __init__(self, search_model: SearchModel[Any, Any], rng: Rng) -> None:
        self._model, self._rng = search_model, rng
        self._seats = all_seats(search_model.view.seats)
        self._sides = search_model.game.sides(search_model.view.seats)
        self._trees: dict[Seat, dict[Hashable, _Node]] = {seat: {} for seat in self._seats}
        self.games_played = 0

    def try_move(self, world: State[Any], move: Move, draws: CommonDraws) -> float:
        """How the searching seat fares in this world if it makes this move."""
        chances, choices = self.simulate(world, move, draws)
        if choices and self._rng.random() < _PROBE_RATE:
            probe = _Probe(1 + int(self._rng.random() * choices))
            otherwise, _ = self.simulate(world, move, draws, probe)
            if probe.made:
                node, seat, other = probe.made
                node.note(other, otherwise[seat - 1] - chances[seat - 1])
        return chances[self._model.seat - 1]

    def simulate(
        self, start: State[Any], move: Move, draws: CommonDraws, probe: _Probe | None = None
    ) -> tuple[Chances, int]:
        """Everyone's chances, and how many choices the trees had a say in."""
        model, world, rng = self._model, start.copy(), draws.rewind()
        self.games_played += 1
        seat, made = model.seat, 0
        history: list[tuple[Seat, Move, Hashable]] = []
        while True:
            if made < model.tree_depth:
                history.append((seat, move, model.seen_as(world, seat, move)))
            world.apply(seat, move, draws, None)
            made += 1
            if (outcome := world.outcome()) or model.far_enough(world, made):
                break
            seat = world.to_act()[0]
            move = model.playout_move(world, seat, rng)
            if made <= model.tree_depth:
                node = self._node(world, seat, history)
                if node.learnt and node.learnt in world.moves(seat):
                    move = node.learnt
                if probe and probe.after_moves == made:
                    others = [other for other in model.alternatives(world, seat) if other != move]
                    if others:
                        move = node.worth_probing(others, self._rng)
                        probe.made = node, seat, move
        chances = self._shares(outcome) if outcome else model.evaluate(world)
        return chances, min(made - 1, model.tree_depth)

    def _node(
        self, world: State[Any], seat: Seat, history: Sequence[tuple[Seat, Move, Hashable]]
    ) -> _Node:
        seen = tuple([(by, move if by == seat else public) for by, move, public in history])
        tree, key = self._trees[seat], (seen, self._model.situation(world, seat))
        return tree.get(key) or tree.setdefault(key, _Node())

    def _shares(self, outcome: Outcome) -> Chances:
        """A win that several sides share is divided among them."""
        winning = sum(side[0] in outcome.winners for side in self._sides)
        return [1 / winning if seat in outcome.winners else 0.0 for seat in self._seats]
