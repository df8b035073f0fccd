"""How `hard` models a bid: random play to the end."""

from spytui.bots.contract import SearchModel
from tests.conformance.toy.games.sealed_bids.bot.search_evaluation import chances


class BidsSearchModel(SearchModel):
    simulations = 600

    def shortlist(self, rng):
        return dict.fromkeys(self.view.moves, 0.5)

    def playout_move(self, world, seat, rng):
        return rng.choice(world.moves(seat))

    def seen_as(self, world, seat, move):
        return "bid"

    def far_enough(self, world, moves_made):
        return False  # the game is short enough to play out

    def evaluate(self, world):
        return chances(world)
