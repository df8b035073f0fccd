"""The long runs. Each part is many rounds, and a round is repeated by its seed."""

import asyncio
import gc
import os
import resource
import sys
import traceback
from argparse import ArgumentParser
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from spytui.games.catalog import CATALOG
from tests.effort import GARBAGE_THRESHOLDS
from tests.soak import fuzz, games, kills, outings, server_outing
from tests.soak.tally import Tally, no_logged_errors

_MOST_FAILURES = 5
_SECONDS_TO_HANG = 600
_PEAK_UNIT = 2**20 if sys.platform == "darwin" else 2**10


class Part(NamedTuple):
    play: Callable
    rounds: int
    """For each game."""
    sights: Mapping = {}
    """What a full run must have come across."""
    bounds: tuple[float, int] | None = None
    """Seconds of CPU for one input, and megabytes for the process."""


PARTS = {
    "games": Part(games.random_game, 10_000),
    "monkey": Part(outings.local_monkey, 2_000 // outings.EVENTS, outings.LOCAL_SIGHTS),
    "server": Part(
        server_outing.server_monkeys, 500 // outings.EVENTS, server_outing.SERVER_SIGHTS
    ),
    "kills": Part(kills.kill, 30),
    "fuzz": Part(fuzz.every_parser, 40, bounds=(20, 500)),
}


def soak(name, spec, seeds):
    """Prints what was done. True if nothing failed."""
    part, tally, failures = PARTS[name], Tally(), []
    began = _cpu_seconds()
    with TemporaryDirectory() as homes, asyncio.Runner() as runner:
        for seed in seeds:
            os.environ["SPYTUI_HOME"] = str(Path(homes, str(seed)))
            try:
                with no_logged_errors():
                    runner.run(asyncio.wait_for(part.play(spec, seed, tally), _SECONDS_TO_HANG))
            except Exception:
                traceback.print_exc()
                failures.append(f"scripts/soak {name} {spec.id} --seed {seed} --rounds 1")
            if len(failures) == _MOST_FAILURES:
                break
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // _PEAK_UNIT
    if len(seeds) >= part.rounds:
        for heading, wanted in part.sights.items():
            failures += [f"never saw {each}" for each in wanted - set(tally.counts[heading])]
    if part.bounds and (tally.slowest[0] > part.bounds[0] or peak > part.bounds[1]):
        failures.append("over the bounds of {} s an input and {} MB".format(*part.bounds))
    print(
        f"{name}, {spec.id}, seeds {seeds[0]} to {seed}",
        *tally.lines(),
        f"cost: {_cpu_seconds() - began:.1f} s of CPU; this process's peak so far is {peak} MB",
        *([f"FAILED: {failure}" for failure in failures] or ["passed"]),
        sep="\n  ",
        flush=True,
    )
    return not failures


def _cpu_seconds():
    return sum(os.times()[:4])


def main():
    parser = ArgumentParser("scripts/soak", description=__doc__)
    parser.add_argument("part", nargs="?", choices=[*PARTS, "all"], default="all")
    parser.add_argument("game", nargs="?", type=CATALOG.find, help="default: each in turn")
    parser.add_argument("--seed", type=int, default=0, help="the first round's (default: 0)")
    parser.add_argument("--rounds", type=int, help="for each game (default: the full count)")
    args = parser.parse_args()
    if args.rounds is not None and args.rounds < 1:
        parser.error("--rounds counts from 1")
    gc.freeze()
    gc.set_threshold(*GARBAGE_THRESHOLDS)
    passed = [
        soak(name, spec, range(args.seed, args.seed + (args.rounds or PARTS[name].rounds)))
        for name in (PARTS if args.part == "all" else [args.part])
        for spec in ([args.game] if args.game else CATALOG)
    ]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
