"""Tactics and a search model made of a game's features, and the weights learned for them."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from heapq import nlargest
from math import fsum
from typing import Any

from spytui.bots.contract import Chances, Estimate, S, SearchModel, Tactics
from spytui.bots.features import Features
from spytui.bots.network import Network, odds
from spytui.bots.weights import Weights, read_weights, shipped
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move, P
from spytui.rules.seats import Seat, all_seats, side_of

_FEWEST_MOVES = 3
_HOPELESS = 12.0
"""In log-odds behind the policy's favourite."""
_CONSIDERED = 5.0
"""Likewise for `normal`, whose looseness must never stretch to a blunder."""
_LEAST_STAKE = 0.05


def move_scores(
    policy: Network, features: Features[Any, Any], legal: Sequence[Move]
) -> dict[Move, float]:
    moves = features.moves(legal)
    return dict(zip(moves, policy.scores(features.view(), list(moves.values())), strict=True))


def draw_move(scores: Mapping[Move, float], rng: Rng) -> Move:
    return rng.weighted(list(scores), odds(list(scores.values())))


class LearnedSearchModel(SearchModel[P, S]):
    """The policy shortlists and plays out, the reader weighs worlds, and the value judges."""

    simulations = 600
    worlds = 300
    doubt = 0.05
    tree_depth = 0
    spread_draws = True
    shortlisted = 8
    horizon = 3
    """How many moves a simulation makes before the value takes over."""
    step = 40.0
    """The log-odds that a move gains on the policy's, for each win more that the search finds."""

    def __init__(self, view: View[P], features: type[Features[P, S]], weights: Weights) -> None:
        super().__init__(view)
        self._features, self._weights = features, weights
        self._root = features(view.position, self.seat)
        self._root_view = self._root.view()
        self._scores = move_scores(weights.policy, self._root, view.moves)
        self._sides = self.game.sides(view.seats)

    def shortlist(self, rng: Rng) -> Mapping[Move, float]:
        scores, temperature = self._scores, self._weights.provenance.temperature
        best = nlargest(self.shortlisted, scores, scores.__getitem__)
        hopeful = [move for move in best if scores[move] > scores[best[0]] - _HOPELESS]
        return {
            move: scores[move] * temperature for move in best[: max(len(hopeful), _FEWEST_MOVES)]
        }

    def likelihoods(self, worlds: Sequence[S]) -> Sequence[float]:
        secrets = [self._root.secrets(world) for world in worlds]
        return odds(self._weights.reader.scores(self._root_view, secrets))

    def policy_of(self, seat: Seat) -> Network:
        return self._weights.policy

    def playout_move(self, world: S, seat: Seat, rng: Rng) -> Move:
        if len(legal := world.moves(seat)) == 1:
            return legal[0]
        scores = move_scores(self.policy_of(seat), self._features(world.view(seat), seat), legal)
        return draw_move(scores, rng)

    def far_enough(self, world: S, moves_made: int) -> bool:
        """The value has never seen a forced move."""
        return moves_made >= self.horizon and len(world.moves(world.to_act()[0])) > 1

    def evaluate(self, world: S) -> Chances:
        mover, sides = world.to_act()[0], self._sides
        features = self._features(world.view(mover), mover)
        scores = self._weights.value.scores(features.view(), [features.secrets(world)])
        nobody, *shares = odds(scores[: 1 + len(sides)])
        total = nobody + fsum(shares)
        in_turn = zip(_sides_from(sides, mover), shares, strict=True)
        chances = {seat: share / total for side, share in in_turn for seat in side}
        return [chances[seat] for seat in all_seats(self.view.seats)]

    def pick(self, estimates: Sequence[Estimate], rng: Rng) -> Move:
        """One step of mirror descent from the policy.

        Always playing the search's favourite would undo the mixing that makes the policy hard to
        read. The step grows as the result gets surer, and a sure win is never given up.
        """
        best, temperature = estimates[0].chance, self._weights.provenance.temperature
        if best >= 1:
            return estimates[0].move
        step = self.step / max(4 * best * (1 - best), _LEAST_STAKE)
        scores = [
            (self._scores[move] + step * chance) / (1 + self.step * temperature)
            for move, chance in estimates
        ]
        return rng.weighted(estimates, odds(scores)).move


class LearnedTactics(Tactics[P]):
    """A subclass lives in the game's `bot` package, beside its weights."""

    features: type[Features[P, Any]]
    model: type[LearnedSearchModel[P, Any]] = LearnedSearchModel
    slip_rate = 0.4
    looseness = 2.0
    """How much `normal` flattens the policy's odds."""
    training_decisions = 2_000_000
    """At most as many as take an hour on two cores."""

    @cached_property
    def weights(self) -> Weights:
        return read_weights(shipped(self.__module__))

    def narrowed(self, view: View[P]) -> View[P]:
        """The view with only the moves worth a thought, such as those that win at once."""
        return view

    def policy(self, view: View[P]) -> dict[Move, float]:
        """Each sensible move's log-odds."""
        assert view.seat
        features = self.features(view.position, view.seat)
        return move_scores(self.weights.policy, features, self.narrowed(view).moves)

    def rate(self, view: View[P], rng: Rng) -> Mapping[Move, float]:
        """The policy's order, after a move drawn from it, so that no habit is fixed."""
        scores = self.policy(view)
        best = max(scores.values())
        near = {m: each / self.looseness for m, each in scores.items() if each > best - _CONSIDERED}
        return {**scores, draw_move(near, rng): best + 1}

    def search_model(self, view: View[P]) -> SearchModel[P, Any]:
        return self.model(self.narrowed(view), self.features, self.weights)


def _sides_from(sides: Sequence[tuple[Seat, ...]], seat: Seat) -> list[tuple[Seat, ...]]:
    """In playing order, starting with the seat's own."""
    first = sides.index(side_of(sides, seat))
    return [*sides[first:], *sides[:first]]
