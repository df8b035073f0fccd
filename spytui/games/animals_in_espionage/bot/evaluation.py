"""What play says about each cover, taken at face value: as if nobody posed.

Arrays have a row for each cover and a column for each animal or move. Whatever is summed is first
rounded to a power of two, so that every machine gets the same sums.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import permutations

import numpy as np

from spytui.bots.encoding import Array
from spytui.rules.animals_in_espionage.cards import AGENTS, Animal, Card, Cards
from spytui.rules.animals_in_espionage.rounds import Round, Split, ways_to_split
from spytui.rules.animals_in_espionage.scoring import Cover

COLUMN = {animal: column for column, animal in enumerate(Animal)}
_ICONS = {card: np.eye(len(Animal))[COLUMN[card.animal]] * card.icons for card in Card}
_LARGE = 1.5 * 2**40
_SLIPS = 0.1
"""The share of decisions put down to a bluff or a slip, so that no one move settles the matter."""
_DOUBT = 0.5
"""The gain at which a player takes the better of two things three times in four."""


def icons(cards: Iterable[Card], less: Iterable[Card] = ()) -> Array:
    counts = [0.0] * len(COLUMN)
    for card in cards:
        counts[COLUMN[card.animal]] += card.icons
    for card in less:
        counts[COLUMN[card.animal]] -= card.icons
    return np.array(counts)


def rounded(values: Array) -> Array:
    """To a 4096th, which is all the precision that a float of this size has."""
    coarse: Array = (values + _LARGE) - _LARGE
    return coarse


def leaning(gain: Array) -> Array:
    """From -1 to 1: how surely a player takes what gains them this much."""
    return rounded(gain / (np.abs(gain) + _DOUBT))


def summable(odds: Array) -> Array:
    """Rounded, but never to 0."""
    return rounded(odds) + 2.0**-12


@cache
def distinct_splits(hand_size: int) -> tuple[Split, ...]:
    """A split and its mirror image are as good as each other, so this has one of each pair."""
    return tuple(split for split in ways_to_split(hand_size) if split.left < split.right)


@cache
def _places(hand_size: int) -> tuple[Array, Array]:
    """For each split and card: 1 if left and -1 if right; and its share of the card handed over."""
    splits, places = distinct_splits(hand_size), range(hand_size)
    sides = [[(at in each.left) - (at in each.right) for at in places] for each in splits]
    kept = [[(at in each.kept) / len(each.kept) for at in places] for each in splits]
    return np.array(sides, float), np.array(kept)


_IN_ORDER = {
    len(split.left): index
    for index, split in enumerate(distinct_splits(5))
    if split.left + split.right == (0, 1, 2, 3)
}


class Covers:
    """Every cover with this double agent, or with any where it starts face down.

    A stake is what an icon adds to a player's lead by going to them, rather than to their rival.
    """

    def __init__(self, double: Animal | None) -> None:
        self.all = [Cover(*each) for each in permutations(AGENTS, 3) if double in (None, each[2])]
        self.row = {cover: row for row, cover in enumerate(self.all)}
        self.identity, self.spy, self.double = (
            np.array([[float(cover[part] is animal) for animal in Animal] for cover in self.all])
            for part in range(3)
        )
        mole, taken = np.array([float(a is Animal.MOLE) for a in Animal]), self.identity + self.spy
        self.private = self.identity - self.spy
        self.stakes = self.private + 2 * self.double - 2 * mole
        self._blind_stakes = self.private + (1 - taken - mole) / 2 - 2 * mole
        self.facing = (taken @ taken.T == 0) * (self.double @ self.double.T)
        """1 where two covers can be at one table."""

    def believed(self, knows_double: bool) -> Array:
        stakes: Array = self.stakes if knows_double else self._blind_stakes
        return stakes

    def choice_odds(self, gaps: Array, added: Array, knows_double: bool) -> Array:
        """Two decisions in effect: which pile to have, and whether to have the added card."""
        stakes = self.believed(knows_double)
        pile, card = (1 + (1 - _SLIPS) * leaning(stakes @ each) for each in (gaps, added))
        odds: Array = pile * card
        return odds

    def split_odds(self, hand: Cards, knows_double: bool) -> Array:
        """How likely each of `distinct_splits` is, against a rival who might have any cover."""
        cards, (sides, kept) = hand_icons(hand), _places(len(hand))
        own, others = self.believed(knows_double) @ cards, self.private @ cards

        def lost(own: Array, others: Array) -> Array:
            lean = leaning(own)
            losses: Array = own * (self.facing @ lean) + self.facing @ (lean * others)
            return losses

        losses = lost(own @ sides.T, others @ sides.T) + lost(own, others) @ kept.T
        near = np.maximum(1 - (losses - losses.min(1, keepdims=True)) / 48, 0)
        near *= near
        near *= near
        odds = rounded(near * near)
        shares: Array = _SLIPS + (1 - _SLIPS) * len(sides) * odds / odds.sum(1, keepdims=True)
        return shares


def hand_icons(hand: Cards) -> Array:
    """A column for each card."""
    return np.array([_ICONS[card] for card in hand]).T


def split_icons(hand: Cards) -> tuple[Array, Array]:
    """A column for each of `distinct_splits`: the left pile less the right, and the cards kept."""
    cards, (sides, kept) = hand_icons(hand), _places(len(hand))
    return cards @ sides.T, cards @ kept.T


covers_with = cache(Covers)


class Suspects:
    """The covers that a player may be facing."""

    def __init__(self, covers: Covers, own: Cover) -> None:
        self.all = [
            cover
            for cover in covers.all
            if own.double in (None, cover.double) and not {*own[:2]} & {*cover}
        ]
        self.row = {cover: row for row, cover in enumerate(self.all)}
        self.rows = rows = np.array([covers.row[cover] for cover in self.all])
        """Where they are among all the covers."""
        self.parts = np.array([covers.identity[rows], covers.spy[rows], covers.double[rows]])
        self.identity, self.spy, self.double = self.parts
        self.same_identity = self.identity @ self.identity.T
        self.believed = {knows: covers.believed(knows)[rows] for knows in (False, True)}
        assert own.identity and own.spy
        self.truth = covers.stakes[rows]
        """The real stakes, which are the same for both players."""
        self.truth[:, [COLUMN[own.identity], COLUMN[own.spy]]] = 1, -1
        self.facing = covers.facing[rows]
        self.facing_us = self.facing * covers.identity[:, COLUMN[own.identity]]


suspects_of = lru_cache(maxsize=512)(Suspects)


@lru_cache(maxsize=2048)
def split_evidence(covers: Covers, left: Cards, right: Cards, handed: Card, knows: bool) -> Array:
    """A face-down card is left out of account."""
    odds: Array = covers.split_odds((*left, *right, handed), knows)[:, _IN_ORDER[len(left)]].copy()
    return odds


def choice_icons(table: Round) -> tuple[Array, Array]:
    """What the chooser preferred: the pile taken less the other, and the added card or its lack."""
    assert table.taken and table.added
    kept = 1 if table.added_to is table.taken else -1
    return icons(table.laid(table.taken), table.laid(table.taken.other)), _ICONS[table.added] * kept
