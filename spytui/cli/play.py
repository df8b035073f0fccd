"""`spytui play`."""

import click

from spytui.bots.cast import CAST, SIGN
from spytui.cli import arguments, screen
from spytui.cli.command import Command, plain_option
from spytui.games.catalog import CATALOG
from spytui.host.openings import NewGame
from spytui.rules.text import listed
from spytui.storage.folders import Folders
from spytui.storage.settings import load_settings
from spytui.table.seating import BOT_WORDS, players_from
from spytui.table.setup import Setup


@click.command(cls=Command)
@arguments.game_argument
@click.option(
    "--seats",
    metavar="LIST",
    shell_complete=arguments.complete_seats,
    help=f"Seats in order, such as me,normal: {listed(BOT_WORDS)} are bots, as are the ladder's "
    f"{listed(SIGN + each.name.lower() for each in CAST)}. Anything else is a person's name. "
    "The default is you against bots.",
)
@arguments.game_options
@click.option(
    "--seed", type=arguments.whole_number, metavar="N", help="The same seed gives the same deal."
)
@click.option(
    "--best-of",
    type=arguments.counting_number,
    default=1,
    metavar="N",
    help="Play a match of up to so many games, with the first seat alternating.",
)
@plain_option
def play(
    game: str,
    seats: str | None,
    options: tuple[str, ...],
    seed: int | None,
    best_of: int,
    plain: bool,
) -> int:
    """Start a game at once, with no menu."""
    folders = Folders.locate()
    spec = CATALOG.find(game)
    players = () if seats is None else players_from(arguments.read_seats(seats))
    settings, _ = load_settings(folders)  # the app reports the file's faults
    setup = Setup(spec, settings.name, players, arguments.read_options(options), seed)
    setup.set_match(best_of)
    return screen.play(folders, NewGame(setup.deal()), plain)
