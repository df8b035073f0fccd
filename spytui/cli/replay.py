"""`spytui replay`."""

from pathlib import Path
from typing import Any

import click

from spytui.cli import screen
from spytui.cli.arguments import complete_save, counting_number
from spytui.cli.command import Command, plain_option
from spytui.cli.formats import say_json
from spytui.cli.output import BAD_INPUT, OK, complain, say
from spytui.cli.positions import as_json
from spytui.games.catalog import CATALOG
from spytui.host.openings import Replay
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.match.telling import headline, story, verdict
from spytui.match.view import View
from spytui.rules.errors import BadInput
from spytui.rules.names import Names
from spytui.rules.seats import Viewer
from spytui.rules.text import listed, quoted
from spytui.storage.folders import Folders
from spytui.storage.records import read_record
from spytui.storage.saves import Saves


@click.command(cls=Command, short_help="Show a record, or check it.")
@click.argument(
    "files",
    nargs=-1,
    required=True,
    metavar="FILE...",
    shell_complete=complete_save,
    help="A record, a save's id, or 'last' for your last game.",
)
@click.option("--seat", type=counting_number, metavar="N", help="See just what this seat saw.")
@click.option(
    "--json", "in_json", is_flag=True, help="Check each record, and print where it stands."
)
@plain_option
def replay(files: tuple[str, ...], seat: int | None, in_json: bool, plain: bool) -> int:
    """Show recorded games step by step. When piped, print their stories as plain text."""
    folders = Folders.locate()
    piped = not plain and screen.terminal_problem() is not None
    records: list[Record] = []
    code = OK
    for file in files:
        try:
            record, view = _load(Saves(CATALOG, folders), file, seat)
        except BadInput as problem:
            complain(problem)
            code = BAD_INPUT
            continue
        if in_json:
            say_json(_standing(record, view))
        elif piped:
            say(*([f"==> {file} <=="] if len(files) > 1 else []), *_story(record, view))
        else:
            records.append(record)
    if records and code == OK:
        return screen.play(folders, Replay(tuple(records), seat), plain)
    return code


def _path_of(saves: Saves, file: str) -> Path:
    """A file or a save that is called `last` comes first."""
    try:
        return saves.find(file)
    except BadInput:
        if file.strip().lower() != "last":
            raise
    return saves.last()


def _load(saves: Saves, file: str, seat: Viewer) -> tuple[Record, View[Any]]:
    path = _path_of(saves, file)
    record = read_record(CATALOG, path)
    try:
        referee = Referee.replay(record)
        if seat is not None and seat > referee.seats:
            raise BadInput(f"there is no seat {quoted(seat)}; seats are 1 to {referee.seats}")
    except BadInput as problem:
        raise BadInput(f"{path}: {problem}") from None
    return referee.record(), referee.view(seat)


def _standing(record: Record, view: View[Any]) -> dict[str, object]:
    outcome = view.outcome
    standing: dict[str, object] = {
        "game": view.game,
        "over": outcome is not None,
        "to_act": view.to_act,
        "winners": outcome.winners if outcome else [],
        "scores": outcome.scores if outcome else None,
        "reason": outcome.reason if outcome else None,
    }
    if view.seat is not None:
        log = story(view, Names(record.names, view.seat))
        standing |= {"view": as_json(view.position), "log": log, "moves": view.moves}
    return standing


def _story(record: Record, view: View[Any]) -> list[str]:
    names = Names(record.names, view.seat)
    lines = story(view, names)
    if view.outcome:
        why = verdict(view, names)
        lines += [*([] if lines[-1:] == [why] else [why]), headline(view.outcome, names)]
    else:
        lines.append(f"Unfinished: waiting for {names(*view.to_act)}.")
    return [f"{record.info.title}: {listed(record.names)}", *lines]
