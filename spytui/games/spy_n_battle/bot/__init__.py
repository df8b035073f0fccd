"""Spy 'n Battle's bots: each step is rated by what it does to the stretches that it touches."""

from collections.abc import Mapping

from spytui.bots.contract import Reason, Tactics
from spytui.games.spy_n_battle.bot import reasons
from spytui.games.spy_n_battle.bot.heuristic import rate_moves
from spytui.games.spy_n_battle.bot.search_model import BattleSearchModel
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.spy_n_battle.view import Position


class BattleTactics(Tactics[Position]):
    slip_rate = 0.2

    def rate(self, view: View[Position], rng: Rng) -> Mapping[Move, float]:
        return rate_moves(view)

    def search_model(self, view: View[Position]) -> BattleSearchModel:
        return BattleSearchModel(view)

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(view.position, move)


TACTICS = BattleTactics()
