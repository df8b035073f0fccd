"""CPU time for one decision of a bot, in each game with its most seats and options."""

import argparse
from statistics import mean, quantiles
from time import process_time

import spytui
from spytui.bots.levels import LEVELS, SEARCHING
from spytui.games.catalog import CATALOG
from spytui.spec import GameSpec


def decision_costs(spec: GameSpec, level: str, games: int) -> list[float]:
    """In milliseconds. A level that searches plays seat 1 only. Forced moves are left out."""
    options = {option.name: list(option.values)[-1] for option in spec.rules().options}
    costs = []
    for seed in range(games):
        chosen = options if seed % 2 else {}
        match = spytui.Match.new(spec.id, spec.seats[-1], chosen, seed)
        timed, normal = spytui.bot(level, seed), spytui.bot("normal", seed)
        while not match.outcome:
            seat = match.to_act()[0]
            view = match.view(seat)
            bot = normal if level in SEARCHING and seat != 1 else timed
            began = process_time()
            move = bot.choose(view)
            if bot is timed and len(view.moves) > 1:
                costs.append((process_time() - began) * 1000)
            match.play(seat, move)
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--level", choices=LEVELS, default="normal")
    asked = parser.parse_args()
    print(f"{'game':<22}{'decisions':>10}{'mean ms':>9}{'p99 ms':>9}")
    for spec in CATALOG:
        costs = decision_costs(spec, asked.level, asked.games)
        p99 = quantiles(costs, n=100, method="inclusive")[-1]
        print(f"{spec.title:<22}{len(costs):>10}{mean(costs):>9.1f}{p99:>9.1f}")


if __name__ == "__main__":
    main()
