"""One turn as a guessing game: which card a taker goes for, and so what each offer is worth."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import exp, fsum
from operator import mul

from spytui.bots.odds import logistic
from spytui.games.agent_avenue.bot.search_evaluation.public_table import EACH, Cards, Splits
from spytui.rules.agent_avenue.cards import HAND_SIZE

_TAKER_DOUBT = 0.06
"""The gap in winning chance below which a taker might go either way."""
_READ = 0.25
"""How often a taker guesses right, whichever card is hidden."""
_TOSS = 0.5
"""How much of the rest of the time it might as well toss a coin."""
_CARE = 0.15
"""A wary taker thinks an offer e times as likely if it is this much better for its maker."""
_GOOD_OFFER = 9
"""The rank, among all offers, of one that a few discards can be expected to find."""


@lru_cache(maxsize=1024)
def pairs(hand: Cards) -> tuple[tuple[int, int], ...]:
    """The offers that a hand can make, face-up card first."""
    kinds = sorted(set(hand))
    unlike = tuple((up, down) for up in kinds for down in kinds if up != down)
    return unlike or tuple((kind, kind) for kind in kinds)


def beside(up: int, hand: Cards) -> Sequence[int]:
    """The cards that a hand may lay face down."""
    return [card for card in hand if card != up] or (up,)


def without(hand: Cards, *cards: int) -> Cards:
    rest = list(hand)
    for card in cards:
        if card in rest:
            rest.remove(card)
    return tuple(rest)


def weigh(take_up_rate: float, up_taken: float, down_taken: float, read: float = _READ) -> float:
    """An offer's worth. `take_up_rate` is how often a taker who cannot read it takes face up."""
    return read * min(up_taken, down_taken) + (1 - read) * (
        take_up_rate * up_taken + (1 - take_up_rate) * down_taken
    )


def best_of_a_hand(appeal: Sequence[float], pay: Sequence[float], stock: Sequence[int]) -> float:
    """The mean `pay` when an unknown hand lays its most appealing card."""
    left = total = sum(stock)
    mean = 0.0
    for kind in sorted(EACH, key=appeal.__getitem__, reverse=True):
        if stock[kind]:
            odds = (left / total) ** HAND_SIZE - ((left - stock[kind]) / total) ** HAND_SIZE
            mean += odds * pay[kind]
            left -= stock[kind]
    return mean if total else 0.5


def other_than(kind: int, stock: Sequence[int]) -> list[int]:
    return [*stock[:kind], 0, *stock[kind + 1 :]]


class OfferGame:
    """It rests on the public table alone, so a simulated player learns no hand from it."""

    def __init__(self, splits: Splits, stock: Sequence[int]) -> None:
        self.splits, self.stock = splits, stock
        self._columns = list(zip(*splits, strict=True))
        self.take_up_rates = [
            _TOSS / 2 + (1 - _TOSS) * self._take_up_rate(up, other_than(up, stock), _TAKER_DOUBT)
            for up in EACH
        ]
        self.values = [
            [weigh(take_up_rate, *taken) for taken in zip(column, row, strict=True)]
            for take_up_rate, column, row in zip(
                self.take_up_rates, self._columns, splits, strict=True
            )
        ]
        """The offering side's chance, by the face-up card and then the face-down one."""

    def wary_take_up_rate(self, up: int, doubt: float) -> float:
        """How often the face-up card goes to a taker who asks why it was offered."""
        hidden = zip(other_than(up, self.stock), self.values[up], strict=True)
        return self._take_up_rate(
            up, [count * exp(value / _CARE) for count, value in hidden], doubt
        )

    def best_offer(self, hands: Sequence[Cards]) -> tuple[float, int, int]:
        """Its worth and its two cards. In a team, the leader cannot see the other hand."""
        values = self.values
        if len(hands) == 1:
            return max([(values[up][down], up, down) for up, down in pairs(hands[0])])
        leading = self._leading
        _, up, leader = max([(leading[up], up, n) for n, hand in enumerate(hands) for up in hand])
        return max([(values[up][down], up, down) for down in beside(up, hands[1 - leader])])

    @cached_property
    def good_offer(self) -> float:
        held = [kind for kind in EACH if self.stock[kind] > 1]
        values = sorted([self.values[up][down] for up, down in pairs(tuple(held))], reverse=True)
        return values[min(_GOOD_OFFER, len(values) - 1)] if values else 0.0

    @cached_property
    def edges(self) -> Sequence[float]:
        """How much each kind favours the offering side, whoever ends up with it."""
        lines = zip(self.splits, self._columns, strict=True)
        means = [(fsum(row) + fsum(column)) / (2 * len(EACH)) for row, column in lines]
        usual = fsum(means) / len(means)
        return [mean - usual for mean in means]

    def promise(self, cards: Cards, sign: int = 1) -> float:
        """What cards hold for later turns: for the offering side, or with -1 for its rival."""
        edges = self.edges
        return fsum([edge for kind in sorted(set(cards)) if (edge := sign * edges[kind]) > 0])

    @cached_property
    def _leading(self) -> Sequence[float]:
        rows = enumerate(self.values)
        return [best_of_a_hand(row, row, other_than(up, self.stock)) for up, row in rows]

    def _take_up_rate(self, up: int, hidden: Sequence[float], doubt: float) -> float:
        gap = fsum(map(mul, hidden, self.splits[up])) - fsum(map(mul, hidden, self._columns[up]))
        return logistic(gap / (fsum(hidden) or 1) / doubt)
