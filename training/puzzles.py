"""Finds a game's puzzles in seeded games between bots, or checks those that are shipped.

A puzzle's best move leads every other legal move by 20 points, at ten times hard's budget, on each
of two seeds. Stop it at any moment; the same command goes on from there.
"""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from importlib.resources import files
from itertools import count
from math import fsum, log
from pathlib import Path
from typing import Any

import click

from spytui.bots.contract import Estimate
from spytui.bots.learned import LearnedTactics
from spytui.bots.levels import Bot
from spytui.bots.network import odds
from spytui.bots.search import search_all
from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.match.seeds import derive
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.errors import BadInput
from spytui.spec import GameSpec
from spytui.table.puzzle import FILE, GRADES, Puzzle, shipped_puzzles

LEAD, EFFORT, SEEDS = 0.2, 10, (1, 2)
_SIEVES = ((0.01, 0.16), (0.08, 0.2), (0.6, 0.22))
"""An effort and the lead that it must show. Each spares the next most of its work."""
_MOVES = range(2, 41)
"""More could not be looked over in two minutes."""
_LEAST_CHANCE = 0.4
_LOOKED_AT = 24
"""A game's last decisions. Before them, a single move seldom matters so much."""
_DECIDED_EARLY = ("spy-n-battle",)
"""In these whoever is ahead plays badly, to keep the game open."""
_AHEAD = ((0.85, "random"), (0.55, "novice"), (0, "normal"))
_MOST_ALIKE, _MOST_TWO_WAY = 0.5, 0.2
"""The shares of a game's puzzles that may have one verb, or just two moves to guess from."""
_PATIENCE = 6
"""After so many games for each puzzle wanted, any verb will do."""
_TWO_WAY = "either of two"
_CHECKPOINTS = Path(__file__).parent / "checkpoints"

_Candidate = tuple[Puzzle, View[Any]]


def judged(spec: GameSpec, view: View[Any], effort: float, seed: int) -> list[Estimate]:
    tactics = spec.bot()
    assert isinstance(tactics, LearnedTactics)
    model = tactics.model(view, tactics.features, tactics.weights(view.edition))
    return search_all(model, Rng(seed), effort)


def _leads(estimates: Sequence[Estimate], lead: float) -> bool:
    first, second, *_ = estimates
    return first.chance - second.chance >= lead and first.chance >= _LEAST_CHANCE


def checked(spec: GameSpec, view: View[Any]) -> Mapping[Move, float] | None:
    """Each move's chance, if one move leads on every seed."""
    runs: list[list[Estimate]] = []
    for seed in SEEDS:
        runs.append(judged(spec, view, EFFORT, seed))
        if not _leads(runs[-1], LEAD) or runs[-1][0].move != runs[0][0].move:
            return None
    chances = [{move: chance for move, chance, _ in run} for run in runs]
    return {move: round(fsum(each[move] for each in chances) / len(runs), 2) for move in chances[0]}


def _positions(spec: GameSpec, seed: int) -> Iterator[_Candidate]:
    """From one game of the fair bot, whose slips set chances up. The earliest comes first."""
    rng, options = Rng(seed), spec.rules().options
    seats = min(spec.seats[0] + (rng.random() < 0.2), spec.seats[-1])
    varied = {each.name: rng.choice(list(each.values)) for each in options if rng.random() < 0.6}
    referee = Referee(Record.new(spec, [Player("")] * seats, varied, seed))
    record, bot, found = referee.header, Bot(CATALOG, "fair", seed), []
    steps: list[str] = []
    while to_act := referee.to_act():
        view = referee.view(seat := to_act[0])
        if len(view.moves) in _MOVES and not referee.is_joint(to_act):
            game = (record.rules, record.options, seats, seed)
            found.append((Puzzle(spec, *game, "; ".join(steps), seat, {}, ""), view))
        if spec.id in _DECIDED_EARLY:
            model = spec.bot().search_model(view)
            chance = model.evaluate(model.sample_world(rng))[seat - 1]
            level = next(level for least, level in _AHEAD if chance >= least)
            bot = Bot(CATALOG, level, derive(seed, len(steps)))
        referee.play(seat, move := bot.choose(view))
        steps.append(f"{seat} {move}")
    return iter(found[-_LOOKED_AT:])


