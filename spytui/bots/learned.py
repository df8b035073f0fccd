"""Tactics and a search model made of a game's features, and the weights learned for them."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from heapq import nlargest
from math import fsum
from typing import Any, Generic

from spytui.bots.contract import Chances, Estimate, S, SearchModel, Tactics
from spytui.bots.encoding import Array
from spytui.bots.features import Features
from spytui.bots.network import Network, odds
from spytui.bots.weights import Weights, read_weights, shipped
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move, P
from spytui.rules.seats import Seat, all_seats, side_of

_FEWEST_MOVES = 3
_HOPELESS = 20.0
"""In log-odds behind the policy's favourite."""
_CONSIDERED = 3.5
"""Likewise for `normal`, before its looseness, which must never stretch to a blunder."""
_APPRAISING = 3
"""The work of appraising a new position, in simulations."""
_LEAST_STAKE = 0.25


class Appraisal(Generic[P, S]):
    """What a network makes of one decision. A search meets the same ones again and again."""

    def __init__(self, network: Network, features: Features[P, S], legal: Sequence[Move]) -> None:
        self._network, self._features, self.legal = network, features, legal
        self._values: dict[bytes, list[float]] = {}

    @cached_property
    def _summary(self) -> Array:
        return self._network.summary(self._features.view())

    @cached_property
    def policy(self) -> Mapping[Move, float]:
        """Each sensible move's log-odds."""
        if len(self.legal) == 1:
            return {self.legal[0]: 0.0}
        moves = self._features.moves(self.legal)
        scores = self._network.policy(self._summary, list(moves.values()))
        return dict(zip(moves, scores, strict=True))

    def shares(self, world: S, sides: int) -> list[float]:
        """Each side's chance of winning, in playing order from the mover's."""
        if (secrets := self._features.secrets(world)) not in self._values:
            nobody, *shares = odds(self._network.value(self._summary, [secrets])[: 1 + sides])
            total = nobody + fsum(shares)
            self._values[secrets] = [share / total for share in shares]
        return self._values[secrets]

    def likelihoods(self, worlds: Sequence[S]) -> list[float]:
        secrets = [self._features.secrets(world) for world in worlds]
        return odds(self._network.reader(self._summary, secrets))


def draw_move(scores: Mapping[Move, float], rng: Rng) -> Move:
    if len(scores) == 1:
        return next(iter(scores))
    return rng.weighted(list(scores), odds(list(scores.values())))


