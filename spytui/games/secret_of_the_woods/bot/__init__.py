"""Secret of the Woods' bots."""

from spytui.bots.contract import Reason
from spytui.bots.learned import LearnedTactics
from spytui.games.secret_of_the_woods.bot import reasons
from spytui.games.secret_of_the_woods.bot.features import WoodsFeatures
from spytui.games.secret_of_the_woods.bot.search_model import WoodsSearchModel
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.secret_of_the_woods.view import Position


class WoodsTactics(LearnedTactics[Position]):
    features = WoodsFeatures
    model = WoodsSearchModel
    training_decisions = (3_000_000,)
    slip_rate = 0.14
    looseness = 4.0
    mixing = 0.025

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(view.position, move, names)


TACTICS = WoodsTactics()
