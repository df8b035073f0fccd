"""Agent Avenue one move ahead: each move is rated by the chance of winning that it leaves."""

from collections.abc import Mapping

from spytui.bots.contract import Reason, Tactics
from spytui.games.agent_avenue.bot import reasons
from spytui.games.agent_avenue.bot.offers import rate_plays, rate_takes
from spytui.games.agent_avenue.bot.outlook import Outlook
from spytui.games.agent_avenue.bot.search_model import AvenueSearchModel
from spytui.games.agent_avenue.bot.shopping import rate_market
from spytui.match.view import View
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.names import Names


class AvenueTactics(Tactics[Position]):
    slip_rate = 0.38

    def rate(self, view: View[Position], rng: Rng) -> Mapping[Move, float]:
        outlook = Outlook(view.position)
        match view.position.phase:
            case Phase.OFFER | Phase.LEAD | Phase.UP | Phase.DOWN:
                return rate_plays(outlook, view.moves, rng)
            case Phase.TAKE:
                return rate_takes(outlook, rng)
        return rate_market(outlook, view.moves)

    def search_model(self, view: View[Position]) -> AvenueSearchModel:
        return AvenueSearchModel(view)

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(Outlook(view.position), move)


TACTICS = AvenueTactics()
