"""Each seat holds a numbered card for each round. All bid one in secret, and the highest scores."""

from dataclasses import dataclass, field

from spytui.rules.contract import Game, Outcome
from spytui.rules.dealing import remaining
from spytui.rules.events import Event
from spytui.rules.seats import all_seats, sees
from spytui.rules.text import listed


@dataclass(frozen=True)
class Edition:
    cards: range
    rounds: int


EDITIONS = {1: Edition(range(1, 16), rounds=4), 2: Edition(range(1, 13), rounds=3)}
LATEST = EDITIONS[max(EDITIONS)]


def card_of(move):
    return int(move.removeprefix("bid "))


def points(rounds, seat):
    return sum(bids[seat - 1] == max(bids) for bids in rounds)


@dataclass(frozen=True)
class Position:
    """A card that the viewer may not know is `None`."""

    edition: Edition
    hands: tuple
    bids: tuple
    """This round's, as pairs of a seat and its card."""
    rounds: tuple
    """The bids that have been opened."""

    def unseen(self):
        seen = (*self.hands, dict(self.bids).values(), *self.rounds)
        return remaining(dict.fromkeys(self.edition.cards, 1), *seen)


@dataclass
class Auction:
    edition: Edition
    deck: list
    hands: dict
    bids: dict = field(default_factory=dict)
    rounds: tuple = ()

    def to_act(self):
        return tuple(seat for seat, hand in self.hands.items() if hand and seat not in self.bids)

    def moves(self, seat):
        return [f"bid {card}" for card in sorted(self.hands[seat]) if seat in self.to_act()]

    def apply(self, seat, move, chance, log):
        card = self.bids[seat] = card_of(move)
        self.hands[seat].remove(card)
        if log is not None:
            log.append(Event("bid", seat, secret={"card": card}, seen_by=(seat,)))
        if len(self.bids) == len(self.hands):
            self.rounds += (tuple(self.bids.pop(bidder) for bidder in self.hands),)
            if log is not None:
                log.append(Event("opened", public={"bids": self.rounds[-1]}, reveals=True))

    def view(self, viewer):
        def known(card, seat):
            return card if sees(viewer, seat) else None

        return Position(
            self.edition,
            tuple(tuple(known(c, seat) for c in sorted(hand)) for seat, hand in self.hands.items()),
            tuple((seat, known(card, seat)) for seat, card in sorted(self.bids.items())),
            self.rounds,
        )

    def outcome(self):
        if len(self.rounds) < self.edition.rounds:
            return None
        scores = tuple(points(self.rounds, seat) for seat in self.hands)
        winners = tuple(seat for seat in self.hands if scores[seat - 1] == max(scores))
        return Outcome(winners, scores, "points")

    def copy(self):
        hands = {seat: list(hand) for seat, hand in self.hands.items()}
        return Auction(self.edition, list(self.deck), hands, dict(self.bids), self.rounds)


class SealedBids(Game):
    version = max(EDITIONS)

    def start(self, setup, chance, log):
        edition = EDITIONS[setup.edition]
        state = Auction(edition, list(edition.cards), {seat: [] for seat in all_seats(setup.seats)})
        for seat, hand in state.hands.items():
            for _ in range(edition.rounds):
                hand.append(chance.pick(f"draw {seat}", state.deck))
                state.deck.remove(hand[-1])
        return state

    def sample(self, position, rng):
        deck = rng.shuffled(position.unseen())
        hands = {s: [c or deck.pop() for c in hand] for s, hand in enumerate(position.hands, 1)}
        bids = {seat: card or deck.pop() for seat, card in position.bids}
        return Auction(position.edition, deck, hands, bids, position.rounds)

    def refusal(self, position, move):
        return "a bid is one card from your hand: bid CARD"

    def narrate(self, report, names):
        if report.kind == "bid":
            return f"{names(report.seat)} bid {report.facts.get('card', 'in secret')}."
        bids = report.facts["bids"]
        best = bids.index(max(bids)) + 1
        return f"The bids were {listed(bids)}, so {names.do(best, 'score')}."

    def verdict(self, position, outcome, names):
        return f"{names(*outcome.winners)} won the most rounds."


GAME = SealedBids()
