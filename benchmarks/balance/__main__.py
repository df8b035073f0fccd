"""Measure a game's balance with normal bots. The exit status is 1 if an aim is missed."""

import argparse
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import replace
from importlib.util import find_spec

from benchmarks.arguments import counting_number
from benchmarks.balance import aims
from benchmarks.balance.running import Table, run, study_of
from spytui.games.catalog import CATALOG
from spytui.rules.errors import BadInput
from spytui.rules.options import settle
from spytui.table.simulation import usable_cores

_EXTREMES = 2


def measure(table: Table, asked: argparse.Namespace, pool: Executor) -> Iterator[aims.Aim]:
    study = study_of(table.game)
    if asked.games:
        results = run(table, asked.games, pool)
        yield from aims.seat_aims(results, table.seats)
        yield from aims.figure_aims(results, study.bands)
        usage = aims.usage_aims(results)
        ends = usage[:_EXTREMES] + usage[-_EXTREMES:]
        yield from (aim for aim in usage if asked.all or aim in ends or not aim.met)
    for plan in (asked.plan or study.plans_at(table.seats)) if asked.plan_games else ():
        results = run(replace(table, guest=plan), asked.plan_games, pool)
        yield aims.plan_aim(plan, results, table.seats)


def count(text: str) -> int:
    if int(text) < 0:
        raise ValueError(text)
    return int(text)


def _parser() -> argparse.ArgumentParser:
    ids = [spec.id for spec in CATALOG]
    studied = [game for game in ids if find_spec(f"{__package__}.{game.replace('-', '_')}")]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.balance", description=__doc__)
    parser.add_argument("game", choices=studied)
    parser.add_argument("--games", type=count, default=1000, help="at each seat count")
    parser.add_argument("--plan-games", type=count, default=400, help="for each fixed plan")
    parser.add_argument("--plan", action="append", metavar="NAME", help="only these plans")
    parser.add_argument("--jobs", type=counting_number, default=usable_cores(), metavar="N")
    parser.add_argument("--seats", type=int, help="only this seat count")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--all", action="store_true", help="list every card, not just the extremes")
    return parser


def main() -> int:
    parser = _parser()
    asked = parser.parse_args()
    spec = CATALOG.by_id(asked.game)
    if asked.seats is not None and asked.seats not in spec.seats:
        parser.error(f"{spec.title} takes {spec.seats[0]} to {spec.seats[-1]} seats")
    try:
        options = settle(spec.rules().options, dict(o.partition("=")[::2] for o in asked.option))
    except BadInput as error:
        parser.error(str(error))
    missed = 0
    with ProcessPoolExecutor(asked.jobs) as pool:
        for seats in [asked.seats] if asked.seats else spec.seats:
            print(f"{seats} seats: {asked.games} games, and {asked.plan_games} for each plan")
            for aim in measure(Table(spec.id, seats, options, asked.seed), asked, pool):
                print(f"  {aim}", flush=True)
                missed += not aim.met
    print(f"Aims missed: {missed}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
