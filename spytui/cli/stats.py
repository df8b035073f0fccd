"""`spytui stats`."""

from dataclasses import astuple

import click

from spytui.cli.command import Command
from spytui.cli.formats import say_table
from spytui.cli.output import OK, complain, say
from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves
from spytui.storage.service import service_record
from spytui.storage.settings import load_settings

_HEADING = ("GAME", "AGAINST", "GAMES", "WINS", "STREAK", "BEST", "ASSISTED", "ASSISTED WINS")


@click.command(cls=Command)
def stats() -> int:
    """Print your service record: games, wins and streaks."""
    folders = Folders.locate()
    played = Saves(CATALOG, folders, complain).played_games(load_settings(folders)[0].name)
    entries = service_record(CATALOG, played)
    if entries:
        say_table(_HEADING, *((title, rival or "all", *astuple(t)) for title, rival, t in entries))
    else:
        say("No finished games yet.")
    return OK
