"""`spytui ban`."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import click

from spytui.cli.command import Command
from spytui.cli.output import OK, say
from spytui.rules.errors import BadInput
from spytui.rules.text import harmless, quoted
from spytui.server import bans, database
from spytui.storage.folders import Folders


@click.command(cls=Command, short_help="Shut a key out of the server.")
@click.argument(
    "who",
    required=False,
    help="A key's SHA256 fingerprint, a public key's file, or a player's name.",
)
@click.option("--lift", is_flag=True, help="Let them in again.")
def ban(who: str | None, lift: bool) -> int:
    """Shut a key out of the server, whether or not it is running. With no WHO, list the bans."""
    if lift and who is None:
        raise BadInput("--lift needs WHO; 'spytui ban' lists the bans")
    with closing(database.connect(Folders.locate().server, create=False)) as connection:
        if who is None:
            say(*sorted(bans.banned(connection)))
            return OK
        fingerprints = _fingerprints(connection, who.strip())
        bans.set_banned(connection, fingerprints, not lift)
        say(*(f"{'Let in' if lift else 'Banned'} {each}" for each in fingerprints))
    return OK


def _fingerprints(connection: sqlite3.Connection, who: str) -> list[str]:
    if re.fullmatch(r"SHA256:[A-Za-z0-9+/]{43}", who):
        return [who]
    if known := bans.keys_of(connection, harmless(who)):
        return known
    import asyncssh

    try:
        if keys := asyncssh.read_public_key_list(Path(who)):
            return [key.get_fingerprint() for key in keys]
    except (OSError, ValueError):
        pass
    raise BadInput(f"{quoted(who)} is no fingerprint, public key file, or player with a key")
