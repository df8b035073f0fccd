"""Playing imagined games out, with a tree for each seat.

A seat's tree branches only on what that seat would have seen. With one tree for all, an imagined
rival would answer the hidden card itself, and no bluff could ever look worth making.
"""

from collections.abc import Hashable, Sequence
from math import log, sqrt
from typing import Any, TypeVar

from spytui.bots.contract import Chances, Imagination
from spytui.rules.chance import Luck
from spytui.rules.contract import Move, Outcome, State
from spytui.rules.seats import Seat, all_seats

T = TypeVar("T")


class Fate:
    """One world's draws, the same for every move tried in it, so that luck cancels out."""

    __slots__ = ("_drawn", "_luck", "_shares", "seed")

    def __init__(self, luck: Luck) -> None:
        self._luck = luck
        self._shares: dict[str, list[float]] = {}
        self._drawn: dict[str, int] = {}
        self.seed = int(luck.random() * 2**53)

    def rewind(self) -> None:
        self._drawn = {}

    def pick(self, label: str, among: Sequence[T], bag: str = "deck") -> T:
        count = self._drawn.get(bag, 0)
        self._drawn[bag] = count + 1
        shares = self._shares.setdefault(bag, [])
        if count == len(shares):
            shares.append(self._luck.random())
        return among[int(shares[count] * len(among))]


class _Arm:
    __slots__ = ("offered", "total", "visits")

    def __init__(self) -> None:
        self.offered = self.visits = 0
        self.total = 0.0


class _Node:
    __slots__ = ("arms", "visits")

    def __init__(self) -> None:
        self.arms: dict[Move, _Arm] = {}
        self.visits = 0


class Trees:
    def __init__(self, imagination: Imagination[Any, Any]) -> None:
        self._mind = imagination
        self._seats = all_seats(imagination.view.seats)
        self._sides = imagination.game.sides(imagination.view.seats)
        self._trees: dict[Seat, dict[Hashable, _Node]] = {seat: {} for seat in self._seats}

    def simulate(self, start: State[Any], move: Move, fate: Fate) -> float:
        """How the searching seat fares in this world if it makes this move."""
        mind, world, luck = self._mind, start.copy(), Luck(fate.seed)
        fate.rewind()
        seat, made = mind.seat, 0
        history: list[tuple[Seat, Move, Hashable]] = []
        chosen: list[tuple[Seat, _Arm]] = []
        while True:
            if made < mind.tree_depth:
                history.append((seat, move, mind.seen_as(world, seat, move)))
            world.apply(seat, move, fate, None)
            made += 1
            if (outcome := world.outcome()) or mind.far_enough(world, made):
                break
            seat = world.to_act()[0]
            if made <= mind.tree_depth:
                move, arm = self._choose(world, seat, history, luck)
                chosen.append((seat, arm))
            else:
                move = mind.playout_move(world, seat, luck)
        chances = self._shares(outcome) if outcome else mind.evaluate(world)
        for seat, arm in chosen:
            arm.visits += 1
            arm.total += chances[seat - 1]
        return chances[mind.seat - 1]

    def _choose(
        self,
        world: State[Any],
        seat: Seat,
        history: Sequence[tuple[Seat, Move, Hashable]],
        luck: Luck,
    ) -> tuple[Move, _Arm]:
        """UCB among the first few candidates, and among more of them as the visits mount."""
        mind, tree = self._mind, self._trees[seat]
        seen = tuple([(by, move if by == seat else public) for by, move, public in history])
        key = (seen, mind.situation(world, seat))
        node = tree.get(key) or tree.setdefault(key, _Node())
        width = 1 + int(sqrt(node.visits / mind.patience))
        node.visits += 1
        if width == 1:
            moves: Sequence[Move] = (mind.playout_move(world, seat, luck),)
        else:
            moves = mind.candidates(world, seat, luck)[:width]
        best, best_score = moves[0], -1.0
        for move in moves:
            arm = node.arms.get(move) or node.arms.setdefault(move, _Arm())
            arm.offered += 1
            score = 9.0
            if arm.visits:
                bonus = mind.exploration * sqrt(log(arm.offered) / arm.visits)
                score = arm.total / arm.visits + bonus
            if score > best_score:
                best, best_score = move, score
        return best, node.arms[best]

    def _shares(self, outcome: Outcome) -> Chances:
        """A win that several sides share is divided among them."""
        winning = sum(side[0] in outcome.winners for side in self._sides)
        return [1 / winning if seat in outcome.winners else 0.0 for seat in self._seats]
