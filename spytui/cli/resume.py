"""Go on with a saved game."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from spytui.cli import arguments, screen
from spytui.cli.output import NOTHING_FOUND, complain
from spytui.match.api import Match
from spytui.rules.errors import BadInput
from spytui.storage.folders import Folders
from spytui.storage.saves import BrokenSave, Saves
from spytui.ui.openings import OfferSalvage, Resume


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "save",
        nargs="?",
        metavar="SAVE",
        help="an id from 'spytui saves', or a path (default: the latest unfinished game)",
    )
    arguments.add_plain(parser)


def run(args: Namespace) -> int:
    folders = Folders.locate()
    saves = Saves(folders, complain)
    if args.save is not None:
        path = saves.find(args.save)
    elif latest := saves.latest_unfinished():
        path = latest.path
    else:
        complain("there is no unfinished game to resume; 'spytui' starts a new one")
        return NOTHING_FOUND
    try:
        slot, record = saves.open(path)
    except BrokenSave as broken:
        if not screen.is_plain(args.plain) and screen.obstacle():
            raise
        return screen.play(folders, OfferSalvage(broken.path, str(broken)), args.plain)
    with closing(slot):
        if Match.from_record(record.to_dict()).outcome:
            raise BadInput(f"{path}: this game is over; 'spytui replay' shows it")
        return screen.play(folders, Resume(slot, record), args.plain)
