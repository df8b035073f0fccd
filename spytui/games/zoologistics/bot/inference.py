"""Bayesian inference of each rival's recipe, from the tokens taken and passed over.

It reads the log, which the learned parts never see.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import fsum
from operator import add
from typing import NamedTuple, TypeAlias

from spytui.games.zoologistics.bot.evaluation import Counts, by_lab, less, needs_of
from spytui.match.view import View
from spytui.rules.seats import Seat, all_seats
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.deduction import possible_recipes
from spytui.rules.zoologistics.pieces import Lab, Recipe
from spytui.rules.zoologistics.view import Copy, Position

Belief: TypeAlias = Mapping[Recipe, float]
"""The chance of each recipe that a rival may have."""

_SPYING = by_lab(())
_CARE = 16
"""How many times likelier a pair is to be taken, for each token in it that is needed."""
_SPY = 16
"""The odds of spying, on that scale: as likely as a pair that is half wasted."""
_SLIP = 0.05
"""How often a player errs or bluffs."""


class _Turn(NamedTuple):
    taken: Counts
    boards: tuple[tuple[Counts, float], ...]
    """Those that the player may have faced, with their chances."""


def beliefs(view: View[Position]) -> dict[Seat, Belief]:
    return {rival: belief(view, rival) for rival in all_seats(view.seats) if rival != view.seat}


def belief(view: View[Position], rival: Seat) -> Belief:
    takes = tuple(
        (report.seat, by_lab(tuple(report.facts.get("labs", ()))))
        for report in view.log
        if report.seat and report.kind in ("researched", "looked", "withdrew")
    )
    turns = _turns(takes, by_lab(view.position.board))[rival]
    recipes = possible_recipes(view.position, rival)
    odds = {needs: _odds(needs, turns) for needs in set(map(needs_of, recipes))}
    total = fsum(odds[needs_of(recipe)] for recipe in recipes)
    return {recipe: odds[needs_of(recipe)] / total for recipe in recipes}


def best_copies(view: View[Position]) -> dict[Copy, float]:
    """Those that the viewer has not written, likeliest first."""
    assert view.seat
    chances = {
        Copy(rival, recipe): chance
        for rival, recipes in beliefs(view).items()
        for recipe, chance in recipes.items()
    }
    for written in view.position.copies[view.seat - 1] or ():
        chances.pop(written, None)
    return dict(sorted(chances.items(), key=lambda entry: -entry[1]))


@lru_cache(maxsize=8)
def _turns(takes: Sequence[tuple[Seat, Counts]], board: Counts) -> Mapping[Seat, tuple[_Turn, ...]]:
    """The log leaves out the boards, but each kept two tokens for the next, so work backwards."""
    turns: dict[Seat, tuple[_Turn, ...]] = defaultdict(tuple)
    boards = {board: 1.0}
    for seat, taken in reversed(takes):
        if any(taken):
            later, boards = boards, defaultdict(float)
            for each, chance in later.items():
                for kept in _pairs(each):
                    boards[tuple(map(add, kept, taken))] += chance / len(_pairs(each))
        turns[seat] = (_Turn(taken, tuple(boards.items())), *turns[seat])
    return turns


@cache
def _pairs(board: Counts) -> Sequence[Counts]:
    tokens = [lab for lab, count in zip(Lab, board, strict=True) for _ in range(count)]
    return [by_lab(pair) for pair in combinations(tokens, pieces.TOKENS_A_TURN)]


def _odds(lack: Counts, turns: Sequence[_Turn]) -> float:
    """Of these turns, from a player who set out to find these tokens."""
    odds = 1.0
    for taken, boards in turns:
        odds *= fsum([chance * _take_chances(lack, board)[taken] for board, chance in boards])
        lack = less(lack, taken)
    return odds


@lru_cache(maxsize=16384)
def _take_chances(lack: Counts, board: Counts) -> Mapping[Counts, float]:
    odds = {pair: _CARE ** (sum(lack) - sum(less(lack, pair))) for pair in _pairs(board)}
    odds[_SPYING] = _SPY if any(lack) else len(odds)
    total = sum(odds.values())
    return {take: _SLIP / len(odds) + (1 - _SLIP) * each / total for take, each in odds.items()}
