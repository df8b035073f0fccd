"""Agent Avenue's bots."""

from dataclasses import replace

from spytui.bots.contract import Reason
from spytui.bots.learned import LearnedTactics
from spytui.games.agent_avenue.bot import reasons
from spytui.games.agent_avenue.bot.evaluation import RANK, TurnJudge
from spytui.games.agent_avenue.bot.features import AvenueFeatures
from spytui.games.agent_avenue.bot.search_model import AvenueSearchModel
from spytui.match.view import View
from spytui.rules.agent_avenue.view import Position
from spytui.rules.contract import Move
from spytui.rules.names import Names


class AvenueTactics(LearnedTactics[Position]):
    features = AvenueFeatures
    model = AvenueSearchModel
    training_decisions = (8_000_000,)

    def narrowed(self, view: View[Position]) -> View[Position]:
        judge = TurnJudge(view.position)
        ranks = {move: RANK[judge.sure_result(move)] for move in view.moves}
        best = max(ranks.values())
        return replace(view, moves=tuple(move for move in ranks if ranks[move] == best))

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(TurnJudge(view.position), move)


TACTICS = AvenueTactics()
