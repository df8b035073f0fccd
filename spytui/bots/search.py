"""The information-set search behind `hard`, hints and the debrief, the same for every game.

The shortlisted moves are tried in the same sampled worlds (determinizations) with the same draws.
The worse half is dropped after each round (sequential halving), so the budget goes to the close
calls. Work is counted, and never timed, so a seed repeats.
"""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, count
from math import ceil, fsum, log2
from typing import Any

from spytui.bots.contract import Estimate, SearchModel
from spytui.bots.simulation import CommonDraws, simulate
from spytui.rules.chance import Rng
from spytui.rules.contract import Move, State

_GOLDEN = 0.6180339887498949
_SPREADS = (0.41421356237309515, 0.7320508075688772, 0.6457513110645907)
"""Other irrational steps, which spread a playout's first choices evenly, to cancel their luck."""
_WORK_A_MOVE = 12
"""A small budget is not spread thinner than this."""
_LEAST_VARIANCE = 1e-6
"""So that the shortlist still breaks ties when every simulation ends alike."""
_LEAST_SHARE = 1e-9
_TOO_RARE = 0.02
"""Of the commonest move's share. A solution leaves even a blunder a sliver."""
_OUTSIDER_DOUBT = 0.25
"""The doubt over a move that the shortlist said nothing of."""


def search(
    search_model: SearchModel[Any, Any], rng: Rng, effort: float = 1, also: Move | None = None
) -> list[Estimate]:
    """The moves searched, best first. `effort` scales the budget; `also` is searched to the end."""
    return (
        _solved(search_model, rng, effort, also)
        or _SequentialHalving(search_model, search_model.shortlist(rng), rng, effort, also).run()
    )


def search_all(search_model: SearchModel[Any, Any], rng: Rng, effort: float) -> list[Estimate]:
    """Every legal move, best first, with no first guess at any."""
    search_model.doubt, moves = 1, dict.fromkeys(search_model.view.moves, 0.0)
    # Enough work that none is passed over.
    effort = max(effort, len(moves) * _WORK_A_MOVE / search_model.budget)
    found = (
        search_model.solve(rng, effort)
        or _SequentialHalving(search_model, moves, rng, effort, None).run()
    )
    return sorted(found, key=lambda each: each.chance, reverse=True)


def choose(search_model: SearchModel[Any, Any], rng: Rng, effort: float = 1) -> Move:
    if not (estimates := _solved(search_model, rng, effort, None)):
        shortlist = search_model.shortlist(rng)
        if len(shortlist) == 1:
            return next(iter(shortlist))
        estimates = _SequentialHalving(search_model, shortlist, rng, effort, None).run()
    return draw(estimates, rng)


def draw(estimates: Sequence[Estimate], rng: Rng) -> Move:
    return rng.weighted(estimates, [each.share for each in estimates]).move


def _solved(
    search_model: SearchModel[Any, Any], rng: Rng, effort: float, also: Move | None
) -> list[Estimate]:
    """In a solution, all the moves worth making do about as well, so the commonest comes first."""
    if not (solution := search_model.solve(rng, effort)):
        return []
    worthy = search_model.view.moves
    found = [each for each in solution if each.move in (*worthy, also)]
    shares = [each.share + _LEAST_SHARE if each.move in worthy else 0 for each in found]
    odds = [share if share > max(shares) * _TOO_RARE else 0 for share in shares]
    return sorted(_shared(found, odds), key=lambda each: each.share, reverse=True)


def _shared(estimates: Sequence[Estimate], odds: Sequence[float]) -> list[Estimate]:
    total = fsum(odds)
    return [each._replace(share=own / total) for each, own in zip(estimates, odds, strict=True)]


