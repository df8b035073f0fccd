"""Agent Avenue one move ahead: each move is rated by the chance of winning that it leaves."""

from collections.abc import Mapping

from spytui.bots.contract import Reason, Tactics
from spytui.games.agent_avenue.bot import reasons
from spytui.games.agent_avenue.bot.imagination import AvenueImagination
from spytui.games.agent_avenue.bot.offers import rate_plays, rate_takes
from spytui.games.agent_avenue.bot.outlook import Outlook
from spytui.games.agent_avenue.bot.shopping import rate_market
from spytui.match.view import View
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.chance import Luck
from spytui.rules.contract import Move
from spytui.rules.names import Names


class AvenueTactics(Tactics[Position]):
    slip_rate = 0.38

    def rate(self, view: View[Position], luck: Luck) -> Mapping[Move, float]:
        outlook = Outlook(view.position)
        match view.position.phase:
            case Phase.OFFER | Phase.LEAD | Phase.UP | Phase.DOWN:
                return rate_plays(outlook, view.moves, luck)
            case Phase.TAKE:
                return rate_takes(outlook, luck)
        return rate_market(outlook, view.moves)

    def imagination(self, view: View[Position]) -> AvenueImagination:
        return AvenueImagination(view)

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(Outlook(view.position), move)


TACTICS = AvenueTactics()
