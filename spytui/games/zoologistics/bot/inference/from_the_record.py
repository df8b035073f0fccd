"""The odds of a rival's recipes, from the position's record of their turns.

It trusts only that research takes the needed tokens that are there. Which decoys come with them is
the rival's to bluff with, and when to spy says little.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from math import fsum
from typing import NamedTuple

from spytui.games.zoologistics.bot.evaluation import Counts, by_lab, less, needs_of, takes
from spytui.rules.seats import Seat
from spytui.rules.zoologistics.deduction import known_wrong, possible_traits
from spytui.rules.zoologistics.pieces import RECIPES, TOKENS_A_TURN, Recipe, Trait
from spytui.rules.zoologistics.view import Copy, Position, Turn

_COSTS = tuple(dict.fromkeys(map(needs_of, RECIPES)))
_RESEARCHING = (1 / 4, 1 / 2, 3 / 4)
"""The chance that a player researches, by the needed tokens that it would bring."""
_SLIP = 0.05
"""How often a player errs or bluffs."""


class Prospect(NamedTuple):
    """The copy of one rival that the viewer would breed."""

    copy: Copy
    chance: float
    next_chance: float
    """Of the runner-up."""


def prospect(position: Position, rival: Seat) -> Prospect | None:
    """`None` only in a sampled world where two rivals share a trait."""
    keeper, traits = position.keeper(rival), tuple(possible_traits(position, rival))
    odds, held = recorded_odds(keeper.turns), by_lab(keeper.tokens)
    groups = [
        (odds[needs], recipes)
        for needs, recipes in _untried(traits, known_wrong(position, rival)).items()
        if not (keeper.created and any(less(needs, held)))
    ]
    if not groups:
        return None
    groups.sort(reverse=True)
    total = fsum([each * len(recipes) for each, recipes in groups])
    best, second, *_ = *(each / total for each, recipes in groups[:2] for _ in recipes[:2]), 0.0
    return Prospect(Copy(rival, groups[0][1][0]), best, second)


@lru_cache(maxsize=1024)
def _untried(
    traits: tuple[tuple[Trait, ...], ...], wrong: tuple[Recipe, ...]
) -> Mapping[Counts, Sequence[Recipe]]:
    """By the tokens that they need."""
    groups = defaultdict(list)
    for recipe in product(*traits):
        if recipe not in wrong:
            groups[needs_of(recipe)].append(recipe)
    return groups


@lru_cache(maxsize=1024)
def recorded_odds(turns: tuple[Turn, ...]) -> Mapping[Counts, float]:
    """Of these turns, for each set of tokens that a recipe may need."""
    if not turns:
        return dict.fromkeys(_COSTS, 1.0)
    earlier, (taken, left) = turns[:-1], turns[-1]
    held, odds = (
        by_lab(tuple(lab for turn in earlier for lab in turn.taken)),
        recorded_odds(earlier),
    )
    board, took = by_lab((*taken, *left)), by_lab(taken)
    return {
        needs: odds[needs] * _chance(tuple(map(min, lack, board)), board, took)
        for needs, lack in zip(_COSTS, _lacks(held), strict=True)
    }


@lru_cache(maxsize=1024)
def _lacks(held: Counts) -> list[Counts]:
    return [less(needs, held) for needs in _COSTS]


@cache
def _chance(wanted: Counts, board: Counts, taken: Counts) -> float:
    """That a player who wants these tokens of the board takes those, or takes none."""
    researching = _RESEARCHING[min(sum(wanted), TOKENS_A_TURN)]
    if not any(taken):
        return 1 - researching
    missed = {take: sum(less(wanted, take)) for take in takes(board)}
    best = [take for take in missed if missed[take] == min(missed.values())]
    return researching * (_SLIP / len(missed) + (1 - _SLIP) * (taken in best) / len(best))
