"""`spytui puzzle`."""

import click

from spytui.cli import screen
from spytui.cli.command import Command, plain_option
from spytui.cli.game_names import complete_game
from spytui.games.catalog import CATALOG
from spytui.host.openings import Solve
from spytui.storage.folders import Folders


@click.command(cls=Command, short_help="Find the best move in a real position.")
@click.argument(
    "game", required=False, shell_complete=complete_game, help="An id, a title or any part of one."
)
@plain_option
def puzzle(game: str | None, plain: bool) -> int:
    """Solve today's puzzle. With a game: your own blunders at it, and then its puzzles."""
    spec = None if game is None else CATALOG.find(game)
    return screen.play(Folders.locate(), Solve(spec), plain)
