"""How bots play Sealed Bids."""

from spytui.bots.learned import LearnedTactics
from tests.conformance.toy.games.sealed_bids.bot.features import BidsFeatures
from tests.conformance.toy.games.sealed_bids.bot.reasons import explain


class BidsTactics(LearnedTactics):
    features = BidsFeatures
    training_decisions = (100_000, 100_000)

    def explain(self, view, move, names):
        return explain(view, move)


TACTICS = BidsTactics()
