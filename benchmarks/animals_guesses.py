"""How often the normal bot names its rival's identity in Animals in Espionage, against itself."""

from argparse import ArgumentParser
from collections import Counter
from statistics import fmean, quantiles
from time import process_time

from spytui import Match, bot


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--mole", action="store_true")
    parser.add_argument("--walrus", action="store_true")
    given = parser.parse_args()
    if given.games < 1:
        parser.error("--games must be at least 1")
    made: Counter[int] = Counter()
    right: Counter[int] = Counter()
    blind, costs = [], []
    for seed in range(given.games):
        options = {"mole": given.mole, "walrus": given.walrus}
        match = Match.new("animals-in-espionage", 2, options, seed)
        player = bot("normal", seed)
        while seats := match.to_act():
            view, began = match.view(seats[0]), process_time()
            move = player.choose(view)
            costs.append(1000 * (process_time() - began))
            if view.position.phase == "guess":
                blind.append(1 / len(view.position.unseen_agents()))
            match.play(seats[0], move)
        end = match.view(None).position
        for guess, identity in zip(end.guesses, reversed(end.identities), strict=True):
            made[guess.wager] += 1
            right[guess.wager] += guess.animal == identity
    rate = right.total() / made.total()
    print(f"{rate:.1%} of {made.total()} guesses right; chance is {fmean(blind):.1%}")
    for wager, count in sorted(made.items()):
        print(f"wager {wager}: {right[wager] / count:.1%} of {count} right")
    print(f"CPU a decision: mean {fmean(costs):.1f} ms, p99 {quantiles(costs, n=100)[-1]:.1f} ms")


if __name__ == "__main__":
    main()
