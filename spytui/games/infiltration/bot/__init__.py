"""Infiltration's bots."""

from spytui.bots.contract import Reason
from spytui.bots.learned import LearnedTactics
from spytui.games.infiltration.bot import reasons
from spytui.games.infiltration.bot.features import InfiltrationFeatures
from spytui.games.infiltration.bot.search_model import InfiltrationSearchModel
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.infiltration.view import Position
from spytui.rules.names import Names


class InfiltrationTactics(LearnedTactics[Position]):
    features = InfiltrationFeatures
    model = InfiltrationSearchModel
    training_decisions = (2_600_000, 1_500_000)
    slip_rate = 0.27
    looseness = 2.5
    mixing = 0.03

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(view.position, move)


TACTICS = InfiltrationTactics()
