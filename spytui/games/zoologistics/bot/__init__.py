"""Zoologistics by deduction: each turn goes to whichever of spying and research is worth more."""

from collections.abc import Mapping

from spytui.bots.contract import Reason, Tactics
from spytui.games.zoologistics.bot.heuristic import rate_moves
from spytui.games.zoologistics.bot.reasons import explain
from spytui.games.zoologistics.bot.search_model import ZooSearchModel
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.zoologistics.view import Position


class ZoologisticsTactics(Tactics[Position]):
    slip_rate = 0.3

    def rate(self, view: View[Position], rng: Rng) -> Mapping[Move, float]:
        return rate_moves(view.position, view.moves)

    def search_model(self, view: View[Position]) -> ZooSearchModel:
        return ZooSearchModel(view)

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return explain(view, move, names)


TACTICS = ZoologisticsTactics()
