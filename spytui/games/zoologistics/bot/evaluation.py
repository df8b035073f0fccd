"""Which recipes a player's tokens point to. Tokens are counted by lab."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from math import factorial, fsum, prod
from typing import NamedTuple, TypeAlias

from spytui.rules.seats import Seat
from spytui.rules.zoologistics.pieces import DECKS, LABS_FOR, TOKENS_A_TURN, Lab, Recipe, Trait
from spytui.rules.zoologistics.view import Copy, Position

Counts: TypeAlias = tuple[int, ...]
Seen: TypeAlias = tuple[Trait | None, ...]

_LABS = tuple(Lab)
_ONE_SHORT = 0.25
"""How much less likely a recipe is for each of its tokens that the player has not taken."""


@lru_cache(maxsize=4096)
def by_lab(tokens: tuple[Lab, ...]) -> Counts:
    return tuple(map(tokens.count, _LABS))


@lru_cache(maxsize=4096)
def needs_of(traits: Seen) -> Counts:
    return by_lab(tuple(lab for trait in traits if trait for lab in LABS_FOR[trait]))


@lru_cache(maxsize=65536)
def less(counts: Counts, others: Counts) -> Counts:
    """Never below zero."""
    return tuple([max(one - other, 0) for one, other in zip(counts, others, strict=True)])


@cache
def takes(board: Counts) -> Sequence[Counts]:
    """Each way to take a turn's tokens. Ways that look alike are all listed."""
    each = [lab for lab, count in zip(Lab, board, strict=True) for _ in range(count)]
    return [by_lab(some) for some in combinations(each, TOKENS_A_TURN)]


@cache
def by_needs(spots: tuple[int, ...]) -> Mapping[Counts, Sequence[Recipe]]:
    """Every way to fill these spots, by the tokens that it takes."""
    decks, groups = tuple(DECKS.values()), defaultdict(list)
    for traits in product(*(decks[spot] for spot in spots)):
        groups[needs_of(traits)].append(traits)
    return groups


class Guess(NamedTuple):
    chance: float
    """Of each recipe with these needs."""
    needs: Counts
    recipes: int


@lru_cache(maxsize=8192)
def guesses(spare: Counts, unseen: int, created: bool | None) -> list[Guess]:
    """For the cards not seen, likeliest first, if decoys are taken at random.

    `spare` are the tokens that the cards seen do not account for. Every deck has the same labs.
    """
    groups = by_needs(tuple(range(unseen)))
    odds = {
        needs: _ONE_SHORT**short / prod(map(factorial, less(spare, needs)))
        for needs in groups
        if created != bool(short := sum(less(needs, spare)))
    }
    total = fsum(each * len(groups[needs]) for needs, each in odds.items())
    return sorted(
        (Guess(each / total, n, len(groups[n])) for n, each in odds.items()), reverse=True
    )


def likeliest(position: Position, rival: Seat) -> Iterator[tuple[float, Copy]]:
    """By the rival's tokens alone, once the species are announced."""
    seen, keeper = position.traits(rival), position.keeper(rival)
    held, known = by_lab(keeper.tokens), needs_of(seen)
    spots = tuple(spot for spot, trait in enumerate(seen) if not trait)
    elsewhere = {trait for recipe in position.recipes for trait in recipe}
    created = None if any(less(known, held)) else keeper.created
    for chance, needs, _ in guesses(less(held, known), len(spots), created):
        for traits in by_needs(spots)[needs]:
            if elsewhere.isdisjoint(traits):
                rest = iter(traits)
                yield chance, Copy(rival, tuple([trait or next(rest) for trait in seen]))
