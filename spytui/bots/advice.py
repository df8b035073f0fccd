"""The search as a coach: hints, and the judging of a move that was made."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from spytui.bots.contract import Estimate, Reason
from spytui.bots.search import search
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.names import Names, sentence
from spytui.rules.text import spelled
from spytui.spec import GameSpec

HINTS = 3
_LEAST_COST = 0.05
_BLUNDER = 0.15
_SOUND = 0.05
"""A move that good play makes this often is no mistake, whatever one estimate says of it."""
_WORTH_MIXING = 0.1
_FRACTIONS = (
    (1, 10),
    (1, 7),
    (1, 5),
    (1, 4),
    (1, 3),
    (2, 5),
    (1, 2),
    (3, 5),
    (2, 3),
    (3, 4),
    (5, 6),
)
_STEP = 10
"""Estimates are good to about this many points in a hundred; see docs/figures.md."""


class Hint(NamedTuple):
    move: Move
    chance: float
    share: float
    """How often good play makes it."""
    reason: Reason


class Review(NamedTuple):
    made: Hint
    best: Hint

    @property
    def cost(self) -> float:
        return self.best.chance - self.made.chance

    @property
    def is_costly(self) -> bool:
        return self.cost >= _LEAST_COST and self.made.share < _SOUND

    @property
    def is_blunder(self) -> bool:
        return self.is_costly and self.cost >= _BLUNDER

    @property
    def is_slight(self) -> bool:
        """The two chances would be told as the same figure."""
        return rounded(self.best.chance) == rounded(self.made.chance)

    @property
    def shortfall(self) -> str:
        """For a costly move. It does not give the better one away."""
        best = "a little more" if self.is_slight else in_words(self.best.chance)
        chance = in_words(self.made.chance)
        return f"{self.made.reason.what}, and your chance is {chance}, where it could be {best}."

    @property
    def praise(self) -> str:
        """For a move that is not costly."""
        if _WORTH_MIXING <= self.made.share < 1 - _WORTH_MIXING:
            return f"Sound: good play makes it {how_often(self.made.share)}."
        return "No clearly better move was found."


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
    return Hint(*estimate, explained(spec, view, names, estimate.move))


def explained(spec: GameSpec, view: View[Any], names: Names, move: Move) -> Reason:
    what, why = spec.bot().explain(view, move, names)
    return Reason(what, sentence(why))


def mixed(hints: Sequence[Hint]) -> list[Hint]:
    """Those that good play varies between. None, if one move stands alone."""
    sound = [hint for hint in hints if hint.share >= _WORTH_MIXING]
    return sound if len(sound) > 1 else []


def how_often(share: float) -> str:
    """'about one time in three'."""
    times, out_of = min(_FRACTIONS, key=lambda each: abs(each[0] / each[1] - share))
    if out_of == 2:
        return "about half the time"
    return f"about {spelled(times)} time{'s' * (times > 1)} in {spelled(out_of)}"


def rounded(chance: float) -> int:
    """As a percentage, no more precise than the estimates are."""
    return round(chance * 100 / _STEP) * _STEP


def in_words(chance: float) -> str:
    """'about 60%'. Nothing is called certain."""
    percent = rounded(chance)
    if percent in (0, 100):
        return f"over {100 - _STEP}%" if percent else f"under {_STEP}%"
    return f"about {percent}%"
