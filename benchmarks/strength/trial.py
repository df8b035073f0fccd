"""A quick run for tuning. Its seeds are not those that the figures are measured on."""

import argparse

from benchmarks.strength.duels import Duel, Pairing, brief, play
from benchmarks.strength.scores import score
from spytui.cli.arguments import read_options
from spytui.games.catalog import CATALOG


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--subject", default="hard")
    parser.add_argument("--rival", default="normal")
    parser.add_argument("--effort", type=float, default=0.2)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1, choices=range(1000), metavar="0-999")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    asked = parser.parse_args()
    options = tuple(read_options(asked.option).items())
    game = CATALOG.find(asked.game).id
    pairing = Pairing(
        game, asked.seats, asked.rival, asked.effort, asked.seed, options, asked.subject
    )
    duels: list[Duel] = []
    for number in range(asked.games):
        duels.append(play(pairing, number, brief(pairing, duels)))
    print(score(pairing, duels))


if __name__ == "__main__":
    main()
