"""CRISIS's bots."""

from spytui.bots.contract import Reason
from spytui.bots.learned import LearnedTactics
from spytui.games.crisis_spies.bot import reasons
from spytui.games.crisis_spies.bot.features import CrisisFeatures
from spytui.games.crisis_spies.bot.search_model import CrisisSearchModel
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.crisis_spies.view import Position
from spytui.rules.names import Names


class CrisisTactics(LearnedTactics[Position]):
    features = CrisisFeatures
    model = CrisisSearchModel
    training_decisions = (2_400_000, 1_000_000)
    slip_rate = 0.14
    looseness = 2.0
    mixing = 0.025

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(view.position.board, view.to_act[0], move, names)


TACTICS = CrisisTactics()
