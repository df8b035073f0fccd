"""Secret of the Woods one action ahead: each move is rated by the lead that it adds."""

from collections.abc import Mapping

from spytui.bots.contract import Reason, Tactics
from spytui.games.secret_of_the_woods.bot import reasons
from spytui.games.secret_of_the_woods.bot.heuristic import rate_moves
from spytui.games.secret_of_the_woods.bot.search_model import WoodsSearchModel
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.secret_of_the_woods.view import Position


class WoodsTactics(Tactics[Position]):
    slip_rate = 0.22

    def rate(self, view: View[Position], rng: Rng) -> Mapping[Move, float]:
        return rate_moves(view)

    def search_model(self, view: View[Position]) -> WoodsSearchModel:
        return WoodsSearchModel(view, rate_moves(view))

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(view.position, move, names)


TACTICS = WoodsTactics()
