"""Starting and stopping the server."""

from __future__ import annotations

import asyncio
import errno
import gc
import logging
import os
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from ipaddress import ip_address
from itertools import count
from pathlib import Path
from typing import NamedTuple

import asyncssh
from filelock import FileLock, Timeout

from spytui.rules.errors import BadInput
from spytui.rules.text import quoted
from spytui.server import orders
from spytui.server.admin import obey
from spytui.server.connection import Connection, Connections
from spytui.server.database import Locked
from spytui.server.keys import AuthorizedKeys, host_key
from spytui.server.limits import Limits
from spytui.server.notices import read_services
from spytui.server.state import ServerState
from spytui.server.upkeep import expire, watch_tables
from spytui.spec import Catalog
from spytui.storage.files import shown
from spytui.ui.signals import when_told_to_stop

if sys.platform != "win32":
    import resource

UPKEEP_SECONDS, _TICKS_AN_EXPIRY = 1.0, 120
_STOPPING = "The server is stopping. Your games are saved, and will be here when it is back."


class ServerConfig(NamedTuple):
    folder: Path
    host: str = "127.0.0.1"
    port: int = 2222
    authorized_keys: Path | None = None
    limits: Limits = Limits()
    public_name: str | None = None
    notify_file: Path | None = None


class Server(NamedTuple):
    state: ServerState
    connections: Connections
    port: int
    fingerprint: str
    loopback_only: bool


@asynccontextmanager
async def running(catalog: Catalog, config: ServerConfig) -> AsyncIterator[Server]:
    """Raises `BadInput` if it cannot start. On leaving, tells the players and lets saves finish."""
    authorized_keys = AuthorizedKeys(config.authorized_keys) if config.authorized_keys else None
    services = read_services(config.notify_file) if config.notify_file else None
    with ExitStack() as held:
        state = ServerState(catalog, config.folder, config.limits)
        held.callback(state.database.close)
        try:
            held.enter_context(FileLock(config.folder / orders.LOCK, timeout=0))
        except Timeout:
            raise BadInput(f"another server is using {shown(config.folder)}") from None
        key = host_key(config.folder / "host_key")
        connections = Connections(state, authorized_keys)
        await state.lobby.open()
        try:
            listener = await _listen(config, key, connections)
        except BadInput:
            await state.lobby.close()
            raise
        bound = [ip_address(each.getsockname()[0]) for each in listener.sockets]
        name = socket.gethostname() if any(a.is_unspecified for a in bound) else config.host
        port = listener.get_port()
        state.ssh_target = f"-p {port} " * (port != 22) + (config.public_name or name)
        state.has_key_list = authorized_keys is not None
        if services:
            state.lobby.channel.open(services, f"ssh {state.ssh_target}")
        upkeep = asyncio.create_task(_upkeep(connections))
        try:
            yield Server(
                state, connections, port, key.get_fingerprint(), all(a.is_loopback for a in bound)
            )
        finally:
            upkeep.cancel()
            listener.close()
            await state.lobby.close()
            await _disconnect_all(connections)


async def serve_until_stopped(
    catalog: Catalog, config: ServerConfig, announce: Callable[[Server], None]
) -> None:
    stop = asyncio.Event()
    when_told_to_stop(stop.set, outlives_terminal=True)
    _allow_open_files(config.limits.connections + 256)
    async with running(catalog, config) as server:
        _preload(catalog)
        announce(server)
        metering = asyncio.create_task(server.state.lobby.meter.run())
        await stop.wait()
        metering.cancel()
        logging.getLogger(__name__).info("Stopping")


async def _listen(
    config: ServerConfig, key: asyncssh.SSHKey, connections: Connections
) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            config.host,
            config.port,
            server_factory=lambda: Connection(connections),
            server_host_keys=[key],
            server_version="spytui",
            config=None,
            encoding=None,
            line_editor=False,
            gss_host=None,
            agent_forwarding=False,
            x11_forwarding=False,
            # `Connection` applies these limits itself, and tells the client and the log why.
            login_timeout=0,
            max_startups=None,
            max_sessions=None,
            max_auth_tries=2 * config.limits.login_tries + 5,  # for attempts that offer no key
            keepalive_interval=60,
            keepalive_count_max=3,
            window=32768,
            reuse_address=sys.platform != "win32",  # there it would let two servers share a port
            backlog=256,
        )
    except (OSError, UnicodeError) as error:
        reason = _reason_not_listening(getattr(error, "errno", None) or 0)
        where = f"{quoted(config.host)} port {config.port}"
        raise BadInput(f"cannot listen on {where}: {reason}") from None


def _reason_not_listening(number: int) -> str:
    """`strerror` has no words for the resolver's errors, nor for Windows' from 10,000 up."""
    if number == errno.EADDRINUSE:
        return "address already in use"
    return os.strerror(number).lower() if 0 < number < 10_000 else "no such address here"


async def _upkeep(connections: Connections) -> None:
    state = connections.state
    jobs: list[Callable[[], Awaitable[None] | None]] = [
        connections.disconnect_banned,
        state.database.retry_pending,
        partial(orders.answer_all, state.database, partial(obey, state)),
        partial(watch_tables, state.lobby),
        state.tournaments.go_on,
        partial(expire, state),  # last, since most ticks leave it out
    ]
    for tick in count(1):
        await asyncio.sleep(UPKEEP_SECONDS)
        for job in jobs[:-1] if tick % _TICKS_AN_EXPIRY else jobs:
            try:
                if work := job():
                    await work
            except Locked:
                continue  # until the next tick
            except Exception:
                logging.getLogger(__name__).exception("The server's upkeep failed, and goes on")


async def _disconnect_all(connections: Connections) -> None:
    for connection in list(connections.open):
        connection.hang_up(_STOPPING)
    with suppress(TimeoutError):
        async with asyncio.timeout(3):
            while connections.open or connections.sessions:
                await asyncio.sleep(0.02)


def _preload(catalog: Catalog) -> None:
    """Load every game now, then keep the collector off what is loaded: it pauses everyone."""
    for spec in catalog:
        spec.screen()
        spec.bot()
    gc.collect()
    gc.freeze()


def _allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
