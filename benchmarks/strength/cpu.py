"""Hard's CPU time against 0.1.0's, on the same positions, at every seat count and option."""

import argparse
from time import process_time

from benchmarks.arguments import counting_number
from benchmarks.strength import released
from benchmarks.strength.duels import Briefing, dealt
from spytui import Match, bot
from spytui.games.catalog import CATALOG
from spytui.rules.chance import Rng
from spytui.rules.options import Setup
from training.self_play import all_setups


def seconds(game: str, setup: Setup, positions: int) -> tuple[float, float]:
    """A decision's mean, now and then. Each position is from another part of another game."""
    now = then = 0.0
    for seed in range(positions):
        match = dealt(game, setup, seed)
        normal, records = bot("normal", seed), []
        while seats := match.to_act():
            view = match.view(seats[0])
            records += [match.record()] * (len(view.moves) > 1)
            match.play(seats[0], normal.choose(view))
        share = (seed + Rng(seed).random()) / positions
        match = Match.from_record(records[int(share * len(records))])
        view, old = match.view(match.to_act()[0]), released.hard(Briefing(match=match), seed)
        began = process_time()
        bot("hard", seed).choose(view)
        now += process_time() - began
        old.choose(view)
        then += old.seconds
    return now / positions, then / positions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?")
    parser.add_argument("--positions", type=counting_number, default=12)
    asked = parser.parse_args()
    for spec in [CATALOG.find(asked.game)] if asked.game else CATALOG:
        setups = {repr(each): each for each in all_setups(spec.rules(), spec.seats, edition=1)}
        for setup in setups.values():
            if setup.options.get("austerity", "normal") != "normal":
                continue  # it only moves the goals
            now, then = seconds(spec.id, setup, asked.positions)
            print(
                f"{spec.title}, {setup.seats} seats, {dict(setup.options)}: "
                f"{now:.3f} s against {then:.3f} s, {now / then:.2f}×",
                flush=True,
            )


if __name__ == "__main__":
    main()
