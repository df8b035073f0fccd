"""Infiltration one card ahead: each move is rated by the best way out that it leaves."""

from collections.abc import Mapping

from spytui.bots.contract import Reason, Tactics
from spytui.games.infiltration.bot import reasons
from spytui.games.infiltration.bot.evaluation import Evaluator
from spytui.games.infiltration.bot.heuristic import rate_moves
from spytui.games.infiltration.bot.search_model import InfiltrationSearchModel
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.infiltration.view import Position
from spytui.rules.names import Names


class InfiltrationTactics(Tactics[Position]):
    slip_rate = 0.15

    def rate(self, view: View[Position], rng: Rng) -> Mapping[Move, float]:
        return rate_moves(Evaluator(view.position), view.moves)

    def search_model(self, view: View[Position]) -> InfiltrationSearchModel:
        return InfiltrationSearchModel(view)

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(view.position, move)


TACTICS = InfiltrationTactics()
