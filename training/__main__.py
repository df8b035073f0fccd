"""Trains a game's bots by self-play. Stop it at any moment; the same command goes on from there."""

from pathlib import Path

import click

from spytui.bots.learned import LearnedTactics
from spytui.bots.weights import shipped, write_weights
from spytui.games.catalog import CATALOG
from spytui.rules.errors import BadInput
from spytui.table.simulation import usable_cores
from training.learner import Learner, Schedule, untrained
from training.run import provenance_of, task_of, train

_CHECKPOINTS = Path(__file__).parent / "checkpoints"


@click.command(help=__doc__)
@click.argument("game")
@click.option("--edition", type=click.IntRange(1), help="If not the latest.")
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option("--decisions", type=click.IntRange(1), help="To learn from, if not the game's usual.")
@click.option("--jobs", type=click.IntRange(1), default=usable_cores(), help="Worker processes.")
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="If not the game's own file."
)
def main(
    game: str, edition: int | None, seed: int, decisions: int | None, jobs: int, out: Path | None
) -> None:
    try:
        spec = CATALOG.find(game)
    except BadInput as error:
        raise click.UsageError(str(error)) from None
    tactics, latest = spec.bot(), spec.rules().version
    if (edition := edition or latest) > latest:
        raise click.UsageError(f"{spec.title} has no edition {edition}; its latest is {latest}")
    assert isinstance(tactics, LearnedTactics)
    task = task_of(spec, tactics.features, edition)
    schedule = Schedule(decisions or tactics.training_decisions[edition - 1], seed, tactics.mixing)
    provenance = provenance_of(spec, task, schedule)
    run = f"{spec.id}-{edition}-{seed}-{schedule.decisions}-{provenance.features}"
    checkpoint = _CHECKPOINTS / f"{run}.pickle"
    learner = train(task, Learner(schedule, untrained(task, seed)), checkpoint, jobs)
    out = out or shipped(tactics.__module__, edition)
    write_weights(out, learner.weights(provenance))
    checkpoint.unlink()
    click.echo(f"Wrote {out}")


if __name__ == "__main__":
    main(prog_name="scripts/train")
