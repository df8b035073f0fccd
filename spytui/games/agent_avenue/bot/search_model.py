"""How `hard` thinks in Agent Avenue: it solves the turn, or in teams simulates to its end."""

from collections.abc import Sequence
from math import ceil

from spytui.bots.contract import Estimate
from spytui.bots.learned import LearnedSearchModel
from spytui.games.agent_avenue.bot import equilibrium
from spytui.rules.agent_avenue.state import Avenue
from spytui.rules.agent_avenue.view import Position
from spytui.rules.chance import Rng


class AvenueSearchModel(LearnedSearchModel[Position, Avenue]):
    budgets = (3900, 3100, 2800)
    option_share = 0.72
    trust = 0.3
    solved_worlds = 12
    temperature = 0.006
    """About how much of its chance a solution gives up, for the sake of a wider mix."""

    def solve(self, rng: Rng, effort: float) -> Sequence[Estimate]:
        if not equilibrium.is_solvable(position := self.view.position):
            return ()
        worlds = ceil(self.solved_worlds * effort)
        return equilibrium.solve(
            position, self.network_of(self.seat), rng, worlds, self.temperature
        )

    def far_enough(self, world: Avenue, moves_made: int) -> bool:
        return world.turn > self.view.position.turn and super().far_enough(world, moves_made)


class GlancingModel(AvenueSearchModel):
    """For `normal`, since the policy alone takes cards so regularly that it can be read."""

    solved_worlds = 1
    temperature = 0.05
