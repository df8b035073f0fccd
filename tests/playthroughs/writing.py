"""One readable game of each, checked in so that a change to rules or words shows as a diff."""

import sys
from pathlib import Path

import spytui
from spytui.games.catalog import CATALOG
from spytui.match import telling
from spytui.match.referee import Referee
from spytui.rules.chance import Rng
from spytui.rules.errors import BadInput
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING
from tests.variants import variants_of

SEEDS = range(10)


def path_of(spec):
    return Path(__file__).with_name(f"{spec.id}.txt")


def _random_game(variant, seed):
    game, bot, rng = Referee(variant.record(seed)), spytui.bot("random", seed), Rng(seed)
    while not game.outcome:
        seat = rng.choice(game.to_act())
        game.play(seat, bot.choose(game.view(seat)))
    return game


def _kinds_of_step(game):
    return len({step.split()[1] for step in game.record().steps})


def playthrough(spec):
    """With the most seats and no default option: of a few games, the most varied."""
    variant = variants_of(spec)[-1]
    game = max((_random_game(variant, seed) for seed in SEEDS), key=_kinds_of_step)
    record, view = game.record(), game.view(ALL_SEEING)
    names = Names(record.names, ALL_SEEING)
    lines = [
        f"{spec.title}, played by random bots with every secret shown",
        "Made by scripts/playthroughs.",
        "",
        "seats: " + ", ".join(f"{seat} {name}" for seat, name in enumerate(record.names, 1)),
        *(f"{name}: {value}".lower() for name, value in record.options.items()),
        f"seed: {record.seed}",
    ]
    starts = [(0, 0), *((decision.step, decision.first_event) for decision in game.decisions)]
    ends = [*starts[1:], (None, None)]
    for (step, event), (next_step, next_event) in zip(starts, ends, strict=True):
        told = (
            telling.tell(record.info.rules(), report, names)
            for report in view.log[event:next_event]
        )
        lines += ["", *record.steps[step:next_step], *(f"    {line}" for line in told if line)]
    outcome = game.outcome
    lines += ["", f"{telling.headline(outcome, names)} {telling.verdict(view, names)}"]
    lines.append(f"winners: {outcome.winners}, scores: {outcome.scores}, reason: {outcome.reason}")
    return "\n".join(lines) + "\n"


def main(names):
    try:
        specs = [CATALOG.find(name) for name in names] or CATALOG
    except BadInput as problem:
        print(f"playthroughs: {problem}", file=sys.stderr)
        return 2
    for spec in specs:
        path_of(spec).write_text(playthrough(spec), encoding="utf-8", newline="\n")
        print(f"wrote tests/playthroughs/{path_of(spec).name}")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
