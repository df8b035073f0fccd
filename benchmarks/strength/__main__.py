"""Measures how often hard wins. Stop it at any moment; the same command goes on from there."""

import argparse
import sys
from pathlib import Path

from filelock import Timeout

from benchmarks.arguments import counting_number
from benchmarks.strength.duels import OUTSIDERS, maker
from benchmarks.strength.result_log import RESULTS, ResultLog
from benchmarks.strength.rows import HEADING, Row, rows
from benchmarks.strength.running import fill
from spytui.table.simulation import usable_cores


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    add = parser.add_argument
    add("words", nargs="*", metavar="WORDS", help="only rows that have them all: avenue 4 normal")
    add("--jobs", type=counting_number, default=usable_cores(), metavar="N")
    add("--effort", type=float, metavar="X", help="the share of its budget that hard is given")
    add("--games", type=counting_number, metavar="N", help="in each row")
    add("--results", type=Path, default=RESULTS, metavar="DIR")
    add("--report", action="store_true", help="play nothing")
    return parser


def _play(row: Row, log: ResultLog, jobs: int) -> None:
    if (finished := len(log.duels(row.games))) == row.games:
        return
    print(f"{row.name}: {row.games - finished} games to play", file=sys.stderr)
    try:
        if row.pairing.rival in OUTSIDERS:
            maker(row.pairing.rival)
        fill(log, row.games, jobs)
    except Timeout:
        print("  left to the runner that is playing it", file=sys.stderr)
    except ModuleNotFoundError as missing:
        print(f"  skipped: {missing}; install the bench extra", file=sys.stderr)


def main() -> None:
    parser = _parser()
    asked = parser.parse_args()
    if asked.effort is not None and not 0 < asked.effort <= 100:
        parser.error("the effort must be above 0 and at most 100")
    chosen = [
        Row(pairing._replace(effort=asked.effort or pairing.effort), asked.games or games, target)
        for pairing, games, target in rows()
    ]
    chosen = [row for row in chosen if all(word.lower() in row.name for word in asked.words)]
    if not chosen:
        parser.error("no row has all those words; --report lists the rows")
    logs = {row: ResultLog(asked.results, row.pairing) for row in chosen}
    try:
        for row, log in logs.items():
            if not asked.report:
                _play(row, log, asked.jobs)
    except KeyboardInterrupt:
        sys.exit("\nStopped. Every finished game is kept.")
    print(HEADING)
    for row, log in logs.items():
        print(row.line(list(log.duels(row.games).values())))


if __name__ == "__main__":
    main()