class _SequentialHalving:
    def __init__(
        self,
        search_model: SearchModel[Any, Any],
        shortlist: Mapping[Move, float],
        rng: Rng,
        effort: float,
        also: Move | None,
    ) -> None:
        self._model, self._rng = search_model, rng
        self._budget = ceil(search_model.budget * effort)
        self._worlds = _worlds(search_model, rng, effort)
        self._spread = [rng.random() for _ in _SPREADS]
        moves = sorted(rng.shuffled(shortlist), key=shortlist.__getitem__, reverse=True)
        moves = moves[: max(2, self._budget // _WORK_A_MOVE)]
        self._favourite = moves[0]
        self._guess = {move: shortlist[move] - shortlist[moves[0]] for move in moves}
        self._doubt = {move: search_model.doubt - self._guess[move] / 2 for move in moves}
        if also is not None and also not in moves:
            self._guess[also], self._doubt[also] = self._guess[moves[-1]], _OUTSIDER_DOUBT
        self._kept = {self._favourite, also}
        self._results: dict[Move, list[float]] = {move: [] for move in self._guess}

    def run(self) -> list[Estimate]:
        remaining = list(self._guess)
        for rounds_left in range(max(1, ceil(log2(len(remaining)))), 0, -1):
            until = self._model.work + (self._budget - self._model.work) // rounds_left
            self._try_in_a_world(remaining)
            while self._model.work + len(remaining) <= until:
                self._try_in_a_world(remaining)
            edges = self._edges()
            remaining.sort(key=edges.__getitem__, reverse=True)
            half = ceil(len(remaining) / 2)
            remaining = [m for place, m in enumerate(remaining) if place < half or m in self._kept]
        base = fsum(self._results[self._favourite]) / len(self._results[self._favourite])
        ranked = sorted(edges, key=edges.__getitem__, reverse=True)
        estimates = [Estimate(move, min(1.0, max(0.0, base + edges[move]))) for move in ranked]
        return _shared(estimates, self._model.mix(estimates))

    def _try_in_a_world(self, moves: Sequence[Move]) -> None:
        self._spread = [(at + step) % 1 for at, step in zip(self._spread, _SPREADS, strict=True)]
        world, draws = next(self._worlds), CommonDraws(self._rng, self._spread)
        for move in moves:
            self._results[move].append(simulate(self._model, world, move, draws))
        self._model.work += len(moves)

    def _edges(self) -> dict[Move, float]:
        """Each move's gain on the favourite: the first guess, corrected as far as the sample earns.

        This is Bayesian shrinkage, with the guess as the prior. The favourite stays in to the end,
        so that every result has its pair.
        """
        measure = self._results[self._favourite]
        gains = {
            move: [own - other for own, other in zip(results, measure, strict=False)]
            for move, results in self._results.items()
            if move != self._favourite
        }
        means = {move: fsum(each) / len(each) for move, each in gains.items()}
        scatter = {move: fsum((x - means[move]) ** 2 for x in each) for move, each in gains.items()}
        freedom = sum(len(each) - 1 for each in gains.values())
        pooled = fsum(scatter.values()) / freedom if freedom else 0.1
        edges = {self._favourite: 0.0}
        for move, each in gains.items():
            # A few simulations that happen to agree prove little, so all the scatter counts.
            variance = (scatter[move] + 4 * pooled + _LEAST_VARIANCE) / (len(each) + 3) / len(each)
            trust = self._doubt[move] ** 2 / (self._doubt[move] ** 2 + variance)
            edges[move] = trust * means[move] + (1 - trust) * self._guess[move]
        return edges


def _worlds(search_model: SearchModel[Any, Any], rng: Rng, effort: float) -> Iterator[State[Any]]:
    """Worlds that fit the view, each as often as it is likely."""
    while not search_model.worlds:
        yield search_model.sample_world(rng)
    pool = [search_model.sample_world(rng) for _ in range(ceil(search_model.worlds * effort))]
    bounds = list(accumulate(search_model.likelihoods(pool)))
    # Importance resampling. Golden-ratio steps spread any run of picks evenly over the weights.
    for step in count(rng.random(), _GOLDEN):
        yield pool[min(bisect(bounds, step % 1 * bounds[-1]), len(pool) - 1)]
