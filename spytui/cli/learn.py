"""`spytui learn`."""

import click

from spytui.cli import arguments, screen
from spytui.cli.command import Command, plain_option
from spytui.games.catalog import CATALOG
from spytui.host.openings import Learn
from spytui.storage.folders import Folders


@click.command(cls=Command)
@arguments.game_argument
@plain_option
def learn(game: str, plain: bool) -> int:
    """Play a game's guided first game."""
    return screen.play(Folders.locate(), Learn(CATALOG.find(game)), plain)
