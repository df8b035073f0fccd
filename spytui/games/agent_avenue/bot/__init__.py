"""Agent Avenue's bots."""

from collections.abc import Mapping
from dataclasses import replace

from spytui.bots.contract import Habit, Reason
from spytui.bots.learned import LearnedTactics
from spytui.bots.search import draw, search
from spytui.games.agent_avenue.bot import habits, reasons
from spytui.games.agent_avenue.bot.equilibrium import is_solvable
from spytui.games.agent_avenue.bot.evaluation import RANK, TurnJudge
from spytui.games.agent_avenue.bot.features import AvenueFeatures
from spytui.games.agent_avenue.bot.search_model import AvenueSearchModel, GlancingModel
from spytui.match.view import View
from spytui.rules.agent_avenue.view import Position
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.names import Names


class AvenueTactics(LearnedTactics[Position]):
    slip_rate, slips_anywhere = 0.48, True
    features = AvenueFeatures
    model = AvenueSearchModel
    training_decisions = (8_000_000,)
    has_tells = True

    def narrowed(self, view: View[Position]) -> View[Position]:
        judge = TurnJudge(view.position)
        ranks = {move: RANK[judge.sure_result(move)] for move in view.moves}
        best = max(ranks.values())
        return replace(view, moves=tuple(move for move in ranks if ranks[move] == best))

    def rate(self, view: View[Position], rng: Rng) -> Mapping[Move, float]:
        if not is_solvable(view.position):
            return super().rate(view, rng)
        model = GlancingModel(self.narrowed(view), self.features, self.weights(view.edition))
        estimates = search(model, rng)
        return {**{each.move: each.chance for each in estimates}, draw(estimates, rng): 2}

    def habits_shown(self, view: View[Position], move: Move) -> Mapping[Habit, bool]:
        return habits.habits_shown(TurnJudge(view.position), move)

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(TurnJudge(view.position), move)


TACTICS = AvenueTactics()
