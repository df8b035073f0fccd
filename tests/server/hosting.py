"""A server in this process, on loopback."""

from contextlib import asynccontextmanager

from spytui.games.catalog import CATALOG
from spytui.server.limits import Limits
from spytui.server.serving import ServerConfig, running
from spytui.storage.folders import Folders
from tests.server.clients import Host

FAST_KEYS_PER_SECOND = 2000


def drop_all(host):
    for connection in host.connections:
        connection.abort()


@asynccontextmanager
async def hosted(authorized_keys=None, catalog=CATALOG, notify_file=None, **limits):
    folder, chosen = Folders.locate().server, {"keys_per_second": FAST_KEYS_PER_SECOND} | limits
    async with running(
        catalog,
        ServerConfig(folder, "127.0.0.1", 0, authorized_keys, Limits(**chosen), None, notify_file),
    ) as server:
        host = Host(server.port, folder, server=server)
        try:
            yield host
        finally:
            drop_all(host)
