"""Play today's assignment, or if you have finished it, print its result."""

from argparse import ArgumentParser, Namespace

from spytui.cli import arguments, resume, screen
from spytui.cli.output import OK, complain, say
from spytui.storage.folders import Folders
from spytui.storage.settings import load_settings
from spytui.table import daily
from spytui.table.assignments import local_assignment, next_attempt
from spytui.ui.openings import NewGame


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_plain(parser)


def run(args: Namespace) -> int:
    folders, day = Folders.locate(), daily.today()
    _, unfinished, result = local_assignment(folders, day, complain)
    if result:
        say(result)
        return OK
    if unfinished:
        return resume.run(Namespace(save=str(unfinished), plain=args.plain))
    screen.check_playable(args.plain)  # before the day's one attempt is spent
    record = next_attempt(folders, day, load_settings(folders)[0].name)
    return screen.play(folders, NewGame(record), args.plain)
