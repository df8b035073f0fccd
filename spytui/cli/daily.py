"""`spytui daily`."""

from pathlib import Path

import click

from spytui.cli import resume, screen
from spytui.cli.command import Command, plain_option
from spytui.cli.output import OK, complain, say
from spytui.games.catalog import CATALOG
from spytui.host.local import LocalHost
from spytui.host.openings import NewGame
from spytui.storage.folders import Folders
from spytui.table import daily as assignments


@click.command(cls=Command, short_help="Play today's assignment, or print its result.")
@plain_option
def daily(plain: bool) -> int:
    """Play today's assignment, or if you have finished it, print its result."""
    folders, day = Folders.locate(), assignments.today()
    host = LocalHost(CATALOG, folders, complain)
    _, unfinished, result = host.daily(day)
    if result:
        say(result)
        return OK
    if unfinished:
        return resume.resume_path(folders, Path(unfinished), plain)
    screen.check_playable(plain)  # before the day's one attempt is spent
    return screen.play(folders, NewGame(host.next_attempt(day)), plain)
