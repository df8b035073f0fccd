"""One decision for the search: recipes drawn by belief, and each move played out to the end."""

from bisect import bisect
from collections.abc import Hashable, Mapping
from functools import cached_property
from itertools import accumulate, islice
from math import fsum

from spytui.bots.contract import Chances, SearchModel
from spytui.games.zoologistics.bot.evaluation.recipe_odds import likeliest
from spytui.games.zoologistics.bot.heuristic import rate_moves
from spytui.games.zoologistics.bot.inference import Belief, beliefs, best_copies
from spytui.games.zoologistics.bot.playout import (
    DRAW,
    LATE,
    ROLLS,
    Playout,
    best_card,
    draws_needed,
    look_plan,
    seen_cards,
)
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.seats import Seat
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.deduction import possible_traits
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.pieces import Recipe
from spytui.rules.zoologistics.sampling import public_world
from spytui.rules.zoologistics.state import Zoo
from spytui.rules.zoologistics.view import Copy, Phase, Position

_A_POINT = 0.015
"""Roughly what a point adds to the chance of winning."""
_WORK = {Phase.CHOOSE: 280_000, Phase.SPY: 130_000, Phase.COPY: 30_000}
"""In simulated turns."""
_SETTING_UP = 10
_PLAYOUTS = 3
"""For each simulation, since setting one up costs as much as playing it."""
_COPIES_SHOWN = 3
_DRAWS = 4096


class ZooSearchModel(SearchModel[Position, Zoo]):
    near_equal = 0.004

    def __init__(self, view: View[Position]) -> None:
        super().__init__(view)
        position, seats = view.position, view.seats
        turns = (pieces.rounds(seats) - position.round + 1) * seats - position.active
        counting = _SETTING_UP + seats * (seats + 2)
        self.simulations = _WORK[position.phase] // (_PLAYOUTS * (turns + counting))
        # The beliefs already rank the copies exactly; the search only puts a chance to them.
        self.doubt = 0.0001 if position.phase is Phase.COPY else 0.04
        self._draws: list[int] = []
        self._rng_of_world: list[list[int]] = []

    def shortlist(self, rng: Rng) -> Mapping[Move, float]:
        position = self.view.position
        if position.phase is Phase.COPY:
            copies = {
                copy.move: chance * pieces.FOR_A_MATCH * _A_POINT
                for copy, chance in islice(self._copies.items(), _COPIES_SHOWN)
            }
            return copies or {"done": 0.0}
        ratings = rate_moves(position, self.view.moves)
        if position.phase is Phase.SPY and len(ratings) > 1:
            ratings = self._one_look_a_rival(ratings)
        return {move: rating * _A_POINT for move, rating in ratings.items()}

    def sample_world(self, rng: Rng) -> Zoo:
        """Rivals are drawn one by one, so two may share an unseen trait. That sways no playout."""
        world = self._known.copy()
        world.recipes = tuple(
            [
                recipes[bisect(bounds, rng.random())]
                for recipes, bounds in self._recipe_distributions
            ]
        )
        self._draw_rng(rng)
        if world.phase is Phase.COPY:
            self._write_rivals_copies(world)
        return world

    def playout_move(self, world: Zoo, seat: Seat, rng: Rng) -> Move:
        """Only ever a look, as `evaluate` takes over when the turn ends."""
        assert world.dice
        seats, seen = self.view.seats, seen_cards(world.keepers[seat - 1].looked)
        reach, wanted = look_plan(seen, seat, seats, pieces.rounds(seats) - world.round < LATE)
        best = best_card(reach[ROLLS.index(world.dice)], wanted)
        for rival, spot in pips_to_reach(world.dice, seat, seats):
            if seen_cards(((rival, spot),)) == best:
                return f"look {rival} {spot}"
        return "withdraw"

    def situation(self, world: Zoo, seat: Seat) -> Hashable:
        return world.dice

    def far_enough(self, world: Zoo, moves_made: int) -> bool:
        return world.phase is not Phase.SPY

    def evaluate(self, world: Zoo) -> Chances:
        known = {}
        if self.view.position.phase is Phase.COPY:
            known[self.seat - 1] = self._own_matches(world)
        playout = Playout(world)
        endings = [playout.chances(draws, known) for draws in self._rng_of_world]
        return [fsum(each) / _PLAYOUTS for each in zip(*endings, strict=True)]

    def _one_look_a_rival(self, ratings: Mapping[Move, float]) -> dict[Move, float]:
        """A rival's cards tell much the same, so take the one that is hardest to reach later."""
        best: dict[str, Move] = {}
        for move in sorted(ratings, key=lambda move: -round(ratings[move], 1)):
            if move != "withdraw":
                best.setdefault(move.split()[1], move)
        return {move: ratings[move] for move in best.values()}

    def _draw_rng(self, rng: Rng) -> None:
        """Every move tried in the latest world meets the same dice and tokens."""
        needed = draws_needed(self.view.seats)
        self._draws = self._draws or [int(rng.random() * DRAW) for _ in range(_DRAWS + needed)]
        starts = [int(rng.random() * _DRAWS) for _ in range(_PLAYOUTS)]
        self._rng_of_world = [self._draws[start : start + needed] for start in starts]

    def _write_rivals_copies(self, world: Zoo) -> None:
        """Just the right ones, which are all that the count looks at."""
        playout = Playout(world)
        for rival in self._beliefs:
            matched = playout.matched_now(rival - 1, self._rng_of_world[0])
            world.copies[rival - 1] = tuple(Copy(r + 1, world.recipes[r]) for r in matched)

    def _own_matches(self, world: Zoo) -> list[int]:
        """With the copies written, and the usual guesses after them, as in any playout."""
        keeper, written = world.keepers[self.seat - 1], world.copies[self.seat - 1]
        left = pieces.copies_allowed(self.view.seats, keeper.tokens) - keeper.copies_made
        rest = (copy for copy in self._usual_copies if copy not in written)
        copies = (*written, *islice(rest, 0 if keeper.done else left))
        return [r for r, recipe in enumerate(world.recipes) if (r + 1, recipe) in copies]

    @cached_property
    def _beliefs(self) -> dict[Seat, Belief]:
        return beliefs(self.view)

    @cached_property
    def _copies(self) -> dict[Copy, float]:
        return best_copies(self.view.position, self._beliefs)

    @cached_property
    def _usual_copies(self) -> dict[Copy, float]:
        """Going by the tokens alone. A hint's chance must not count on taking every later hint."""
        position, believed = self.view.position, {}
        most = pieces.copies_allowed(position.seats, position.keeper(self.seat).tokens)
        for rival in self._beliefs:
            keeper, options = position.keeper(rival), tuple(possible_traits(position, rival))
            believed[rival] = dict(likeliest(options, keeper.tokens, keeper.created, most))
        return best_copies(position, believed)

    @cached_property
    def _recipe_distributions(self) -> list[tuple[list[Recipe], list[float]]]:
        """For each seat its recipes, and the running chances that divide one from the next."""
        own = {tuple(filter(None, self.view.position.traits(self.seat))): 1.0}
        believed = (self._beliefs.get(seat, own) for seat in range(1, self.view.seats + 1))
        return [(list(each), list(accumulate(each.values()))[:-1]) for each in believed]

    @cached_property
    def _known(self) -> Zoo:
        return public_world(self.view.position)
