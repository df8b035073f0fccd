"""How bots play Sealed Bids."""

from spytui.bots.contract import Reason, SearchModel, Tactics
from tests.conformance.toy.rules.sealed_bids import card_of, points


def beaten_by(view, move):
    """How many of the cards that a rival might hold are higher."""
    return sum(card > card_of(move) for card in view.position.unseen())


class BidsSearchModel(SearchModel):
    simulations = 600

    def shortlist(self, rng):
        return dict.fromkeys(self.view.moves, 0.5)

    def playout_move(self, world, seat, rng):
        return rng.choice(world.moves(seat))

    def seen_as(self, world, seat, move):
        return "bid"

    def far_enough(self, world, moves_made):
        return False  # the game is short enough to play out

    def evaluate(self, world):
        shares = [1 + points(world.rounds, seat) for seat in world.hands]
        return [share / sum(shares) for share in shares]


class BidsTactics(Tactics):
    slip_rate = 0.5

    def rate(self, view, rng):
        return {move: -beaten_by(view, move) for move in view.moves}

    def search_model(self, view):
        return BidsSearchModel(view)

    def explain(self, view, move, names):
        higher = f"{beaten_by(view, move)} of the {len(view.position.unseen())} unseen cards"
        return Reason(f"Bid the {card_of(move)}", f"It loses to {higher}.")


TACTICS = BidsTactics()
