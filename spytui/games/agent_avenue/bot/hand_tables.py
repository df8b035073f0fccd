"""Every hand, with its offers and its discards, as arrays of indexes."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from spytui.bots.encoding import Array
from spytui.rules.agent_avenue.cards import COPIES, HAND_SIZE, Agent
from spytui.rules.agent_avenue.hands import may_hide

AGENTS = tuple(Agent)
LAID = 2


def _hands(size: int) -> dict[tuple[Agent, ...], int]:
    every = combinations_with_replacement(sorted(AGENTS), size)
    held = (hand for hand in every if all(hand.count(each) <= COPIES[each] for each in hand))
    return {hand: index for index, hand in enumerate(held)}


HANDS, SHORT, KEPT = map(_hands, (HAND_SIZE, HAND_SIZE - 1, HAND_SIZE - LAID))
"""Whole, after a discard, and after an offer."""
_WAYS = np.array(
    [[comb(n, k) for k in range(HAND_SIZE + 1)] for n in range(max(COPIES.values()) + 1)]
)


class Offers(NamedTuple):
    """A row for each offer of each hand. A hand's rows lie together."""

    hand: Array
    up: Array
    down: Array
    kept: Array
    starts: Array
    """Of each hand's rows."""


@cache
def offers() -> Offers:
    rows = [
        (index, AGENTS.index(up), AGENTS.index(down), KEPT[without(cards, up, down)])
        for cards, index in HANDS.items()
        for up in dict.fromkeys(cards)
        for down in may_hide(cards, up)
    ]
    hands, ups, downs, kept = np.array(rows).T
    return Offers(hands, ups, downs, kept, np.flatnonzero(np.diff(hands, prepend=-1)))


class Swaps(NamedTuple):
    left: Array
    """For each hand and each of its cards, the short hand that discarding it leaves."""
    refilled: Array
    """For each short hand and each agent, the hand after drawing it."""
    whole_counts: Array
    short_counts: Array


@cache
def swaps() -> Swaps:
    return Swaps(
        np.array([[SHORT[without(cards, card)] for card in cards] for cards in HANDS]),
        # A hand that cannot be held is never drawn, so any index will do.
        np.array([[HANDS.get(tuple(sorted((*cards, a))), 0) for a in AGENTS] for cards in SHORT]),
        *(
            np.array([[cards.count(a) for a in AGENTS] for cards in each])
            for each in (HANDS, SHORT)
        ),
    )


def ways(pool: Array) -> Array:
    """Of dealing each hand from so many of each agent."""
    counted: Array = _WAYS[pool, swaps().whole_counts].prod(axis=1)
    return counted


def without(cards: tuple[Agent, ...], *gone: Agent) -> tuple[Agent, ...]:
    return tuple((Counter(cards) - Counter(gone)).elements())
