"""What to expect of a rival, who may reckon roughly or shrewdly, and now and then on a whim."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from math import comb, exp, fsum, prod

from spytui.games.agent_avenue.bot.dilemma import Dilemma, beside, pairs
from spytui.games.agent_avenue.bot.standing import EACH, Cards

_ROUGH = 0.65
"""How often a rival goes by the lead and the obvious threats alone."""
_ROUGH_DOUBT = 0.025
_SHREWD_DOUBT = 0.05
_CARE = 0.022
"""An offer this much better for its maker is e times as likely to be made."""
_WHIM = 0.12
"""How often it makes any offer at all."""
_TOSS = 0.35
"""How often it takes a card as if by the toss of a coin."""


class Rival:
    def __init__(self, rough: Dilemma, shrewd: Dilemma) -> None:
        reasoned = [
            _ROUGH * rough.wary_lure(up, _ROUGH_DOUBT)
            + (1 - _ROUGH) * shrewd.wary_lure(up, _SHREWD_DOUBT)
            for up in EACH
        ]
        self.lures = [_TOSS / 2 + (1 - _TOSS) * lure for lure in reasoned]
        """How often it takes each card when that is face up."""
        self._minds = [
            (share, [[exp(value / _CARE) for value in row] for row in dilemma.values])
            for share, dilemma in ((_ROUGH, rough), (1 - _ROUGH, shrewd))
        ]
        self._totals: dict[tuple[Cards, int | None], list[float]] = {}

    def would_offer(self, up: int, down: int, kept: Cards, alone: bool) -> float:
        """How likely it is to hide this card and keep those. A teammate did not choose `up`."""
        hand = tuple(sorted({up, down, *kept}))
        offers = pairs(hand) if alone else [(up, card) for card in beside(up, hand)]
        if (key := (hand, None if alone else up)) not in self._totals:
            self._totals[key] = [fsum(urges[a][b] for a, b in offers) for _, urges in self._minds]
        minds = zip(self._minds, self._totals[key], strict=True)
        chosen = fsum([share * urges[up][down] / total for (share, urges), total in minds])
        return (1 - _WHIM) * chosen + _WHIM / len(offers)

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
