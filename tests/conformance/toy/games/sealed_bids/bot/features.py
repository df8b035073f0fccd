"""Sealed Bids in numbers. A card is told by the share of the unseen cards that it beats."""

from spytui.bots.encoding import at_least, numbers
from spytui.bots.features import Features
from tests.conformance.toy.rules.sealed_bids import card_of, points

_MOST_CARDS = 4


class BidsFeatures(Features):
    def __init__(self, position, seat):
        super().__init__(position, seat)
        self._unseen, self._hand = position.unseen(), position.hands[seat - 1]
        self._rivals = [each for each in range(1, len(position.hands) + 1) if each != seat]

    def view(self):
        rounds = self.position.rounds
        lead = points(rounds, self.seat) - max(points(rounds, rival) for rival in self._rivals)
        return self._cards(self._hand) + at_least(lead + 3, 6) + numbers(len(self._rivals) - 1)

    def moves(self, legal):
        return {
            move: numbers(self._beats(card_of(move))) + at_least(place, _MOST_CARDS - 1)
            for place, move in enumerate(legal)
        }

    def secrets(self, world):
        held = [card for rival in self._rivals for card in world.hands[rival]]
        best = sorted(held)[-_MOST_CARDS:]
        return self._cards(best) + self._cards(sorted(world.bids.values()))

    def _beats(self, card):
        return sum(card > other for other in self._unseen) / len(self._unseen)

    def _cards(self, cards):
        """The highest first, then how many there are."""
        shares = [*map(self._beats, reversed(cards)), *[0] * _MOST_CARDS]
        return numbers(*shares[:_MOST_CARDS]) + at_least(len(cards), _MOST_CARDS)
