"""How far `hard` looks in Agent Avenue: to the end of the turn."""

from spytui.bots.learned import LearnedSearchModel
from spytui.rules.agent_avenue.state import Avenue
from spytui.rules.agent_avenue.view import Position


class AvenueSearchModel(LearnedSearchModel[Position, Avenue]):
    budgets = (3900, 3500, 3200)
    option_share = 0.72
    trust = 0.3

    def far_enough(self, world: Avenue, moves_made: int) -> bool:
        return world.turn > self.view.position.turn and super().far_enough(world, moves_made)
