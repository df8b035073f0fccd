"""`spytui simulate`."""

import sys
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path
from time import monotonic

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from spytui.bots.levels import LEVELS, check_level
from spytui.cli import arguments
from spytui.cli.command import Command
from spytui.cli.formats import say_json, say_table
from spytui.cli.output import OK, is_terminal, say
from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.match.seeds import derive
from spytui.rules.errors import BadInput
from spytui.rules.text import counted, listed
from spytui.storage.files import cause
from spytui.storage.records import write_record
from spytui.table import simulation
from spytui.table.seating import level_named
from spytui.table.simulation import Plan, Played, Tally


@click.command(cls=Command, short_help="Play bots against each other.")
@arguments.game_argument
@click.option(
    "--seats",
    required=True,
    metavar="LIST",
    shell_complete=arguments.complete_seats,
    help=f"The bots, with commas. Each is {listed(LEVELS, 'or')}, or a name such as @owl.",
)
@click.option(
    "--games",
    type=arguments.counting_number,
    default=100,
    show_default=True,
    metavar="N",
    help="How many to play.",
)
@arguments.game_options
@click.option(
    "--seed", type=arguments.whole_number, metavar="N", help="The same seed gives the same games."
)
@click.option(
    "--records",
    type=click.Path(readable=False, path_type=Path),
    metavar="DIR",
    help="Write each game there.",
)
@click.option("--json", "in_json", is_flag=True, help="Print JSON.")
def simulate(
    game: str,
    seats: str,
    games: int,
    options: tuple[str, ...],
    seed: int | None,
    records: Path | None,
    in_json: bool,
) -> int:
    """Play bots against each other on all cores. The bots rotate through the seats."""
    spec = CATALOG.find(game)
    levels = tuple(level_named(word) or word.lower() for word in arguments.read_seats(seats))
    for level in levels:
        check_level(level)  # refuses a person's name
    players = [Player(level, level) for level in levels]
    checked = Record.new(spec, players, arguments.read_options(options), seed)
    plan = Plan(spec, levels, checked.options, checked.seed, games, records is not None)
    tally = Tally(plan)
    with closing(simulation.simulate(plan)) as run, closing(_with_progress(run, games)) as counting:
        for played in counting:
            tally.add(played)
            if played.record and records:
                _keep(played.record, records, _file_name(plan, played.number))
    if in_json:
        say_json(_as_json(tally))
    else:
        _describe(plan, tally)
    return OK


def _with_progress(games: Iterator[Played], total: int) -> Generator[Played, None, None]:
    if not is_terminal(sys.stderr):
        yield from games
        return
    # No refreshing thread: workers may be forked, and a fork must not catch one mid-write.
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    ) as progress:
        task = progress.add_task("Playing", total=total)
        drawn = monotonic()
        for played in games:
            progress.advance(task)
            if monotonic() - drawn > 0.1:
                progress.refresh()
                drawn = monotonic()
            yield played


def _file_name(plan: Plan, number: int) -> str:
    """Runs that differ never share a name, so they can share a folder."""
    tag = derive(plan.seed, "run", *plan.levels, *plan.options.items()) % 16**8
    return f"{plan.spec.id}-{tag:08x}-{number:06}.json"


def _keep(record: Record, folder: Path, name: str) -> None:
    try:
        write_record(folder / name, record)
    except FileExistsError:
        raise BadInput(f"cannot write records in {folder}: it is not a folder") from None
    except OSError as error:
        raise BadInput(f"cannot write records in {folder}: {cause(error)}") from None


def _as_json(tally: Tally) -> dict[str, object]:
    return {
        "games": tally.games,
        "wins": tally.wins,
        "wins_by_seat": tally.wins_by_seat,
        "mean_decisions": tally.mean_decisions,
        "endings": dict(sorted(tally.endings.items())),
    }


def _describe(plan: Plan, tally: Tally) -> None:
    def row(label: object, count: int) -> tuple[object, ...]:
        return label, f"{count:>{len(str(tally.games))}}", f"{count / tally.games:6.1%}"

    options = [f"{name}={str(value).lower()}" for name, value in plan.options.items()]
    facts = ", ".join([counted(tally.games, "game"), *options, f"seed {plan.seed}"])
    gap = ("", "", "")
    say(f"{plan.spec.title}: {facts}", "")
    say_table(
        ("BOT", "WINS", ""),
        *(row(plan.bot_name(index), wins) for index, wins in enumerate(tally.wins)),
        gap,
        ("SEAT", "WINS", ""),
        *(row(seat, wins) for seat, wins in enumerate(tally.wins_by_seat, 1)),
        gap,
        ("ENDING", "GAMES", ""),
        *(row(reason, count) for reason, count in tally.endings.most_common()),
    )
    say("", f"A game took {tally.mean_decisions:.1f} decisions on average.")
