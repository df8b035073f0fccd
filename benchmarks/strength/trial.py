"""A quick run for tuning. Its seeds are not those that the figures are measured on."""

import argparse

from benchmarks.strength.duels import Duel, Pairing, brief, play
from benchmarks.strength.result_log import RESULTS
from benchmarks.strength.running import habits_for
from benchmarks.strength.scores import score
from spytui.cli.arguments import read_options
from spytui.games.catalog import CATALOG


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--rival", default="normal")
    parser.add_argument("--effort", type=float, default=0.2)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1, choices=range(1000), metavar="0-999")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--study", type=int, default=100, help="games that `studied` has seen")
    asked = parser.parse_args()
    options = tuple(read_options(asked.option).items())
    game = CATALOG.find(asked.game).id
    pairing = Pairing(game, asked.seats, asked.rival, asked.effort, asked.seed, options)
    habits = habits_for(RESULTS, pairing, asked.study)
    duels: list[Duel] = []
    for number in range(asked.games):
        duels.append(play(pairing, number, brief(pairing, duels, habits)))
    print(score(pairing, duels))


if __name__ == "__main__":
    main()
