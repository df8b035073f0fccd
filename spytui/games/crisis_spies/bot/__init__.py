"""CRISIS a round at a time: each move is rated by the business that it leaves at Evaluation."""

from collections.abc import Mapping

from spytui.bots.contract import Reason, Tactics
from spytui.games.crisis_spies.bot import reasons
from spytui.games.crisis_spies.bot.evaluation import Evaluator
from spytui.games.crisis_spies.bot.heuristic import rate_moves
from spytui.games.crisis_spies.bot.search_model import CrisisSearchModel
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.crisis_spies.view import Position
from spytui.rules.names import Names


class CrisisTactics(Tactics[Position]):
    slip_rate = 0.2

    def rate(self, view: View[Position], rng: Rng) -> Mapping[Move, float]:
        return rate_moves(Evaluator(view.position.board, view.to_act[0]), view.moves)

    def search_model(self, view: View[Position]) -> CrisisSearchModel:
        return CrisisSearchModel(view)

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(view.position.board, view.to_act[0], move, names)


TACTICS = CrisisTactics()
