"""What a number of duels adds up to."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from benchmarks.strength.duels import Duel, Pairing

_Z = 1.96


class Score(NamedTuple):
    games: int
    counted: int
    """With two sides, the decided games; with more, all of them."""
    rate: float
    low: float
    high: float
    seconds: float
    """CPU time for one of hard's decisions."""
    rival_seconds: float

    def __str__(self) -> str:
        return (
            f"{self.rate:.1%} ({self.low:.1%} to {self.high:.1%}) of {self.counted}/{self.games}"
            f" games; a decision {self.seconds:.3f} s, the rival's {self.rival_seconds:.3f} s"
        )


def score(pairing: Pairing, duels: Sequence[Duel]) -> Score:
    two_sides = len(pairing.sides()) == 2
    counted = [duel.share for duel in duels if duel.decided or not two_sides]
    rate = sum(counted) / max(len(counted), 1)
    own = sum(duel.seconds for duel in duels) / max(sum(duel.decisions for duel in duels), 1)
    rival = sum(d.rival_seconds for d in duels) / max(sum(d.rival_decisions for d in duels), 1)
    return Score(len(duels), len(counted), rate, *wilson(rate, len(counted)), own, rival)


def wilson(rate: float, trials: int) -> tuple[float, float]:
    """The 95% interval."""
    if not trials:
        return 0.0, 1.0
    centre = rate + _Z**2 / (2 * trials)
    reach = _Z * sqrt(rate * (1 - rate) / trials + _Z**2 / (4 * trials**2))
    scale = 1 + _Z**2 / trials
    return (centre - reach) / scale, (centre + reach) / scale
