"""What a table is worth to one seat, in points ahead of its rivals."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from spytui.rules.seats import Seat
from spytui.rules.secret_of_the_woods.cards import ACTIONS_A_TURN, Card, Cards, secret_score
from spytui.rules.secret_of_the_woods.view import Position

_SCORING_SHARE = 0.8
"""Of a seat's remaining actions, those that it can expect to spend on scoring."""
_FARTHEST = 10.0
"""Actions. The table changes too much to count on any more."""
_FINDING = 4.0
"""Actions that it takes to come by a Fox or a Hare, and play it."""
_FOUND = 0.4
_FALLBACK = 0.15
"""The worth of a second way to score."""
_MICE = 1.5
"""Points an action, for being able to rearrange the table."""


class Holding(NamedTuple):
    """All that matters about one seat's cards on the table."""

    foxes: int
    hares: int
    plants: int
    mice: int
    secret: float


@lru_cache(maxsize=65536)
def holding(area: Cards, secret: Card | None) -> Holding:
    """An unknown secret card counts as the average of the kinds."""
    kinds = [secret] if secret else list(Card)
    worth = sum(secret_score(kind, area) for kind in kinds) / len(kinds)
    count = area.count
    return Holding(count(Card.FOX), count(Card.HARE), count(Card.PLANT), count(Card.MICE), worth)


def horizon(position: Position) -> float:
    """How many scoring actions each seat can count on: the deck loses at least a card a turn."""
    actions = ACTIONS_A_TURN * max(position.deck - 1, 0) / len(position.players)
    return min(_SCORING_SHARE * actions, _FARTHEST)


def expected_lead(holdings: Sequence[Holding], seat: Seat, actions: float) -> float:
    """The points still to come for this seat, less those for an average rival."""
    hares = plants = 0
    for each in holdings:
        hares += each.hares
        plants += each.plants
    lacking = _FOUND * max(actions - _FINDING, 0)
    worths = []
    for each in holdings:
        by_fox = hares * (actions if each.foxes else lacking)
        by_hare = plants * (actions if each.hares else lacking)
        best, other = (by_fox, by_hare) if by_fox > by_hare else (by_hare, by_fox)
        tools = _MICE * actions if each.mice else 0
        worths.append(best + _FALLBACK * other + tools + each.secret)
    own = worths[seat - 1]
    return own - (fsum(worths) - own) / (len(worths) - 1)
