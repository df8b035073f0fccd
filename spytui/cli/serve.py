"""`spytui serve`."""

from __future__ import annotations

import asyncio
import logging
import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from spytui.cli.command import Command
from spytui.cli.formats import say_table
from spytui.cli.output import OK, flush, say
from spytui.games.catalog import CATALOG
from spytui.rules.errors import BadInput
from spytui.rules.text import quoted
from spytui.server.limits import Limits
from spytui.storage.folders import Folders

if TYPE_CHECKING:
    from spytui.server.serving import Server


@click.command(cls=Command)
@click.option(
    "--host", metavar="H", default="127.0.0.1", show_default=True, help="The address to listen on."
)
@click.option(
    "--port",
    metavar="P",
    type=int,
    default=2222,
    show_default=True,
    help="The port; 0 takes a free one.",
)
@click.option(
    "--authorized-keys",
    metavar="FILE",
    type=click.Path(readable=False, path_type=Path),
    help="Admit only these keys, and no guests.",
)
@click.option("--public-name", metavar="NAME", help="The host name that invitations give.")
@click.option(
    "--notify-file",
    metavar="FILE",
    type=click.Path(readable=False, path_type=Path),
    help="Send notices to these Apprise URLs.",
)
@click.option("--limit", metavar="NAME=VALUE", multiple=True, help="Change a limit.")
@click.option("--limits", "list_limits", is_flag=True, help="List the limits, and exit.")
def serve(
    host: str,
    port: int,
    authorized_keys: Path | None,
    public_name: str | None,
    notify_file: Path | None,
    limit: tuple[str, ...],
    list_limits: bool,
) -> int:
    """Serve the games over SSH. Friends need nothing but ssh."""
    limits = Limits.from_pairs(limit)
    if list_limits:
        say_table(*limits.described())
        return OK
    if not 0 <= port <= 65535:
        raise BadInput(f"a port is from 0 to 65535, not {port}")
    if not host.strip():
        raise BadInput("--host is empty; to listen on every address, give 0.0.0.0")
    # Invitations are pasted into shells of every kind, so the name must need no quoting.
    if public_name and not re.fullmatch(r"[\w:][\w.:@%-]*", public_name):
        raise BadInput(f"--public-name takes a host name or an address, not {quoted(public_name)}")
    from spytui.server.serving import ServerConfig, serve_until_stopped

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("spytui").setLevel(logging.INFO)
    folder = Folders.locate().server
    config = ServerConfig(folder, host, port, authorized_keys, limits, public_name, notify_file)
    asyncio.run(serve_until_stopped(CATALOG, config, _announce))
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
