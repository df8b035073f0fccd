"""The search as a coach: hints, and the judging of a move that was made."""

from typing import Any, NamedTuple

from spytui.bots.contract import Estimate, Reason
from spytui.bots.search import search
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.names import Names, sentence
from spytui.spec import GameSpec

HINTS = 3
_LEAST_COST = 0.01
_STEP = 10
"""Estimates are good to about this many points in a hundred; see docs/figures.md."""


class Hint(NamedTuple):
    move: Move
    chance: float
    reason: Reason


class Review(NamedTuple):
    made: Hint
    best: Hint

    @property
    def cost(self) -> float:
        return self.best.chance - self.made.chance

    @property
    def is_costly(self) -> bool:
        return self.cost >= _LEAST_COST


def hints(
    spec: GameSpec, view: View[Any], names: Names, seed: int, effort: float = 1
) -> list[Hint]:
    """The best few moves, best first."""
    estimates = search(spec.bot().search_model(view), Rng(seed), effort)
    return [_hint(spec, view, names, estimate) for estimate in estimates[:HINTS]]


def review(
    spec: GameSpec, view: View[Any], names: Names, made: Move, seed: int, effort: float = 1
) -> Review:
    """A move beside the best one, judged by what its seat knew when it chose."""
    estimates = search(spec.bot().search_model(view), Rng(seed), effort, also=made)
    own = next(estimate for estimate in estimates if estimate.move == made)
    return Review(_hint(spec, view, names, own), _hint(spec, view, names, estimates[0]))


def _hint(spec: GameSpec, view: View[Any], names: Names, estimate: Estimate) -> Hint:
    move, chance, _ = estimate
    what, why = spec.bot().explain(view, move, names)
    return Hint(move, chance, Reason(what, sentence(why)))


def rounded(chance: float) -> int:
    """As a percentage, no more precise than the estimates are."""
    return round(chance * 100 / _STEP) * _STEP


def in_words(chance: float) -> str:
    """'about 60%'. Nothing is called certain."""
    percent = rounded(chance)
    if percent in (0, 100):
        return f"over {100 - _STEP}%" if percent else f"under {_STEP}%"
    return f"about {percent}%"
