"""`spytui club`: the host's commands."""

from pathlib import Path
from typing import Any

import click

from spytui.cli.command import Command, FreeTextCommand
from spytui.cli.formats import say_json, say_table
from spytui.cli.key_files import fingerprints_in
from spytui.cli.output import OK, say
from spytui.rules.errors import BadInput
from spytui.rules.text import counted
from spytui.storage.files import shown
from spytui.storage.folders import Folders

_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_PATH = click.Path(readable=False, path_type=Path)


class Group(Command, click.Group):
    command_class = Command


def order(*words: object) -> Any:
    from spytui.games.catalog import CATALOG
    from spytui.server.admin import command

    return command(CATALOG, Folders.locate().server, *words)


def _minute(moment: str) -> str:
    return moment[:16].replace("T", " ")


@click.group(cls=Group, no_args_is_help=False, short_help="Look after the server's club.")
def club() -> None:
    """Look after the club, whether or not its server is running."""


@club.command()
@_json_option
def players(as_json: bool) -> int:
    """List the players, those online first."""
    found = order("players")
    if as_json:
        say_json(found)
        return OK
    rows = (
        (
            each["name"],
            "banned" if each["banned"] else "online" if each["online"] else _minute(each["seen"]),
            each["games"],
            " ".join(each["keys"]) or "guest",
        )
        for each in found
    )
    say_table(("Name", "Seen (UTC)", "Games", "Keys"), *rows)
    return OK


@club.command()
@_json_option
def tables(as_json: bool) -> int:
    """List the unfinished tables."""
    found = order("tables")
    if as_json:
        say_json(found)
        return OK
    rows = (
        (
            each["code"],
            each["game"],
            " ".join(filter(None, (each["state"], each["tournament"]))),
            _minute(each["changed"]),
            ", ".join(each["players"]),
            ", ".join(each["waiting_on"]),
        )
        for each in found
    )
    say_table(("Code", "Game", "State", "Changed (UTC)", "Players", "Waiting on"), *rows)
    return OK


@club.command()
@click.argument("code", help="A table's code, or a tournament's, such as T3.")
def close(code: str) -> int:
    """Close a table or a tournament. A game is called off, unrated."""
    say(order("close", code))
    return OK


@club.command()
@click.argument("name", help="A player's name.")
def kick(name: str) -> int:
    """Disconnect someone. They keep their seats, and can come back."""
    say(order("kick", name))
    return OK


@club.command(cls=FreeTextCommand)
@click.argument("text", nargs=-1, required=True, help="One line.")
def announce(text: tuple[str, ...]) -> int:
    """Tell everyone who is online, and the club's chat."""
    say(order("announce", " ".join(text)))
    return OK


@club.command(cls=FreeTextCommand)
@click.argument("text", nargs=-1, help='One line, or "" for none.')
def motd(text: tuple[str, ...]) -> int:
    """Set the message of the day. With no TEXT, print it."""
    say(order("motd", " ".join(text)) if text else order("motd"))
    return OK


@club.command()
@click.argument("name", help="A player's name.")
@click.argument("keyfile", type=_PATH, help="Their new public key.")
@click.option("--merge", is_flag=True, help="If the key's player has games, give them to NAME.")
def link(name: str, keyfile: Path, merge: bool) -> int:
    """Give a player another key, as when theirs is lost."""
    if not (fingerprints := fingerprints_in(keyfile)):
        raise BadInput(f"{shown(keyfile)} is no public key file, such as id_ed25519.pub")
    say(order("link", name, fingerprints, merge))
    return OK


@club.command()
@click.argument("folder", metavar="DIR", type=_PATH, help="A new folder, or an earlier backup.")
def backup(folder: Path) -> int:
    """Copy all that the server holds."""
    from spytui.server.backup import back_up

    records = back_up(Folders.locate().server, folder)
    say(f"{shown(folder)} holds the club and {counted(records, 'game')}. Keep it private.")
    return OK
