"""CPU time and wake-ups of the real process while nobody touches it.

Needs Linux and the `bench` extra. Exits 1 if either is more than an empty Textual app's.
"""

import argparse
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep

import psutil

from benchmarks.speed.processes import EMPTY_APP, MENU, SPYTUI, Running, environment, on_a_terminal
from spytui.games.catalog import CATALOG

_CONTROL = "An empty Textual app"
_QUIET = 2
"""Seconds with nothing drawn, after which the bots have moved and the last key is dealt with."""


def spent(running: Running) -> tuple[float, int]:
    """CPU seconds and context switches so far, of every thread of the process and its children."""
    parent = psutil.Process(running.process.pid)
    family = [parent, *parent.children(recursive=True)]
    threads = [thread for process in family for thread in process.threads()]
    cpu = sum(thread.user_time + thread.system_time for thread in threads)
    return cpu, sum(sum(psutil.Process(thread.id).num_ctx_switches()) for thread in threads)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10)
    seconds = parser.parse_args().seconds
    places: dict[str, tuple[Sequence[str | Path], str]] = {
        _CONTROL: (EMPTY_APP, "Ready"),
        "The menu": ([SPYTUI], MENU),
        **{g.title: ([SPYTUI, "play", g.id, "--seed", "1"], "saved") for g in CATALOG},
    }
    with TemporaryDirectory() as folder, ExitStack() as stack:
        apps = []
        for command, shown in places.values():
            env = environment(Path(folder))
            apps.append(stack.enter_context(on_a_terminal(command, env)))
            apps[-1].wait_for(shown)
            apps[-1].press("\t")
        sleep(_QUIET)
        while sum(len(app.read(0)) for app in apps):
            sleep(_QUIET)
        before = [spent(app) for app in apps]
        sleep(seconds)
        after = [spent(app) for app in apps]
    costs = [(now[0] - was[0], now[1] - was[1]) for was, now in zip(before, after, strict=True)]
    held = [cpu <= costs[0][0] and woken <= costs[0][1] for cpu, woken in costs]
    print(f"{f'Idle for {seconds:g} s':<24}{'CPU ms':>7}{'wake-ups':>10}  target: the first row")
    for name, (cpu, woken), within in zip(places, costs, held, strict=True):
        print(f"{name:<24}{cpu * 1000:7.0f}{woken:10}{'' if within else '  MISSED'}")
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
