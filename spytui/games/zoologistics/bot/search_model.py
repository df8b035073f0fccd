"""How `hard` models Zoologistics: recipes drawn by belief, and a round played out."""

from bisect import bisect
from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate

from spytui.bots.learned import LearnedSearchModel
from spytui.games.zoologistics.bot.inference import beliefs, best_copies
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.seats import all_seats
from spytui.rules.zoologistics.pieces import Recipe
from spytui.rules.zoologistics.sampling import public_world
from spytui.rules.zoologistics.state import Zoo
from spytui.rules.zoologistics.view import Phase, Position

_COPY_BUDGET = 600


class ZooSearchModel(LearnedSearchModel[Position, Zoo]):
    budgets = (7000, 6000, 5000, 4500, 3500)
    worlds = 0

    def shortlist(self, rng: Rng) -> Mapping[Move, float]:
        """The likeliest copy is the one to write. Only a hint searches it, for its chance."""
        if self.view.position.phase is not Phase.COPY:
            return super().shortlist(rng)
        self.budget, best = _COPY_BUDGET, next(iter(best_copies(self.view)), None)
        return {best.move if best else "done": 0.0}

    def sample_world(self, rng: Rng) -> Zoo:
        """Rivals are drawn one by one, so two may share an unseen trait, which matters little."""
        world = self._known.copy()
        world.recipes = tuple(
            recipes[bisect(bounds, rng.random())] for recipes, bounds in self._odds
        )
        return world

    @cached_property
    def _odds(self) -> list[tuple[list[Recipe], list[float]]]:
        """For each seat its recipes, and the running chances that divide one from the next."""
        own, rivals = tuple(filter(None, self.view.position.traits(self.seat))), beliefs(self.view)
        believed = (rivals.get(seat, {own: 1.0}) for seat in all_seats(self.view.seats))
        return [(list(each), list(accumulate(each.values()))[:-1]) for each in believed]

    @cached_property
    def _known(self) -> Zoo:
        """Rivals' copies are secret, so each world has them written afresh."""
        world = public_world(self.view.position)
        for seat, keeper in enumerate(world.keepers, 1):
            if seat != self.seat and keeper.created:
                world.keepers[seat - 1] = keeper._replace(copies_made=0, done=False)
        return world
