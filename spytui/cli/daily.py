"""`spytui daily`."""

import click

from spytui.cli import resume, screen
from spytui.cli.command import Command, plain_option
from spytui.cli.output import OK, complain, say
from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.storage.settings import load_settings
from spytui.table import daily as assignments
from spytui.table.assignments import local_assignment, next_attempt
from spytui.ui.openings import NewGame


@click.command(cls=Command, short_help="Play today's assignment, or print its result.")
@plain_option
def daily(plain: bool) -> int:
    """Play today's assignment, or if you have finished it, print its result."""
    folders, day = Folders.locate(), assignments.today()
    _, unfinished, result = local_assignment(CATALOG, folders, day, complain)
    if result:
        say(result)
        return OK
    if unfinished:
        return resume.resume_path(folders, unfinished, plain)
    screen.check_playable(plain)  # before the day's one attempt is spent
    record = next_attempt(CATALOG, folders, day, load_settings(folders)[0].name)
    return screen.play(folders, NewGame(record), plain)
