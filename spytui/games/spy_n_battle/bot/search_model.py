"""How far `hard` looks in Spy 'n Battle: the rest of its turn, and the next seat's whole reply."""

from spytui.bots.learned import LearnedSearchModel
from spytui.rules.spy_n_battle.state import Campaign
from spytui.rules.spy_n_battle.view import Position


class BattleSearchModel(LearnedSearchModel[Position, Campaign]):
    budgets = (1300, 1100)
    worlds = 40

    def far_enough(self, world: Campaign, moves_made: int) -> bool:
        turns = (world.turn - self.view.position.turn) * self.view.seats + world.active - self.seat
        return turns >= 2 and super().far_enough(world, moves_made)