def _puzzle_in(spec: GameSpec, seed: int, enough: Set[str]) -> Puzzle | None:
    for puzzle, view in _positions(spec, seed):
        if len(view.moves) == 2 and _TWO_WAY in enough:
            continue
        sieved = (judged(spec, view, effort, 0) for effort, _ in _SIEVES)
        passes = (
            _leads(each, lead) and each[0].move.split()[0] not in enough
            for each, (_, lead) in zip(sieved, _SIEVES, strict=True)
        )
        if all(passes) and (chances := checked(spec, view)):
            return replace(puzzle, chances=chances)
    return None


def _difficulty(puzzle: Puzzle) -> float:
    """How much the answer surprises the policy, and a little for the number of moves."""
    tactics, view = puzzle.spec.bot(), puzzle.referee().view(puzzle.seat)
    assert isinstance(tactics, LearnedTactics)
    scores = LearnedTactics.policy(tactics, view)
    weights = dict(zip(scores, odds(list(scores.values())), strict=True))
    share = weights.get(puzzle.best, 1e-9) / fsum(weights.values())
    return round(0.2 * log(len(view.moves)) - log(share), 6)


def graded(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    ranked = enumerate(sorted(puzzles, key=_difficulty))
    return [replace(each, grade=GRADES[n * len(GRADES) // len(puzzles)]) for n, each in ranked]


def find(spec: GameSpec, seed: int, wanted: int, checkpoint: Path) -> list[Puzzle]:
    """At most one from each game, so that no two are alike."""
    first, stored = json.loads(checkpoint.read_text()) if checkpoint.exists() else (0, [])
    puzzles = [Puzzle.from_dict(spec, each) for each in stored]
    for number in count(first):
        if len(puzzles) >= wanted:
            break
        verbs = Counter(each.best.split()[0] for each in puzzles)
        is_varied = number < _PATIENCE * wanted
        enough = {verb for verb, n in verbs.items() if is_varied and n >= _MOST_ALIKE * wanted}
        if sum(len(each.chances) == 2 for each in puzzles) >= _MOST_TWO_WAY * wanted:
            enough.add(_TWO_WAY)
        if puzzle := _puzzle_in(spec, derive(seed, "puzzle", number) % 10**9, enough):
            puzzles.append(puzzle)
            click.echo(f"{len(puzzles):>3} in {number + 1} games: {puzzle.best}", err=True)
        checkpoint.with_suffix(".part").write_text(
            json.dumps([number + 1, [each.to_dict() for each in puzzles]])
        )
        checkpoint.with_suffix(".part").replace(checkpoint)
    return graded(puzzles)


@click.command(help=__doc__)
@click.argument("game")
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option("--count", "wanted", type=click.IntRange(1), default=30, show_default=True)
@click.option("--check", is_flag=True, help="Judge the shipped puzzles again, and write nothing.")
def main(game: str, seed: int, wanted: int, check: bool) -> None:
    try:
        spec = CATALOG.find(game)
    except BadInput as error:
        raise click.UsageError(str(error)) from None
    if check:
        for number, puzzle in enumerate(shipped_puzzles(spec), 1):
            if (
                next(iter(checked(spec, puzzle.referee().view(puzzle.seat)) or ()), "")
                != puzzle.best
            ):
                raise click.ClickException(f"puzzle {number} no longer has a clearly best move")
        return
    _CHECKPOINTS.mkdir(exist_ok=True)
    checkpoint = _CHECKPOINTS / f"{spec.id}-puzzles-{seed}.json"
    lines = (f"{json.dumps(each.to_dict())}\n" for each in find(spec, seed, wanted, checkpoint))
    (out := Path(str(files(spec.package) / FILE))).write_text("".join(lines), encoding="utf-8")
    checkpoint.unlink()
    click.echo(f"Wrote {out}")


if __name__ == "__main__":
    main(prog_name="scripts/puzzles")
