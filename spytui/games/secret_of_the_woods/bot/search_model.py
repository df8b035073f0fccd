"""How far `hard` looks in Secret of the Woods: to the end of its turn, or of a game nearly over."""

from spytui.bots.learned import LearnedSearchModel
from spytui.rules.secret_of_the_woods.state import Woods
from spytui.rules.secret_of_the_woods.view import Position


class WoodsSearchModel(LearnedSearchModel[Position, Woods]):
    budgets = (2500, 1900, 1600)
    worlds = 200

    def far_enough(self, world: Woods, moves_made: int) -> bool:
        position = self.view.position
        later = world.turn > position.turn and position.deck > self.view.seats
        return later and super().far_enough(world, moves_made)
