"""An opponent model: which card a rival is likely to take, and which to have hidden."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from math import comb, exp, fsum, prod

from spytui.games.agent_avenue.bot.search_evaluation.offer_game import OfferGame, beside, pairs
from spytui.games.agent_avenue.bot.search_evaluation.public_table import EACH, Cards

_ROUGH = 0.65
"""How often a rival goes by the lead and the obvious threats alone."""
_ROUGH_DOUBT = 0.025
_SHREWD_DOUBT = 0.05
_CARE = 0.022
"""An offer this much better for its maker is e times as likely to be made."""
_RANDOM_OFFER_RATE = 0.12
"""How often it makes any offer at all."""
_TOSS = 0.35
"""How often it takes a card as if by the toss of a coin."""


class RivalModel:
    def __init__(self, rough: OfferGame, shrewd: OfferGame) -> None:
        reasoned = [
            _ROUGH * rough.wary_take_up_rate(up, _ROUGH_DOUBT)
            + (1 - _ROUGH) * shrewd.wary_take_up_rate(up, _SHREWD_DOUBT)
            for up in EACH
        ]
        self.take_up_rates = [_TOSS / 2 + (1 - _TOSS) * take_up_rate for take_up_rate in reasoned]
        """How often it takes each card when that is face up."""
        self._styles = [
            (share, [[exp(value / _CARE) for value in row] for row in offer_game.values])
            for share, offer_game in ((_ROUGH, rough), (1 - _ROUGH, shrewd))
        ]
        self._totals: dict[tuple[Cards, int | None], list[float]] = {}

    def would_offer(self, up: int, down: int, kept: Cards, alone: bool) -> float:
        """How likely it is to hide this card and keep those. A teammate did not choose `up`."""
        hand = tuple(sorted({up, down, *kept}))
        offers = pairs(hand) if alone else [(up, card) for card in beside(up, hand)]
        if (key := (hand, None if alone else up)) not in self._totals:
            self._totals[key] = [
                fsum(weights[a][b] for a, b in offers) for _, weights in self._styles
            ]
        styles = zip(self._styles, self._totals[key], strict=True)
        chosen = fsum([share * weights[up][down] / total for (share, weights), total in styles])
        return (1 - _RANDOM_OFFER_RATE) * chosen + _RANDOM_OFFER_RATE / len(offers)

    def hidden(self, up: int, unseen: Sequence[int], keeps: int, alone: bool) -> list[float]:
        """The odds of each kind being face down, over every hand that it may have come from."""
        odds = [0.0] * len(unseen)
        for hand, ways in _hands(unseen, keeps + 1):
            for down in dict.fromkeys(beside(up, hand)):
                odds[down] += ways * self.would_offer(up, down, hand, alone)
        return odds


def _hands(unseen: Sequence[int], size: int) -> Iterator[tuple[Cards, int]]:
    for hand in combinations_with_replacement([kind for kind in EACH if unseen[kind]], size):
        if ways := prod([comb(unseen[kind], hand.count(kind)) for kind in set(hand)]):
            yield hand, ways
