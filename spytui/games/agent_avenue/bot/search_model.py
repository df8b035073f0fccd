"""How far `hard` looks in Agent Avenue: to the end of the turn."""

from spytui.bots.features import Features
from spytui.bots.learned import LearnedSearchModel
from spytui.bots.weights import Weights
from spytui.match.view import View
from spytui.rules.agent_avenue.state import Avenue
from spytui.rules.agent_avenue.view import Phase, Position

_SIMULATIONS = 620
_LONGER_TURNS = {Phase.LEAD: 0.5, Phase.UP: 0.65}
_WITH_A_MARKET = 0.75
"""Like those, the share of the budget, since each simulation has more moves."""


class AvenueSearchModel(LearnedSearchModel[Position, Avenue]):
    horizon = 1

    def __init__(
        self, view: View[Position], features: type[Features[Position, Avenue]], weights: Weights
    ) -> None:
        super().__init__(view, features, weights)
        position = view.position
        share = _LONGER_TURNS.get(position.phase, 1) * (_WITH_A_MARKET if position.supply else 1)
        self.simulations = int(_SIMULATIONS * share)
        self.worlds = self.simulations // 2

    def far_enough(self, world: Avenue, moves_made: int) -> bool:
        return world.turn > self.view.position.turn and super().far_enough(world, moves_made)
