"""Start a game at once, with no menu."""

from argparse import ArgumentParser, Namespace

from spytui.bots.levels import LEVELS
from spytui.cli import arguments, screen
from spytui.games import catalog
from spytui.match.record import Record
from spytui.rules.text import listed
from spytui.storage.folders import Folders
from spytui.storage.settings import load_settings
from spytui.table.seating import default_players, players_from
from spytui.ui.openings import NewGame


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_game(parser)
    parser.add_argument(
        "--seats",
        metavar="LIST",
        help=f"seats in order, such as me,normal: {listed(LEVELS)} are bots, and anything else "
        "is a person's name (default: you against bots)",
    )
    arguments.add_option_and_seed(parser, "the same seed gives the same deal")
    arguments.add_plain(parser)


def run(args: Namespace) -> int:
    folders = Folders.locate()
    listing = catalog.find(args.game)
    if args.seats is None:
        settings, _ = load_settings(folders)  # the app reports the file's faults
        players = default_players(listing, settings.name)
    else:
        players = players_from(arguments.read_seats(args.seats))
    record = Record.new(listing.id, players, arguments.read_options(args.option), args.seed)
    return screen.play(folders, NewGame(record), args.plain)
