"""What the face-up cards are worth to each seat, in points an action. Quick enough for playouts."""

from functools import cached_property, lru_cache
from math import fsum

from spytui.rules.contract import Move
from spytui.rules.seats import Seat
from spytui.rules.secret_of_the_woods.cards import Card, Cards, in_all, placed

WANTED = (Card.FOX, Card.HARE, Card.MICE)
_CHAIN = (Card.FOX, Card.HARE, Card.PLANT, Card.MICE)
"""The kinds that score, are scored from, or can take those away."""
_FALLBACK = 0.3
_PROMISE = 0.3
"""More prey than is on the table yet, which a Fox or a Hare can expect."""
_EXPOSED = 0.75
"""What is left of the worth of a lone card, which Mice could take."""
_MICE = 2.8


@lru_cache(maxsize=16384)
def chain(area: Cards) -> tuple[int, ...]:
    """Its Foxes, Hares, Plants and Mice."""
    return tuple(map(area.count, _CHAIN))


@lru_cache(maxsize=16384)
def _worth(own: tuple[int, ...], hares: int, plants: int) -> float:
    fox, hare, _, mice = (min(count, _EXPOSED) if count < 2 else 1 for count in own)
    by_fox, by_hare = fox * (hares + _PROMISE), hare * (plants + _PROMISE)
    return max(by_fox, by_hare) + _FALLBACK * min(by_fox, by_hare) + _MICE * mice


@lru_cache(maxsize=16384)
def _changed(area: Cards, new: Card, old: Card | None) -> tuple[int, ...]:
    return chain(placed(area, new, old))


class Table:
    """The areas as one seat weighs them."""

    def __init__(self, areas: tuple[Cards, ...], seat: Seat) -> None:
        self._areas, self._seat = areas, seat
        self._chains = [chain(area) for area in areas]
        _, self.hares, self.plants, _ = map(sum, zip(*self._chains, strict=True))
        own = self._chains[seat - 1]
        by_fox, by_hare = self.hares if own[0] else 0, self.plants if own[1] else 0
        self.income = max(by_fox, by_hare)
        self.scoring = "use fox" if by_fox > by_hare else "use hare"
        self._now = self._edge(self._chains, self.hares, self.plants)
        self._played: dict[Card, float] = {}
        self._placed: dict[Card, tuple[float, Move]] = {}

    def _edge(self, chains: list[tuple[int, ...]], hares: int, plants: int) -> float:
        worths = [_worth(each, hares, plants) for each in chains]
        own = worths[self._seat - 1]
        return own - (fsum(worths) - own) / (len(worths) - 1)

    def _gain(self, owner: Seat, new: Card, old: Card | None = None) -> float:
        chains = self._chains[:]
        was, now = chains[owner - 1], _changed(self._areas[owner - 1], new, old)
        chains[owner - 1] = now
        hares, plants = self.hares + now[1] - was[1], self.plants + now[2] - was[2]
        return self._edge(chains, hares, plants) - self._now

    def playing(self, card: Card) -> float:
        if card not in self._played:
            self._played[card] = self._gain(self._seat, card) if card in _CHAIN else 0.0
        return self._played[card]

    def lacking(self, hand: Cards) -> float:
        """What the wanted kinds that are not in this hand would add, in all."""
        return fsum([max(self.playing(card), 0) for card in WANTED if card not in hand])

    @cached_property
    def bugs(self) -> int:
        return in_all(self._areas, Card.BUG)

    @cached_property
    def raid(self) -> tuple[float, Seat, Card | None]:
        """The most that taking a card from a rival would gain, whose it is, and which."""
        best: tuple[float, Seat, Card | None] = (0.0, self._seat, None)
        for owner, counts in enumerate(self._chains, 1):
            for old, count in zip(_CHAIN, counts, strict=True):
                if count and owner != self._seat:
                    gain = self._gain(owner, Card.BIRD, old)
                    if gain > best[0]:
                        best = gain, owner, old
        return best

    def placing(self, card: Card) -> tuple[float, Move]:
        """The best that Mice can do with this card."""
        if card not in self._placed:
            best = self.playing(card), f"give {self._seat}"
            _, owner, old = self.raid
            if old:
                best = max(best, (self._gain(owner, card, old), f"replace {owner} {old}"))
            self._placed[card] = best
        return self._placed[card]
