"""Who the rival is, from how they split and choose."""

from functools import lru_cache
from itertools import permutations
from math import exp, tanh

from spytui.bots.tactics.animals_in_espionage.evaluation import (
    DECISIVENESS,
    Chooser,
    split_values,
    stakes,
    worth_of,
)
from spytui.rules.animals_in_espionage.cards import AGENTS, Card, Cards
from spytui.rules.animals_in_espionage.rounds import Round, rival_of, ways_to_split
from spytui.rules.animals_in_espionage.scoring import Cover
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.seats import Seat

_WHIM = 0.1
"""The share of decisions put down to a bluff or a slip, so that no one move settles the matter."""
_CARE_IN_SPLITTING = 2.0


def beliefs(position: Position, seat: Seat) -> dict[Cover, float]:
    """Each cover that the seat's rival may have, with its probability, from the seat's position."""
    unseen, rival = position.unseen_agents(), rival_of(seat)
    covers = [
        Cover(identity, spy, double)
        for identity, spy in permutations(unseen, 2)
        for double in ([position.double] if position.double else unseen)
        if double not in (identity, spy)
    ]
    odds = {cover: likelihood(position, rival, cover) for cover in covers}
    total = sum(odds.values())
    return {cover: each / total for cover, each in odds.items()}


def likelihood(position: Position, seat: Seat, cover: Cover) -> float:
    """How well this cover explains all that the seat has done: a weight for an imagined world."""
    odds = 1.0
    for number, table in enumerate(position.rounds, 1):
        known = as_known(position, seat, cover, number)
        if table.splitter != seat:
            odds *= _choice_odds(table, known)
        elif table.added:
            odds *= _split_odds(table.left, table.right, table.added, known)
    return odds


def as_known(position: Position, seat: Seat, cover: Cover, round_number: int) -> Cover:
    """The cover less the double agent, if the seat had not seen it by that round."""
    looked = position.looked[seat - 1]
    if not position.walrus or (looked and looked < round_number):
        return cover
    return cover._replace(double=None)


def _choice_odds(table: Round, cover: Cover) -> float:
    """Two decisions in effect: which of the piles to have, and whether to have the added card."""
    if not (table.taken and table.added):
        return 1
    worth = stakes(cover)
    gap = worth_of(table.laid(table.taken), worth) - worth_of(table.laid(table.taken.other), worth)
    added = worth_of([table.added], worth) * (1 if table.added_to is table.taken else -1)
    return _odds_of_gaining(gap) * _odds_of_gaining(added)


def _odds_of_gaining(gain: float) -> float:
    return (1 + (1 - _WHIM) * tanh(DECISIVENESS * gain)) / 2


@lru_cache(maxsize=1024)
def _split_odds(left: Cards, right: Cards, handed: Card, cover: Cover) -> float:
    """Against the other splits of the same five cards; a face-down card is left out of account."""
    hand = (*left, *right, handed)
    others = list(permutations([animal for animal in AGENTS if animal not in cover], 2))
    rivals = [Cover(identity, spy, cover.double) for identity, spy in others]
    choosers = [Chooser(1 / len(rivals), stakes(each), stakes(cover, each)) for each in rivals]
    splits = [split for split in ways_to_split(len(hand)) if split.left < split.right]
    odds = [exp(_CARE_IN_SPLITTING * value) for value in split_values(hand, splits, choosers)]
    made = (tuple(range(len(left))), tuple(range(len(left), len(hand) - 1)))
    index = next(at for at, split in enumerate(splits) if (split.left, split.right) == made)
    return _WHIM / len(splits) + (1 - _WHIM) * odds[index] / sum(odds)
