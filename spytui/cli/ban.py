"""Shut a key out of the server, whether or not it is running. With no WHO, list the bans."""

import re
import sqlite3
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from spytui.cli.output import OK, say
from spytui.rules.errors import BadInput
from spytui.rules.text import harmless, quoted
from spytui.server import bans, database
from spytui.storage.folders import Folders


def add_arguments(parser: ArgumentParser) -> None:
    meaning = "a key's SHA256 fingerprint, a public key's file, or a player's name"
    parser.add_argument("who", metavar="WHO", nargs="?", help=meaning)
    parser.add_argument("--lift", action="store_true", help="let them in again")


def run(args: Namespace) -> int:
    if args.lift and args.who is None:
        raise BadInput("--lift needs WHO; 'spytui ban' lists the bans")
    with closing(database.connect(Folders.locate().server, create=False)) as connection:
        if args.who is None:
            say(*sorted(bans.banned(connection)))
            return OK
        fingerprints = _fingerprints(connection, args.who.strip())
        bans.set_banned(connection, fingerprints, not args.lift)
        say(*(f"{'Let in' if args.lift else 'Banned'} {each}" for each in fingerprints))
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
