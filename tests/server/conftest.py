import asyncio
import gc
import re
import sys
from contextlib import AsyncExitStack, suppress

import pytest

from spytui.server import serving
from spytui.storage.folders import Folders
from tests.server.clients import PATIENCE, Host
from tests.server.hosting import FAST_KEYS_PER_SECOND, drop_all, hosted


@pytest.fixture(autouse=True)
def no_collections():
    """They would be a fifth of these tests' time, and a server collects as it starts."""
    gc.disable()
    yield
    gc.enable()


@pytest.fixture
async def serve(catalog):
    """`await serve(channels=1)` runs a server in this process, with those limits."""
    async with AsyncExitStack() as stack:

        async def start(authorized_keys=None, **limits):
            return await stack.enter_async_context(hosted(authorized_keys, catalog, **limits))

        start.stop = stack.aclose
        yield start


@pytest.fixture
async def host(serve):
    return await serve()


@pytest.fixture
async def serve_for_real(tmp_path):
    """`await serve_for_real(*flags)` runs the command itself. Its log is `tmp_path / "log"`."""
    async with AsyncExitStack() as stack:

        async def kill(process):
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

        async def start(*flags, under=()):
            words = [
                "serve",
                "--port",
                "0",
                "--limit",
                f"keys-per-second={FAST_KEYS_PER_SECOND}",
                *flags,
            ]
            with (tmp_path / "log").open("a") as log:
                process = await asyncio.create_subprocess_exec(
                    *under,
                    sys.executable,
                    *("-m", "spytui", *words),
                    stdin=asyncio.subprocess.DEVNULL,
                    stdout=asyncio.subprocess.PIPE,
                    stderr=log,
                )
            stack.push_async_callback(kill, process)
            async with asyncio.timeout(PATIENCE):
                said = (await process.stdout.readuntil(b"Ctrl+C")).decode()
            port = int(re.search(r"ssh -p (\d+)", said)[1])
            host = Host(port, Folders.locate().server, process=process, said=said)
            stack.callback(drop_all, host)
            return host

        yield start


@pytest.fixture(autouse=True)
def brisk_upkeep(monkeypatch):
    monkeypatch.setattr(serving, "UPKEEP_SECONDS", 0.05)
