"""`spytui play`."""

import click

from spytui.bots.levels import LEVELS
from spytui.cli import arguments, screen
from spytui.cli.command import Command, plain_option
from spytui.games.catalog import CATALOG
from spytui.host.openings import NewGame
from spytui.match.record import Record
from spytui.rules.text import listed
from spytui.storage.folders import Folders
from spytui.storage.settings import load_settings
from spytui.table.seating import default_players, players_from


@click.command(cls=Command)
@arguments.game_argument
@click.option(
    "--seats",
    metavar="LIST",
    shell_complete=arguments.complete_seats,
    help=f"Seats in order, such as me,normal: {listed(LEVELS)} are bots, and anything else "
    "is a person's name. The default is you against bots.",
)
@arguments.game_options
@click.option(
    "--seed", type=arguments.whole_number, metavar="N", help="The same seed gives the same deal."
)
@plain_option
def play(
    game: str, seats: str | None, options: tuple[str, ...], seed: int | None, plain: bool
) -> int:
    """Start a game at once, with no menu."""
    folders = Folders.locate()
    spec = CATALOG.find(game)
    if seats is None:
        settings, _ = load_settings(folders)  # the app reports the file's faults
        players = default_players(spec, settings.name)
    else:
        players = players_from(arguments.read_seats(seats))
    record = Record.new(spec, players, arguments.read_options(options), seed)
    return screen.play(folders, NewGame(record), plain)
