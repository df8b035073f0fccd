"""The aims that every game shares, each as a figure and the band that it should lie in."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from benchmarks.balance.running import Result
from benchmarks.balance.study import Band, Thing
from benchmarks.strength.scores import wilson
from spytui.rules.seats import all_seats

_SEAT_LEEWAY = 0.06
_USAGE = Band(0.05, 0.90)
_FIXED_PLAN = Band(0, 0.8, percent=False)


class Aim(NamedTuple):
    name: str
    figure: float
    band: Band
    interval: tuple[float, float] | None = None
    """95%."""

    @property
    def met(self) -> bool:
        return self.band.least <= self.figure <= self.band.most

    def __str__(self) -> str:
        style = ".1%" if self.band.percent else ".2f"
        band = f"{self.band.least:{style}} to {self.band.most:{style}}"
        if self.interval:
            band += f"  (it is {self.interval[0]:{style}} to {self.interval[1]:{style}})"
        return f"{'met' if self.met else 'MISSED':<7}{self.name:<48}{self.figure:>7{style}}  {band}"


def seat_aims(results: Sequence[Result], seats: int) -> Iterator[Aim]:
    band = Band(1 / seats - _SEAT_LEEWAY, 1 / seats + _SEAT_LEEWAY)
    for seat in all_seats(seats):
        wins = sum(result.shares.get(seat, 0) for result in results)
        yield Aim(f"seat {seat}'s share of the wins", wins / _won(results), band)


def figure_aims(results: Sequence[Result], bands: Mapping[str, Band]) -> Iterator[Aim]:
    for name, band in bands.items():
        figures = [result.figures[name] for result in results if name in result.figures]
        yield Aim(name, fmean(figures), band)


def usage_aims(results: Sequence[Result]) -> list[Aim]:
    """The least chosen first."""
    offered: Counter[Thing] = Counter()
    chosen: Counter[Thing] = Counter()
    for result in results:
        offered.update(result.usage.offered)
        chosen.update(result.usage.chosen)
    aims = [
        Aim(f"{thing.name}, of {'games' if thing.by_game else 'turns'}", chosen[thing] / n, _USAGE)
        for thing, n in offered.items()
    ]
    return sorted(aims, key=lambda aim: (aim.figure, aim.name))


def plan_aim(name: str, results: Sequence[Result], seats: int) -> Aim:
    share = sum(result.shares.get(result.guest_seat, 0) for result in results) / _won(results)
    low, high = wilson(share, _won(results))
    name = f"plan {name}, in even shares"
    return Aim(name, share * seats, _FIXED_PLAN, (low * seats, high * seats))


def _won(results: Sequence[Result]) -> int:
    """Shares are of the games that somebody won."""
    return max(1, sum(bool(result.shares) for result in results))
