"""How bots play Sealed Bids."""

from spytui.bots.contract import Tactics
from tests.conformance.toy.games.sealed_bids.bot.heuristic import rate_moves
from tests.conformance.toy.games.sealed_bids.bot.reasons import explain
from tests.conformance.toy.games.sealed_bids.bot.search_model import BidsSearchModel


class BidsTactics(Tactics):
    slip_rate = 0.5

    def rate(self, view, rng):
        return rate_moves(view)

    def search_model(self, view):
        return BidsSearchModel(view)

    def explain(self, view, move, names):
        return explain(view, move)


TACTICS = BidsTactics()
