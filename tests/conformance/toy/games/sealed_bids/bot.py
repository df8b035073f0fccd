"""How bots play Sealed Bids."""

from spytui.bots.contract import Imagination, Reason, Tactics
from tests.conformance.toy.rules.sealed_bids import card_of, points


def beaten_by(view, move):
    """How many of the cards that a rival might hold are higher."""
    return sum(card > card_of(move) for card in view.position.unseen())


class BidsImagination(Imagination):
    simulations = 600

    def shortlist(self, luck):
        return dict.fromkeys(self.view.moves, 0.5)

    def playout_move(self, world, seat, luck):
        return luck.choice(world.moves(seat))

    def seen_as(self, world, seat, move):
        return "bid"

    def far_enough(self, world, moves_made):
        return False  # the game is short enough to play out

    def evaluate(self, world):
        shares = [1 + points(world.rounds, seat) for seat in world.hands]
        return [share / sum(shares) for share in shares]


class BidsTactics(Tactics):
    slip_rate = 0.5

    def rate(self, view, luck):
        return {move: -beaten_by(view, move) for move in view.moves}

    def imagination(self, view):
        return BidsImagination(view)

    def explain(self, view, move, names):
        higher = f"{beaten_by(view, move)} of the {len(view.position.unseen())} unseen cards"
        return Reason(f"Bid the {card_of(move)}", f"It loses to {higher}.")


TACTICS = BidsTactics()
