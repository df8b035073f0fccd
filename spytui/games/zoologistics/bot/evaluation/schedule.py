"""How much research a species still needs, for a player who waits for good boards."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import fsum
from typing import NamedTuple

from spytui.games.zoologistics.bot.evaluation.recipe_odds import Counts, by_lab
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.pieces import Lab

_FAILURE_IN_TURNS = 25
"""Failing to create the species is as bad as this many forced turns of research."""
_SAME_BOARD = 0.65
"""The chance that one rival's turn leaves a board no better than it was."""
_FRESH_TOKENS = pieces.BOARD_TOKENS - 1
"""Unwanted tokens linger, so a board offers less than as many fresh draws would."""


class Schedule(NamedTuple):
    research_turns: float
    failure: float

    def cost(self) -> float:
        return self.research_turns + _FAILURE_IN_TURNS * self.failure


def lacking(needs: Counts, held: Counts) -> Counts:
    return tuple(
        [need - have if need > have else 0 for need, have in zip(needs, held, strict=True)]
    )


def schedule(lack: Counts, turns: int, rivals: int) -> Schedule:
    return _schedule(tuple(sorted(lack)), turns, rivals)


def schedule_after_passing(
    lack: Counts, board: tuple[Lab, ...], turns: int, rivals: int
) -> Schedule:
    return _passing(tuple(sorted(lack)), _best_take(lack, board), turns, rivals)


@cache
def _best_take(lack: Counts, board: tuple[Lab, ...]) -> Counts:
    """What is left to find: as little as can be, and spread over the labs."""
    takes = set(combinations(board, pieces.TOKENS_A_TURN))
    left = (tuple(sorted(lacking(lack, by_lab(take)))) for take in takes)
    return min(left, key=lambda each: (sum(each), each[::-1]))


@cache
def _boards() -> Counter[tuple[Lab, ...]]:
    return Counter(tuple(sorted(board)) for board in product(Lab, repeat=_FRESH_TOKENS))


@cache
def _offers(lack: Counts) -> Counter[Counts]:
    offers: Counter[Counts] = Counter()
    for board, ways in _boards().items():
        offers[_best_take(lack, board)] += ways
    return offers


@cache
def _schedule(lack: Counts, turns: int, rivals: int) -> Schedule:
    if not any(lack) or not turns:
        return Schedule(0, any(lack))
    offers = _offers(lack)
    return _blend(
        *((n / offers.total(), _facing(lack, left, turns, rivals)) for left, n in offers.items())
    )


@cache
def _facing(lack: Counts, left: Counts, turns: int, rivals: int) -> Schedule:
    if not turns:
        return _schedule(lack, turns, rivals)
    then = _schedule(left, turns - 1, rivals)
    taking = Schedule(then.research_turns + 1, then.failure)
    return min(taking, _passing(lack, left, turns - 1, rivals), key=Schedule.cost)


@cache
def _passing(lack: Counts, left: Counts, turns: int, rivals: int) -> Schedule:
    same, fresh = _facing(lack, left, turns, rivals), _schedule(lack, turns, rivals)
    stuck = _SAME_BOARD**rivals
    return _blend((stuck, same), (1 - stuck, fresh))


def _blend(*cases: tuple[float, Schedule]) -> Schedule:
    return Schedule(
        fsum(chance * case.research_turns for chance, case in cases),
        fsum(chance * case.failure for chance, case in cases),
    )