class LearnedSearchModel(SearchModel[P, S]):
    """The policy shortlists and plays out, the reader weighs worlds, and the value judges."""

    budgets: tuple[int, ...] = (2500,)
    """For two seats, three, and so on. The last serves for any more."""
    option_share = 1.0
    """What is left of the budget by each option that is changed, since it makes the work dearer."""
    worlds = 300
    shortlisted = 8
    horizon = 1
    """The fewest moves that a simulation makes before the value takes over."""
    trust = 0.65
    """The search's share of the say in a move. The policy has the rest."""

    def __init__(self, view: View[P], features: type[Features[P, S]], weights: Weights) -> None:
        super().__init__(view)
        self.budget = self.budgets[min(view.seats - 2, len(self.budgets) - 1)]
        for option in self.game.options:
            if view.options.get(option.name, option.default) != option.default:
                self.budget = int(self.budget * self.option_share)
        self._features, self._weights = features, weights
        network = self.network_of(self.seat)
        self._root = Appraisal(network, features(view.position, self.seat), view.moves)
        self._scores = self._root.policy
        self._appraisals: dict[P, Appraisal[P, S]] = {}

    def shortlist(self, rng: Rng) -> Mapping[Move, float]:
        scores, temperature = self._scores, self._weights.provenance.temperature
        best = nlargest(self.shortlisted, scores, scores.__getitem__)
        hopeful = [move for move in best if scores[move] > scores[best[0]] - _HOPELESS]
        return {
            move: scores[move] * temperature for move in best[: max(len(hopeful), _FEWEST_MOVES)]
        }

    def likelihoods(self, worlds: Sequence[S]) -> Sequence[float]:
        return self._root.likelihoods(worlds)

    def network_of(self, seat: Seat) -> Network:
        return self._weights.network

    def _appraisal(self, world: S, seat: Seat) -> Appraisal[P, S]:
        position = world.view(seat)
        if not (known := self._appraisals.get(position)):
            features = self._features(position, seat)
            known = Appraisal(self.network_of(seat), features, world.moves(seat))
            self._appraisals[position] = known
            self.work += _APPRAISING
        return known

    def playout_move(self, world: S, seat: Seat, rng: Rng) -> Move:
        return draw_move(self._appraisal(world, seat).policy, rng)

    def far_enough(self, world: S, moves_made: int) -> bool:
        """The value has never seen a forced move."""
        return (
            moves_made >= self.horizon
            and self._features.is_settled(world)
            and len(self._appraisal(world, world.to_act()[0]).legal) > 1
        )

    def evaluate(self, world: S) -> Chances:
        mover, sides = world.to_act()[0], self.sides
        shares = self._appraisal(world, mover).shares(world, len(sides))
        in_turn = zip(_sides_from(sides, mover), shares, strict=True)
        chances = {seat: share for side, share in in_turn for seat in side}
        return [chances[seat] for seat in all_seats(self.view.seats)]

    def mix(self, estimates: Sequence[Estimate]) -> Sequence[float]:
        """One step of mirror descent from the policy.

        Always playing the search's favourite would undo the mixing that makes the policy hard to
        read. The step grows as the result gets surer, and a sure win is never given up.
        """
        best, temperature = estimates[0].chance, self._weights.provenance.temperature
        if best >= 1:
            return [1, *[0] * len(estimates[1:])]
        step = self.trust / temperature / max(4 * best * (1 - best), _LEAST_STAKE)
        least = min(self._scores.values())
        habits = {each: self._scores.get(each.move, least) for each in estimates}
        return odds([(1 - self.trust) * habits[each] + step * each.chance for each in estimates])


class LearnedTactics(Tactics[P]):
    """A subclass lives in the game's `bot` package, beside its weights."""

    features: type[Features[P, Any]]
    model: type[LearnedSearchModel[P, Any]] = LearnedSearchModel
    slip_rate = 0.4
    looseness = 1.0
    """How much `normal` flattens the policy's odds, or below 1 sharpens them."""
    training_decisions: tuple[int, ...] = (2_000_000,)
    """For each edition. At most as many as take an hour on two cores."""
    mixing = 0.05
    """The weight of entropy as training ends. A game needs more, the more that bluffs matter."""

    def weights(self, edition: int) -> Weights:
        return _shipped_weights(self.__module__, edition)

    def looseness_in(self, view: View[P]) -> float:
        """For a game whose editions need different amounts."""
        return self.looseness

    def narrowed(self, view: View[P]) -> View[P]:
        """The view with only the moves worth a thought, such as those that win at once."""
        return view

    def policy(self, view: View[P]) -> Mapping[Move, float]:
        """Each sensible move's log-odds."""
        assert view.seat
        features = self.features(view.position, view.seat)
        network = self.weights(view.edition).network
        return Appraisal(network, features, self.narrowed(view).moves).policy

    def rate(self, view: View[P], rng: Rng) -> Mapping[Move, float]:
        """The policy's order, after a move drawn from it, so that no habit is fixed."""
        scores, looseness = self.policy(view), self.looseness_in(view)
        best = max(scores.values())
        least = best - _CONSIDERED - looseness
        near = {move: each / looseness for move, each in scores.items() if each > least}
        return {**scores, draw_move(near, rng): best + 1}

    def search_model(self, view: View[P]) -> SearchModel[P, Any]:
        return self.model(self.narrowed(view), self.features, self.weights(view.edition))


@cache
def _shipped_weights(package: str, edition: int) -> Weights:
    return read_weights(shipped(package, edition))


def _sides_from(sides: Sequence[tuple[Seat, ...]], seat: Seat) -> list[tuple[Seat, ...]]:
    """In playing order, starting with the seat's own."""
    first = sides.index(side_of(sides, seat))
    return [*sides[first:], *sides[:first]]
