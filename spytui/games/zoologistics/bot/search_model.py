"""How `hard` models Zoologistics: recipes drawn by belief, and a turn played out."""

from bisect import bisect
from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate

from spytui.bots.features import Features
from spytui.bots.learned import LearnedSearchModel
from spytui.bots.weights import Weights
from spytui.games.zoologistics.bot.inference import beliefs, best_copies
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.seats import Seat, all_seats
from spytui.rules.zoologistics.pieces import Recipe
from spytui.rules.zoologistics.sampling import hidden_copies, public_world
from spytui.rules.zoologistics.state import Zoo
from spytui.rules.zoologistics.view import Copy, Phase, Position

_COPY_BUDGET = 600
_BREEDING_BUDGETS = (4000, 3000, 2500, 2000, 1800)
"""By seats, as `budgets` is. Where copies are bred, a position takes longer to appraise."""
_REDRAWS = 12


class ZooSearchModel(LearnedSearchModel[Position, Zoo]):
    budgets = (7000, 6000, 5000, 4500, 3500)
    worlds = 0

    def __init__(
        self, view: View[Position], features: type[Features[Position, Zoo]], weights: Weights
    ) -> None:
        super().__init__(view, features, weights)
        if view.position.edition.breeding:
            self.budget = _BREEDING_BUDGETS[view.seats - 2]
        elif view.position.phase is Phase.COPY:
            self.budget = _COPY_BUDGET

    def shortlist(self, rng: Rng) -> Mapping[Move, float]:
        """The likeliest copy is the one to write. Only a hint searches it, for its chance."""
        if self.view.position.phase is not Phase.COPY:
            return super().shortlist(rng)
        best = next(iter(best_copies(self.view)), None)
        return {best.move if best else "done": 0.0}

    def sample_world(self, rng: Rng) -> Zoo:
        """Rivals are drawn one by one, so two may share an unseen trait, which matters little."""
        world, seats = self._known.copy(), all_seats(self.view.seats)
        if not world.edition.breeding:
            world.recipes = tuple(self._draw(seat, rng) for seat in seats)
            return world
        world.recipes = self._drawn_apart(rng)
        for seat in seats:
            if seat != self.seat:
                shown = iter(self._shown[seat])
                copies = hidden_copies(world, seat, rng)
                world.copies[seat - 1] = tuple(
                    [next(shown, copy) if copy.rival == self.seat else copy for copy in copies]
                )
        return world

    def _draw(self, seat: Seat, rng: Rng) -> Recipe:
        recipes, bounds = self._odds[seat - 1]
        return recipes[bisect(bounds, rng.random())]

    def _drawn_apart(self, rng: Rng) -> tuple[Recipe, ...]:
        """Rivals who breed copies rule out their own traits, so a few tries go to avoid a clash."""
        drawn: dict[Seat, Recipe] = {}
        taken: set[str] = set()
        for seat in rng.shuffled(all_seats(self.view.seats)):
            for _ in range(_REDRAWS):
                drawn[seat] = self._draw(seat, rng)
                if taken.isdisjoint(drawn[seat]):
                    break
            taken.update(drawn[seat])
        return tuple([drawn[seat] for seat in sorted(drawn)])

    @cached_property
    def _odds(self) -> list[tuple[list[Recipe], list[float]]]:
        """For each seat its recipes, and the running chances that divide one from the next."""
        own, rivals = tuple(filter(None, self.view.position.traits(self.seat))), beliefs(self.view)
        believed = (rivals.get(seat, {own: 1.0}) for seat in all_seats(self.view.seats))
        return [(list(each), list(accumulate(each.values()))[:-1]) for each in believed]

    @cached_property
    def _shown(self) -> Mapping[Seat, list[Copy]]:
        """By breeder, the copies of our own species, which we were shown."""
        log = self.view.log
        ours = [each for each in log if each.kind == "bred" and each.facts["rival"] == self.seat]
        return {
            seat: [Copy(self.seat, each.facts["recipe"]) for each in ours if each.seat == seat]
            for seat in all_seats(self.view.seats)
        }

    @cached_property
    def _known(self) -> Zoo:
        """Rivals' written copies are secret, so each world has them written afresh."""
        world = public_world(self.view.position)
        for seat, keeper in enumerate(world.keepers, 1):
            if seat != self.seat and keeper.created and not world.edition.breeding:
                world.keepers[seat - 1] = keeper._replace(copies_made=0, done=False)
        return world
