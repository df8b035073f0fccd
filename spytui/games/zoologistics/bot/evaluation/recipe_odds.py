"""How likely each of a rival's recipes is, from the cards seen and the research in plain sight."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb, factorial, fsum, prod
from typing import TypeAlias

from spytui.rules.zoologistics.pieces import LABS_FOR, Lab, Recipe, Trait

Counts: TypeAlias = tuple[int, ...]
"""Tokens of each lab."""
Options: TypeAlias = tuple[tuple[Trait, ...], ...]
"""The traits that each spot may still hold."""

_LABS = tuple(Lab)
_DECOY_ODDS = 0.4
"""How readily a player takes a token that is of no use, against one that is needed."""
_UNFINISHED_ODDS = 0.2
"""For each token that a recipe would still lack, once the research could have been complete."""


@lru_cache(maxsize=4096)
def by_lab(tokens: tuple[Lab, ...]) -> Counts:
    return tuple(map(tokens.count, _LABS))


@cache
def _with_trait(needs: Counts, trait: Trait) -> Counts:
    return tuple(a + b for a, b in zip(needs, by_lab(LABS_FOR[trait]), strict=True))


@lru_cache(maxsize=1024)
def by_needs(options: Options) -> dict[Counts, list[Recipe]]:
    """Research cannot tell apart recipes that need the same tokens, so they are weighed as one."""
    if not options:
        return {by_lab(()): [()]}
    groups: dict[Counts, list[Recipe]] = {}
    for needs, starts in by_needs(options[:-1]).items():
        for trait in options[-1]:
            group = groups.setdefault(_with_trait(needs, trait), [])
            group += [(*start, trait) for start in starts]
    return groups


@lru_cache(maxsize=65536)
def token_odds(needs: Counts, held: Counts, created: bool | None) -> float:
    pairs = tuple(zip(needs, held, strict=True))
    lacking = sum(need - have for need, have in pairs if need > have)
    if created is not None and created == bool(lacking):
        return 0
    odds = prod(
        comb(need, have) if have <= need else _DECOY_ODDS ** (have - need) / factorial(have - need)
        for need, have in pairs
    )
    return odds * _UNFINISHED_ODDS**lacking if sum(held) >= sum(needs) else odds


@lru_cache(maxsize=1024)
def likeliest(
    options: Options, tokens: tuple[Lab, ...], created: bool | None, most: int
) -> Sequence[tuple[Recipe, float]]:
    """The few likeliest recipes with their chances, best first."""
    held, groups = by_lab(tokens), by_needs(options)
    weights = {needs: token_odds(needs, held, created) for needs in groups}
    total = fsum(weight * len(groups[needs]) for needs, weight in weights.items())
    best: list[tuple[Recipe, float]] = []
    for needs in sorted(weights, key=weights.__getitem__, reverse=True):
        if len(best) == most or not weights[needs]:
            break
        best += [(recipe, weights[needs] / total) for recipe in groups[needs][: most - len(best)]]
    return tuple(best)
