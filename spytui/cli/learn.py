"""`spytui learn`."""

import click

from spytui.cli import arguments, screen
from spytui.cli.command import Command
from spytui.games.catalog import CATALOG
from spytui.host.openings import Learn
from spytui.storage.folders import Folders


@click.command(cls=Command)
@arguments.game_argument
def learn(game: str) -> int:
    """Play a game's guided first game."""
    return screen.show(Folders.locate(), Learn(CATALOG.find(game)))
