"""List the saved games, newest first."""

from argparse import ArgumentParser, Namespace

from spytui.cli.output import OK, complain, say, say_json, say_table
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves, Summary


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> int:
    saves = Saves(Folders.locate(), complain)
    found = saves.list()
    if args.json:
        say_json([_as_json(save) for save in found])
    elif not found:
        say(f"No saves yet. They will go in {saves.folder}")
    else:
        say_table(("ID", "GAME", "DATE", "STATE", "PATH"), *map(_as_row, found))
        if problems := [f"{save.id}: {save.problem}" for save in found if save.problem]:
            say("", *problems)
    return OK


def _as_row(save: Summary) -> tuple[object, ...]:
    return save.id, save.game or "-", f"{save.date:%Y-%m-%d %H:%M}", save.state, save.path


def _as_json(save: Summary) -> dict[str, object]:
    return {
        "id": save.id,
        "game": save.game,
        "date": save.date.isoformat(timespec="seconds"),
        "state": save.state,
        "path": str(save.path),
    }
