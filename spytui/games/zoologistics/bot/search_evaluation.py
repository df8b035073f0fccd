"""Who would match whom at the end, if each player guessed from the cards seen and the tokens."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from math import fsum
from typing import NamedTuple

from spytui.games.zoologistics.bot.evaluation.packed_tokens import (
    BYTE_SUM,
    PackedTokens,
    less,
    pack_tokens,
    packed,
    unpacked,
)
from spytui.games.zoologistics.bot.evaluation.recipe_odds import by_needs, token_odds
from spytui.rules.zoologistics.pieces import DECKS, RECIPE_TOKENS, Recipe, Spot, needs

_MOST_COPIES = 6
"""On one rival."""
_STILL_POSSIBLE = 0.8
"""The share of a deck that a guesser has not ruled out by seeing it elsewhere."""
_BLUR = 0.3
"""Guessers differ, so a recipe's place in their order is this uncertain."""


class Puzzle(NamedTuple):
    """One recipe, as one guesser sees it."""

    chances: tuple[float, ...]
    """Of the likeliest guesses, as they seem to the guesser."""
    solved: tuple[float, ...]
    """The chance of a match, by the number of copies spent."""


_HOPELESS = Puzzle((), (0.0,))


@cache
def parts(recipe: Recipe) -> tuple[PackedTokens, ...]:
    """The tokens behind each set of the recipe's cards. A set has a bit for each spot."""
    return tuple(
        pack_tokens(needs(tuple(trait for spot, trait in enumerate(recipe) if cards >> spot & 1)))
        for cards in range(1 << len(Spot))
    )


@lru_cache(maxsize=131072)
def puzzle(whole: PackedTokens, seen: PackedTokens, held: PackedTokens) -> Puzzle:
    """For a recipe that needs `whole`, of which the cards seen account for `seen`."""
    if not seen:
        return _HOPELESS
    hidden = whole - seen
    created = None if less(seen, held) else not less(whole, held)
    unseen = hidden % BYTE_SUM * len(Spot) // RECIPE_TOKENS
    return _puzzles(less(held, seen), unseen, created)[hidden]


def match_chances(puzzles: Sequence[Puzzle], copies: int) -> list[float]:
    """The copies go to the likeliest guesses, whichever rivals they are for."""
    if len(puzzles) == 1:
        return [solved[min(copies, len(solved) - 1)] for _, solved in puzzles]
    guesses = sorted([chance for chances, _ in puzzles for chance in chances], reverse=True)
    least = guesses[copies - 1] if copies <= len(guesses) else -1.0
    for_ties, matches = guesses[:copies].count(least), []
    for chances, solved in puzzles:
        spent = 0
        for chance in chances:
            if chance < least or (chance == least and not for_ties):
                break
            spent, for_ties = spent + 1, for_ties - (chance == least)
        matches.append(solved[spent])
    return matches


@lru_cache(maxsize=8192)
def _puzzles(
    spare: PackedTokens, unseen: int, created: bool | None
) -> Mapping[PackedTokens, Puzzle]:
    """By the tokens that the unseen cards need. Every deck has the same labs, so any will do."""
    groups, held = by_needs(tuple(DECKS.values())[:unseen]), unpacked(spare)
    odds = {each: token_odds(each, held, created) for each in groups}
    total = fsum(odds[each] * len(recipes) for each, recipes in groups.items())
    odds = {each: round(weight / total, 9) for each, weight in odds.items()}
    chances: list[float] = []
    solved: dict[PackedTokens, tuple[float, ...]] = {}
    ahead = 0
    for chance, run in groupby(sorted(odds, key=odds.__getitem__, reverse=True), odds.__getitem__):
        alike = list(run)
        tied = sum(len(groups[each]) for each in alike)
        chances += [chance] * min(tied, _MOST_COPIES - len(chances))
        solved |= dict.fromkeys(map(packed, alike), _solved(ahead, tied, unseen))
        ahead += tied
    likeliest = tuple(chances)
    return {hidden: Puzzle(likeliest, each) for hidden, each in solved.items()}


@cache
def _solved(ahead: int, tied: int, unseen: int) -> tuple[float, ...]:
    left = _STILL_POSSIBLE**unseen
    first = ahead * left * (1 - _BLUR)
    last = 1 + (ahead + tied - 1) * left * (1 + _BLUR / 2)
    shares = ((copies - first) / (last - first) for copies in range(_MOST_COPIES + 1))
    return tuple(min(1.0, max(0.0, share)) for share in shares)
