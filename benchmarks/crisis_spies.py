"""What CRISIS's Spies do: to the gap between first and last, and to `hard`'s choice of target.

The exit status is 1 if an aim is missed.
"""

import argparse
import sys
from collections.abc import Iterator
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.arguments import counting_number
from benchmarks.balance import running
from benchmarks.balance.aims import Aim
from benchmarks.balance.crisis_spies import GAP
from benchmarks.balance.study import Band
from benchmarks.strength.scores import wilson
from spytui import Match, bot
from spytui.games.crisis_spies import SPEC
from spytui.match.seeds import derive
from spytui.rules.crisis_spies import spies
from spytui.rules.crisis_spies.view import Phase

_Z = 1.96


class Use(NamedTuple):
    """One choice of what to do with a Spy that has somewhere to go."""

    passed: bool
    took_less: bool
    """Than the most VP on offer."""


def gaps(seats: int, with_spies: bool, games: int, seed: int) -> list[float]:
    """Of the very games that `benchmarks.balance` plays."""
    table = running.Table(SPEC.id, seats, {"spies": with_spies, "austerity": "normal"}, seed)
    return [running.play(table, number).figures[GAP] for number in range(games)]


def gap_aim(with_spies: list[float], without: list[float]) -> Aim:
    ratio = fmean(with_spies) / fmean(without)
    errors = (stdev(each) / sqrt(len(each)) / fmean(each) for each in (with_spies, without))
    margin = _Z * ratio * hypot(*errors)
    name = f"Spies cut the gap from {fmean(without):.1f} to {fmean(with_spies):.1f} VP, by"
    return Aim(name, 1 - ratio, Band(0.2, 1), (1 - ratio - margin, 1 - ratio + margin))


def uses(seats: int, seed: int) -> Iterator[Use]:
    """One game's. To save time, `hard` decides only about the Spies, and `normal` all else."""
    match = Match.new(SPEC.id, seats, seed=seed)
    normal, hard = bot("normal", seed), bot("hard", seed)
    while to_act := match.to_act():
        view = match.view(seat := to_act[0])
        board = view.position.board
        spying = board.phase is Phase.SPYING and len(view.moves) > 1
        move = (hard if spying else normal).choose(view)
        if spying:
            company = board.edition.companies.get(move.removeprefix("spy "))
            taken = company.one_of_each_line.vp if company else 0
            yield Use(not company, taken < spies.best_take(board, seat))
        match.play(seat, move)


def use_aims(made: list[Use]) -> Iterator[Aim]:
    sent = [use for use in made if not use.passed]
    for name, among, least in (("choices", made, 0.25), ("Spies sent", sent, 0)):
        share = fmean(use.took_less for use in among)
        name = f"hard forgoes the most VP, of {len(among)} {name}"
        yield Aim(name, share, Band(least, 1), wilson(share, len(among)))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crisis_spies", description=__doc__)
    parser.add_argument("--games", type=counting_number, default=1000, help="for each gap")
    parser.add_argument("--hard-games", type=counting_number, default=20)
    parser.add_argument("--seats", type=int, choices=SPEC.seats, help="only this seat count")
    parser.add_argument("--seed", type=int, default=1)
    asked, missed = parser.parse_args(), 0
    if asked.games < 2:
        parser.error("an interval needs at least 2 games")
    for seats in [asked.seats] if asked.seats else SPEC.seats:
        print(f"{seats} seats")
        both = (gaps(seats, each, asked.games, asked.seed) for each in (True, False))
        seeds = (derive(asked.seed, "spies", seats, number) for number in range(asked.hard_games))
        for aim in gap_aim(*both), *use_aims([use for seed in seeds for use in uses(seats, seed)]):
            print(f"  {aim}", flush=True)
            missed += not aim.met
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
