"""Serve the games over SSH. Friends need nothing but ssh."""

from __future__ import annotations

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from spytui.cli.output import OK, flush, say, say_table
from spytui.rules.errors import BadInput
from spytui.server.limits import Limits
from spytui.storage.folders import Folders

if TYPE_CHECKING:
    from spytui.server.serving import Server


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", metavar="H", default="127.0.0.1", help="the address to listen on (127.0.0.1)")
    add("--port", metavar="P", type=int, default=2222, help="the port (2222); 0 takes a free one")
    add("--authorized-keys", metavar="FILE", type=Path, help="admit only these keys, and no guests")
    add("--public-name", metavar="NAME", help="the host name that invitations give")
    add("--limit", metavar="NAME=VALUE", action="append", default=[], help="change a limit")
    add("--limits", action="store_true", help="list the limits, and exit")


def run(args: Namespace) -> int:
    limits = Limits.from_pairs(args.limit)
    if args.limits:
        say_table(*limits.described())
        return OK
    if not 0 <= args.port <= 65535:
        raise BadInput(f"a port is from 0 to 65535, not {args.port}")
    if not args.host.strip():
        raise BadInput("--host is empty; to listen on every address, give 0.0.0.0")
    import asyncio

    from spytui.server.serving import ServerConfig, serve_until_stopped

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("spytui").setLevel(logging.INFO)
    folder = Folders.locate().server
    hosting = ServerConfig(
        folder, args.host, args.port, args.authorized_keys, limits, args.public_name
    )
    asyncio.run(serve_until_stopped(hosting, _announce))
    return OK


def _announce(server: Server) -> None:
    say("spytui is serving. To play:", "", f"    ssh {server.state.ssh_target}", "")
    say(f"The host key is {server.fingerprint}.")
    if server.loopback_only:
        say("Only this machine can connect. To let friends in, add --host 0.0.0.0.")
    elif not server.connections.authorized_keys:
        say("Anyone who can reach this port can play. To choose who, add --authorized-keys FILE.")
    say("Ctrl+C stops it, and no game is lost.")
    flush()
