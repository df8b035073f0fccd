"""Agent Avenue one move ahead: each move is rated by the chance of winning that it leaves."""

from collections.abc import Mapping

from spytui.bots.contract import Reason, Tactics
from spytui.games.agent_avenue.bot import reasons
from spytui.games.agent_avenue.bot.evaluation import Evaluator
from spytui.games.agent_avenue.bot.heuristic import rate_moves
from spytui.games.agent_avenue.bot.search_model import AvenueSearchModel
from spytui.match.view import View
from spytui.rules.agent_avenue.view import Position
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.names import Names


class AvenueTactics(Tactics[Position]):
    slip_rate = 0.38

    def rate(self, view: View[Position], rng: Rng) -> Mapping[Move, float]:
        return rate_moves(view, rng)

    def search_model(self, view: View[Position]) -> AvenueSearchModel:
        return AvenueSearchModel(view)

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(Evaluator(view.position), move)


TACTICS = AvenueTactics()
