"""Zoologistics' aims, and its fixed plans: every number of spy turns, creating or not."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from statistics import fmean
from types import MappingProxyType

from benchmarks.balance.study import Band, Player, Study, Thing
from spytui.bots.tactics.zoologistics.choices import rate_moves
from spytui.match.view import View
from spytui.rules.chance import Luck
from spytui.rules.contract import Move
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.pieces import Lab
from spytui.rules.zoologistics.view import Phase, Position


class FixedSpying:
    """It spies on its last turns, when the rivals' research is there to guide it."""

    def __init__(self, spy_turns: int, creating: bool, seed: int) -> None:
        self._spy_turns, self._creating, self._luck = spy_turns, creating, Luck(seed)

    def choose(self, view: View[Position]) -> Move:
        position, moves = view.position, view.moves
        if position.phase is Phase.CHOOSE:
            if pieces.rounds(position.seats) - position.round < self._spy_turns:
                return "spy"
            return self._research(position, [move for move in moves if move != "spy"])
        return self._best(position, moves)

    def _research(self, position: Position, moves: Sequence[Move]) -> Move:
        """Its research turns are few, so it takes the most that it can of what it lacks."""
        recipe = tuple(filter(None, position.traits(position.active)))
        tokens = position.keeper(position.active).tokens
        lacking = {
            move: len(pieces.missing(recipe, (*tokens, *map(Lab, move.split()[1:]))))
            for move in moves
        }
        aim = (min if self._creating else max)(lacking.values())
        return self._best(position, [move for move in moves if lacking[move] == aim])

    def _best(self, position: Position, moves: Sequence[Move]) -> Move:
        ratings = rate_moves(position, moves)
        return max(self._luck.shuffled(ratings), key=ratings.__getitem__)
