"""`spytui saves`."""

import click

from spytui.cli.command import Command
from spytui.cli.formats import say_json, say_table
from spytui.cli.output import OK, complain, say
from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves, Summary


@click.command(cls=Command)
@click.option("--json", "in_json", is_flag=True, help="Print JSON.")
def saves(in_json: bool) -> int:
    """List the saved games, newest first."""
    store = Saves(CATALOG, Folders.locate(), complain)
    found = store.list()
    if in_json:
        say_json([_as_json(save) for save in found])
    elif not found:
        say(f"No saves yet. They will go in {store.folder}")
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
