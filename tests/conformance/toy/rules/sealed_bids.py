"""A toy with simultaneous choices, scores and three sides, to try the core and the suite on.

Each seat holds three of the cards 1-12. All bid one in secret, and the highest scores a point.
"""

from copy import deepcopy
from dataclasses import dataclass, field

from spytui.rules.catalog import Listing
from spytui.rules.contract import Game, Outcome
from spytui.rules.dealing import remaining
from spytui.rules.events import Event
from spytui.rules.seats import all_seats, sees

TOY = Listing(
    "sealed-bids", "Sealed Bids", "Bid high.", range(2, 4), 1, "teal", "tests.conformance.toy"
)
CARDS = range(1, 13)
ROUNDS = 3


@dataclass(frozen=True)
class Position:
    hands: tuple
    """A hidden card is `None`, here and in `bids`."""
    bids: tuple
    rounds: tuple


@dataclass
class Auction:
    deck: list
    hands: dict
    bids: dict = field(default_factory=dict)
    rounds: tuple = ()

    def to_act(self):
        return tuple(seat for seat, hand in self.hands.items() if hand and seat not in self.bids)

    def moves(self, seat):
        return [f"bid {card}" for card in sorted(self.hands[seat]) if seat in self.to_act()]

    def apply(self, seat, move, chance, log):
        card = self.bids[seat] = int(move.split()[1])
        self.hands[seat].remove(card)
        if log is not None:
            log.append(Event("bid", seat, {}, {"card": card}, (seat,)))
        if len(self.bids) == len(self.hands):
            self.rounds += (tuple(self.bids.pop(bidder) for bidder in self.hands),)
            if log is not None:
                log.append(Event("opened", None, {"bids": self.rounds[-1]}, reveals=True))

    def view(self, viewer):
        def known(card, seat):
            return card if sees(viewer, seat) else None

        return Position(
            tuple(tuple(known(c, seat) for c in sorted(hand)) for seat, hand in self.hands.items()),
            tuple((seat, known(card, seat)) for seat, card in sorted(self.bids.items())),
            self.rounds,
        )

    def outcome(self):
        if len(self.rounds) < ROUNDS:
            return None
        points = {s: sum(bids[s - 1] == max(bids) for bids in self.rounds) for s in self.hands}
        winners = tuple(seat for seat in points if points[seat] == max(points.values()))
        return Outcome(winners, tuple(points.values()), "points")

    def copy(self):
        return deepcopy(self)


class SealedBids(Game):
    def start(self, setup, chance, log):
        state = Auction(list(CARDS), {seat: [] for seat in all_seats(setup.seats)})
        for seat, hand in state.hands.items():
            for _ in range(ROUNDS):
                hand.append(chance.pick(f"draw {seat}", state.deck))
                state.deck.remove(hand[-1])
        return state

    def sample(self, position, luck):
        seen = (*position.hands, *position.rounds, dict(position.bids).values())
        deck = luck.shuffled(remaining(dict.fromkeys(CARDS, 1), *seen))
        hands = {s: [c or deck.pop() for c in hand] for s, hand in enumerate(position.hands, 1)}
        bids = {seat: card or deck.pop() for seat, card in position.bids}
        return Auction(deck, hands, bids, position.rounds)

    def refusal(self, position, move):
        return "a bid is one card from your hand: bid CARD"

    def narrate(self, report, names):
        return f"{names(report.seat)} bid." if report.kind == "bid" else "The bids were opened."

    def verdict(self, position, outcome, names):
        return f"{names(*outcome.winners)} won the most rounds."


GAME = SealedBids()
