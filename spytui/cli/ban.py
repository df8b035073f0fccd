"""`spytui ban`."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import click

from spytui.cli.club import order
from spytui.cli.command import Command
from spytui.cli.formats import say_table
from spytui.cli.key_files import fingerprints_in
from spytui.cli.output import OK, say
from spytui.rules.errors import BadInput
from spytui.rules.text import harmless, quoted
from spytui.server import bans, database
from spytui.storage.folders import Folders


@click.command(cls=Command, short_help="Shut someone out of the server.")
@click.argument(
    "who",
    required=False,
    help="A key's SHA256 fingerprint, a public key's file, or a player's name.",
)
@click.option("--lift", is_flag=True, help="Let them in again.")
def ban(who: str | None, lift: bool) -> int:
    """Shut someone out of the server, whether or not it is running. With no WHO, list the bans."""
    if lift and who is None:
        raise BadInput("--lift needs WHO; 'spytui ban' lists the bans")
    with closing(database.connect(Folders.locate().server, create=False)) as connection:
        if who is None:
            say_table(*bans.with_names(connection))
            return OK
        fingerprints = _fingerprints(connection, who.strip())
        bans.set_banned(connection, fingerprints, not lift)
        for each in fingerprints:
            whose = f" ({name})" if (name := bans.name_of(connection, each)) else ""
            others = ", and all guests from their last address" * each.startswith(bans.GUEST)
            say(f"{'Let in' if lift else 'Banned'} {each}{whose}{others}")
    return OK


def _fingerprints(connection: sqlite3.Connection, who: str) -> list[str]:
    if re.fullmatch(rf"SHA256:[A-Za-z0-9+/]{{43}}|{bans.GUEST}[0-9a-f]{{16}}", who):
        return [who]
    if known := bans.keys_of(connection, harmless(who)) or fingerprints_in(Path(who)):
        return known
    try:
        order("store", who)  # someone who has only looked in is known to the running server alone
    except BadInput:
        raise BadInput(f"{quoted(who)} is no fingerprint, public key file or player") from None
    return bans.keys_of(connection, harmless(who))
