"""Spy 'n Battle's bots."""

from spytui.bots.contract import Reason
from spytui.bots.learned import LearnedTactics
from spytui.games.spy_n_battle.bot import reasons
from spytui.games.spy_n_battle.bot.features import BattleFeatures
from spytui.games.spy_n_battle.bot.search_model import BattleSearchModel
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.spy_n_battle.view import Position


class BattleTactics(LearnedTactics[Position]):
    features = BattleFeatures
    model = BattleSearchModel
    training_decisions = (1_500_000,)
    slip_rate = 0.14
    looseness = 0.4
    mixing = 0.025

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(view.position, move)


TACTICS = BattleTactics()
