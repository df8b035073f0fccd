"""Who the rival is, from how they split and choose."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import permutations
from math import exp, fsum, tanh

from spytui.games.animals_in_espionage.bot.evaluation import (
    DECISIVENESS,
    SPLITS_OF_FIVE,
    Chooser,
    Stakes,
    split_values,
    stakes,
    worth_of,
)
from spytui.rules.animals_in_espionage.cards import AGENTS, Card, Cards
from spytui.rules.animals_in_espionage.rounds import Round, rival_of
from spytui.rules.animals_in_espionage.scoring import Cover
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.seats import Seat

_WHIM = 0.1
"""The share of decisions put down to a bluff or a slip, so that no one move settles the matter."""
_CARE_IN_SPLITTING = 2.0
_IN_ORDER = {
    len(split.left): index
    for index, split in enumerate(SPLITS_OF_FIVE)
    if split.left + split.right == (0, 1, 2, 3)
}


def possible_covers(position: Position) -> list[Cover]:
    unseen = position.unseen_agents()
    return [
        Cover(identity, spy, double)
        for identity, spy in permutations(unseen, 2)
        for double in ([position.double] if position.double else unseen)
        if double not in (identity, spy)
    ]


@cache
def facing(cover: Cover) -> tuple[Cover, ...]:
    """The covers that a player with this one may be facing."""
    pairs = permutations([animal for animal in AGENTS if animal not in cover], 2)
    return tuple(Cover(identity, spy, cover.double) for identity, spy in pairs)


def beliefs(position: Position, seat: Seat) -> dict[Cover, float]:
    """Each cover that the seat's rival may have, with its probability, from the seat's position."""
    rival = rival_of(seat)
    odds = {cover: likelihood(position, rival, cover) for cover in possible_covers(position)}
    total = fsum(odds.values())
    return {cover: each / total for cover, each in odds.items()}


def likelihood(position: Position, seat: Seat, cover: Cover) -> float:
    """How well this cover explains all that the seat has done: a weight for an imagined world."""
    odds = 1.0
    for number, table in enumerate(position.rounds, 1):
        odds *= round_odds(table, seat, as_known(position, seat, cover, number))
    return odds


def round_odds(table: Round, seat: Seat, cover: Cover) -> float:
    """How likely the seat was to play its part in a round as it did, with this cover."""
    if table.splitter != seat:
        return _choice_odds(table, cover)
    if not table.added:
        return 1
    hand, index = as_split(table.left, table.right, table.added)
    return split_odds(hand, cover)[index]


def as_known(position: Position, seat: Seat, cover: Cover, round_number: int) -> Cover:
    """The cover less the double agent, if the seat had not seen it by that round."""
    looked = position.looked[seat - 1]
    if not position.walrus or (looked and looked < round_number):
        return cover
    return cover._replace(double=None)


def choice_gains(table: Round, worth: Stakes) -> tuple[float, float]:
    """Two decisions in effect: which of the piles to have, and whether to have the added card."""
    assert table.taken
    assert table.added
    gap = worth_of(table.laid(table.taken), worth) - worth_of(table.laid(table.taken.other), worth)
    return gap, worth_of([table.added], worth) * (1 if table.added_to is table.taken else -1)


def _choice_odds(table: Round, cover: Cover) -> float:
    if not table.taken:
        return 1
    gap, added = choice_gains(table, stakes(cover))
    return _odds_of_gaining(gap) * _odds_of_gaining(added)


def _odds_of_gaining(gain: float) -> float:
    return (1 + (1 - _WHIM) * tanh(DECISIVENESS * gain)) / 2


def as_split(left: Cards, right: Cards, handed: Card) -> tuple[Cards, int]:
    """The five cards as a hand, and which of `SPLITS_OF_FIVE` was made of it."""
    return (*left, *right, handed), _IN_ORDER[len(left)]


@lru_cache(maxsize=1024)
def split_odds(hand: Cards, cover: Cover) -> Sequence[float]:
    """For each of `SPLITS_OF_FIVE`; a face-down card is left out of account."""
    rivals = facing(cover)
    choosers = [Chooser(1 / len(rivals), stakes(each), stakes(cover, each)) for each in rivals]
    return odds_by_value(split_values(hand, SPLITS_OF_FIVE, choosers), _CARE_IN_SPLITTING)


def odds_by_value(values: Sequence[float], care: float) -> list[float]:
    odds = [exp(care * value) for value in values]
    total = fsum(odds)
    return [_WHIM / len(odds) + (1 - _WHIM) * each / total for each in odds]
