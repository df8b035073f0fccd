"""How often each of the ladder's opponents beats the one below, at two seats. It can be resumed."""

import argparse
import sys
from itertools import pairwise
from pathlib import Path

from benchmarks.arguments import counting_number
from benchmarks.strength.duels import Pairing
from benchmarks.strength.result_log import RESULTS, ResultLog
from benchmarks.strength.rows import SEED
from benchmarks.strength.running import fill
from benchmarks.strength.scores import score
from spytui.bots.cast import CAST
from spytui.bots.levels import SEARCHING
from spytui.games.catalog import CATALOG
from spytui.table.simulation import usable_cores

LEAST, MOST = 0.58, 0.75


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("game", nargs="*")
    add("--games", type=counting_number, default=400, help="for each pair")
    add("--searching-games", type=counting_number, default=200, help="for a pair that searches")
    add("--effort", type=float, default=0.1, help="a search's share of its budget")
    add("--jobs", type=counting_number, default=usable_cores(), metavar="N")
    add("--results", type=Path, default=RESULTS, metavar="DIR")
    asked, missed = parser.parse_args(), 0
    print("| Game |", *(f"{upper.name} over {lower.name} |" for lower, upper in pairwise(CAST)))
    for spec in map(CATALOG.find, asked.game) if asked.game else CATALOG:
        print(f"| {spec.title} |", end="")
        for lower, upper in pairwise(CAST):
            games = asked.searching_games if upper.level in SEARCHING else asked.games
            pairing = Pairing(spec.id, 2, lower.level, asked.effort, SEED, subject=upper.level)
            fill(log := ResultLog(asked.results, pairing), games, asked.jobs)
            wins = score(pairing, list(log.duels(games).values()))
            missed += not LEAST <= wins.rate <= MOST
            print(
                f" {wins.rate:.0%} ({wins.low * 100:.0f}–{wins.high * 100:.0f}) |",
                end="",
                flush=True,
            )
        print()
    print(f"Steps outside {LEAST:.0%} to {MOST:.0%}: {missed}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
