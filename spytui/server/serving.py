"""Starting and stopping the server."""

from __future__ import annotations

import asyncio
import gc
import logging
import os
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

import asyncssh
from filelock import FileLock, Timeout

from spytui.games import catalog
from spytui.rules.errors import BadInput
from spytui.rules.text import quoted
from spytui.server.club import Club
from spytui.server.door import Door, Doors
from spytui.server.keys import GuestList, host_key
from spytui.server.limits import Limits
from spytui.storage.files import shown
from spytui.ui.signals import when_told_to_stop

_BAN_CHECK_SECONDS = 2
_GOODBYE = "The server is stopping. Your games are saved, and will be here when it is back."


class Hosting(NamedTuple):
    folder: Path
    host: str = "127.0.0.1"
    port: int = 2222
    authorized_keys: Path | None = None
    limits: Limits = Limits()
    public_name: str | None = None


class Server(NamedTuple):
    club: Club
    doors: Doors
    port: int
    fingerprint: str
    loopback_only: bool


@asynccontextmanager
async def running(hosting: Hosting) -> AsyncIterator[Server]:
    """Raises `BadInput` if it cannot start. On leaving, tells the players and lets saves finish."""
    guest_list = GuestList(hosting.authorized_keys) if hosting.authorized_keys else None
    with ExitStack() as held:
        club = Club(hosting.folder, hosting.limits)
        held.callback(club.database.close)
        try:
            held.enter_context(FileLock(hosting.folder / "server.lock", timeout=0))
        except Timeout:
            raise BadInput(f"another server is using {shown(hosting.folder)}") from None
        key = host_key(hosting.folder / "host_key")
        doors = Doors(club, guest_list)
        await club.lobby.open()
        try:
            listener = await _listen(hosting, key, doors)
        except BadInput:
            await club.lobby.close()
            raise
        bound = [ip_address(each.getsockname()[0]) for each in listener.sockets]
        name = socket.gethostname() if any(a.is_unspecified for a in bound) else hosting.host
        port = listener.get_port()
        club.ssh_target = f"-p {port} " * (port != 22) + (hosting.public_name or name)
        watching = asyncio.create_task(_watch_bans(doors))
        try:
            yield Server(
                club, doors, port, key.get_fingerprint(), all(a.is_loopback for a in bound)
            )
        finally:
            watching.cancel()
            listener.close()
            await club.lobby.close()
            await _see_everyone_out(doors)


async def serve_until_stopped(hosting: Hosting, announce: Callable[[Server], None]) -> None:
    stop = asyncio.Event()
    when_told_to_stop(stop.set)
    _allow_open_files(hosting.limits.connections + 256)
    async with running(hosting) as server:
        _settle_in()
        announce(server)
        await stop.wait()
        logging.getLogger(__name__).info("Stopping")


async def _listen(hosting: Hosting, key: asyncssh.SSHKey, doors: Doors) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            hosting.host,
            hosting.port,
            server_factory=lambda: Door(doors),
            server_host_keys=[key],
            server_version="spytui",
            config=None,
            encoding=None,
            line_editor=False,
            gss_host=None,
            agent_forwarding=False,
            x11_forwarding=False,
            login_timeout=hosting.limits.login_seconds,
            keepalive_interval=60,
            keepalive_count_max=3,
            window=32768,
            reuse_address=sys.platform != "win32",  # there it would let two servers share a port
            backlog=256,
        )
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number).lower() if number > 0 else "no such address here"
        where = f"{quoted(hosting.host)} port {hosting.port}"
        raise BadInput(f"cannot listen on {where}: {reason}") from None


async def _watch_bans(doors: Doors) -> None:
    while True:
        await asyncio.sleep(_BAN_CHECK_SECONDS)
        doors.eject_banned()


async def _see_everyone_out(doors: Doors) -> None:
    for door in list(doors.open):
        door.hang_up(_GOODBYE)
    with suppress(TimeoutError):
        async with asyncio.timeout(3):
            while doors.open or doors.sessions:
                await asyncio.sleep(0.02)


def _settle_in() -> None:
    """Load every game now, then keep the collector off what is loaded: it pauses everyone."""
    for listing in catalog.GAMES:
        listing.screen()
        listing.bot()
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


def _allow_open_files(wanted: int) -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
