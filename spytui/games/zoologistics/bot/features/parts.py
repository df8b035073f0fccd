"""The runs of bytes that the features are joined from. The same ones come up again and again."""

from functools import cache, lru_cache
from math import fsum

from spytui.bots.encoding import at_least, numbers
from spytui.games.zoologistics.bot.evaluation import Counts, Seen, by_lab, guesses, less, needs_of
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.pieces import Spot

_COPIES = (1, 2, 4)
"""The numbers of copies for which the chance of a match is told."""
NO_TOKENS = by_lab(())


@lru_cache(maxsize=16384)
def in_order(counts: Counts, order: tuple[int, ...]) -> bytes:
    return numbers(*(counts[lab] / 2 for lab in order))


@lru_cache(maxsize=4096)
def steps(counts: Counts, order: tuple[int, ...]) -> bytes:
    return b"".join(at_least(counts[lab], 3) for lab in order)


@lru_cache(maxsize=8192)
def progress(lack: Counts, turns: int) -> bytes:
    """With so many turns to find what is lacking."""
    short = sum(lack)
    spare = pieces.TOKENS_A_TURN * turns - short if short else 12
    amounts = numbers(short / 4, not short, short % 2, max(lack) / 2, sum(map(bool, lack)) / 2)
    return amounts + at_least(spare + 1, 9)[::2] + numbers(spare / 6)


@cache
def research(tokens: int, needed: int, lopsided: int) -> bytes:
    return numbers(not tokens, needed > 0, needed > 1, lopsided / 3)


@cache
def lead(points: int) -> bytes:
    return numbers(points / 8, max(-4, min(points, 4)) / 3)


@lru_cache(maxsize=4096)
def standing(tokens: int, looks: int, turns: int, reach: float) -> bytes:
    decoys = at_least((tokens - pieces.RECIPE_TOKENS) // pieces.DECOYS_A_COPY + 1, 4)
    return numbers(1, tokens / 8, looks / 3, turns / 5, reach) + decoys


@lru_cache(maxsize=16384)
def suspected(held: Counts, known: Counts, unseen: int) -> bytes:
    """A rival as we see them: the cards left, our chances of a match, and what they may lack."""
    spare, short = less(held, known), sum(less(known, held))
    return at_least(unseen, len(Spot)) + _chances(tuple(sorted(spare)), unseen) + numbers(short / 3)


@lru_cache(maxsize=4096)
def _chances(spare: Counts, unseen: int) -> bytes:
    ranked = guesses(spare, unseen, None)
    chances = [each.chance for each in ranked[: max(_COPIES)] for _ in range(each.recipes)]
    lacking = fsum(each.chance * each.recipes * sum(less(each.needs, spare)) for each in ranked)
    return numbers(*(2 * fsum(chances[:copies]) for copies in _COPIES), lacking / 3)


def exposure(held: Counts, needs: Counts, seen: Seen) -> bytes:
    """How soon someone who saw these cards would guess the rest, once the species is complete."""
    known = needs_of(seen)
    hidden = less(needs, known)
    return _solved(tuple(sorted(zip(less(held, needs), hidden, strict=True))))


@lru_cache(maxsize=16384)
def _solved(decoys_and_hidden: tuple[tuple[int, int], ...]) -> bytes:
    hidden, spare = zip(*((need, decoys + need) for decoys, need in decoys_and_hidden), strict=True)
    unseen = sum(hidden) * len(Spot) // pieces.RECIPE_TOKENS
    ranked = guesses(spare, unseen, True)
    own = next(each.chance for each in ranked if each.needs == hidden)
    ahead = sum(each.recipes for each in ranked if each.chance > own)
    tied = sum(each.recipes for each in ranked if each.chance == own)
    found = (max(0, min((copies - ahead) / tied, 1)) for copies in _COPIES)
    return at_least(unseen, len(Spot)) + numbers(*found, 2 * own)


NO_LOOK = bytes(len(suspected(NO_TOKENS, NO_TOKENS, 0) + lead(0)))
