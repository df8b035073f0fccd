"""Play a game's guided first game."""

from argparse import ArgumentParser, Namespace

from spytui.cli import arguments, screen
from spytui.games import catalog
from spytui.storage.folders import Folders
from spytui.ui.openings import Learn


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_game(parser)


def run(args: Namespace) -> int:
    return screen.show(Folders.locate(), Learn(catalog.find(args.game)))
