"""`spytui resume`."""

from contextlib import closing
from pathlib import Path

import click

from spytui.api import Match
from spytui.cli import arguments, screen
from spytui.cli.command import Command, plain_option
from spytui.cli.output import NOTHING_FOUND, complain
from spytui.games.catalog import CATALOG
from spytui.host.openings import OfferSalvage, Resume
from spytui.rules.errors import BadInput
from spytui.storage.folders import Folders
from spytui.storage.saves import BrokenSave, Saves


@click.command(cls=Command)
@click.argument(
    "save",
    required=False,
    shell_complete=arguments.complete_save,
    help="An id from 'spytui saves', or a path. The default is the latest unfinished game.",
)
@plain_option
def resume(save: str | None, plain: bool) -> int:
    """Go on with a saved game."""
    folders = Folders.locate()
    saves = Saves(CATALOG, folders, complain)
    if save is not None:
        path = saves.find(save)
    elif latest := saves.latest_unfinished():
        path = latest.path
    else:
        complain("there is no unfinished game to resume; 'spytui' starts a new one")
        return NOTHING_FOUND
    return resume_path(folders, path, plain)


def resume_path(folders: Folders, path: Path, plain: bool) -> int:
    try:
        slot, record = Saves(CATALOG, folders, complain).open(path)
    except BrokenSave as broken:
        if not screen.is_plain(plain) and screen.terminal_problem():
            raise
        return screen.play(folders, OfferSalvage(broken.path, str(broken)), plain)
    with closing(slot):
        if Match.from_record(record.to_dict()).outcome:
            raise BadInput(f"{path}: this game is over; 'spytui replay' shows it")
        return screen.play(folders, Resume(slot, record), plain)
