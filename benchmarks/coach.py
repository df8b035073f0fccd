"""How often the debrief calls one of hard's own moves a mistake, and finds a planted blunder.

Each move is judged as the debrief judges it: briefly, and again in full if it then looks costly.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, islice
from typing import Any

from benchmarks.arguments import counting_number
from spytui import Match, bot
from spytui.bots.advice import review
from spytui.bots.search import search
from spytui.games.catalog import CATALOG
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.spec import GameSpec
from spytui.table.debrief import FIRST_PASS_EFFORT

MOST_FLAGGED, LEAST_FOUND = 0.02, 0.9
_BLUNDER = 0.15
_A_GAME = 5
_NAMES = Names(("Ada", "Bo"), None)


def positions(spec: GameSpec, first_seed: int) -> Iterator[View[Any]]:
    """A few from anywhere in each of many games between normal bots."""
    for seed in count(first_seed):
        match, normal, views = Match.new(spec.id, seed=seed), bot("normal", seed), []
        while seats := match.to_act():
            views.append(match.view(seats[0]))
            match.play(seats[0], normal.choose(views[-1]))
        yield from Rng(seed).shuffled(view for view in views if len(view.moves) > 1)[:_A_GAME]


def is_flagged(spec: GameSpec, view: View[Any], move: Move, seed: int) -> bool:
    passes = ((seed + 10**6, FIRST_PASS_EFFORT), (seed + 2 * 10**6, 1))
    return all(review(spec, view, _NAMES, move, *each).is_costly for each in passes)


def blunders(spec: GameSpec) -> Iterator[tuple[View[Any], Move]]:
    """Random moves that a full search, on a seed of its own, puts 15 points behind the best."""
    for seed, view in enumerate(positions(spec, 5000)):
        move = Rng(seed).choice(view.moves)
        if all(_cost(spec, view, move, seed, effort) >= _BLUNDER for effort in (0.03, 1)):
            yield view, move


def _cost(spec: GameSpec, view: View[Any], move: Move, seed: int, effort: float) -> float:
    estimates = search(spec.bot().search_model(view), Rng(seed), effort, also=move)
    return estimates[0].chance - next(each.chance for each in estimates if each.move == move)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*")
    parser.add_argument("--moves", type=counting_number, default=100, help="of hard's, a game")
    parser.add_argument("--blunders", type=counting_number, default=20, help="a game")
    asked = parser.parse_args()
    specs, flagged, found = [*map(CATALOG.find, asked.game)] or CATALOG, 0, 0
    for spec in specs:
        own = sum(
            is_flagged(spec, view, bot("hard", seed).choose(view), seed)
            for seed, view in enumerate(islice(positions(spec, 1000), asked.moves))
        )
        planted = sum(
            is_flagged(spec, view, move, seed)
            for seed, (view, move) in enumerate(islice(blunders(spec), asked.blunders))
        )
        print(
            f"{spec.title}: flags {own} of {asked.moves}, finds {planted} of {asked.blunders}",
            flush=True,
        )
        flagged, found = flagged + own, found + planted
    shares = flagged / asked.moves / len(specs), found / asked.blunders / len(specs)
    print("In all: flags {:.1%} of hard's moves, and finds {:.1%} of blunders".format(*shares))
    return int(shares[0] >= MOST_FLAGGED or shares[1] < LEAST_FOUND)


if __name__ == "__main__":
    sys.exit(main())
