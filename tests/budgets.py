"""How much work the suites that run on every game may do, and where to spend it.

A budget is for a whole game of the catalog, so neither its length nor its options make it slow.
"""

import os
from collections import Counter
from random import Random

from tests.variants import variants_of


def scaled(work):
    return max(1, round(work * float(os.environ.get("SPYTUI_TEST_EFFORT") or 1)))


def share(variant, work):
    """This variant's part of the work for its game."""
    return max(1, scaled(work) // len(variants_of(variant.spec)))


def spread(items, kind, seed=0):
    """The items shuffled, with one of every kind before a second of any: rare kinds come early."""
    items, ranks, counts = list(items), [], Counter()
    Random(seed).shuffle(items)
    for its_kind in map(kind, items):
        counts[its_kind] += 1
        ranks.append(counts[its_kind])
    return [item for _, item in sorted(zip(ranks, items, strict=True), key=lambda pair: pair[0])]


def within(budget, items, cost):
    """The first items, at least one, until their cost has used up the budget."""
    for item in items:
        yield item
        budget -= cost(item)
        if budget <= 0:
            return
