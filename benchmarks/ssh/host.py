"""A real `spytui serve` in a process of its own, which counts what it holds when signalled."""

import asyncio
import gc
import json
import os
import re
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

import psutil
from textual.app import App

from spytui.cli.main import main
from spytui.storage.folders import Folders

_RAISED = ("connections=2000", "connections-per-address=2000")


class Census(NamedTuple):
    apps: int
    tasks: int
    descriptors: int


class Host:
    def __init__(self, pid: int, output: asyncio.StreamReader, port: int) -> None:
        self.port = port
        self._process, self._output = psutil.Process(pid), output

    def resident_mib(self) -> float:
        return float(self._process.memory_info().rss / 2**20)

    def cpu_seconds(self) -> float:
        return float(sum(self._process.cpu_times()[:2]))

    async def share_of_a_core(self, seconds: float) -> float:
        before = self.cpu_seconds()
        await asyncio.sleep(seconds)
        return (self.cpu_seconds() - before) / seconds

    async def census(self) -> Census:
        self._process.send_signal(signal.SIGUSR1)
        return Census(*json.loads(await self._output.readline()))


@asynccontextmanager
async def hosted(prepare: Callable[[Path], None] = lambda folder: None) -> AsyncIterator[Host]:
    """Fails if the server logged an error, since its figures would then mean little."""
    with TemporaryDirectory() as home, TemporaryFile("w+") as log:
        prepare(Folders.under(home).server)
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", __name__, "serve", "--host", "127.0.0.1", "--port", "0"),
            *(f"--limit={limit}" for limit in _RAISED),
            env={**os.environ, "SPYTUI_HOME": home},
            stdout=asyncio.subprocess.PIPE,
            stderr=log,
        )
        try:
            assert process.stdout
            port = re.search(rb"-p (\d+)", await process.stdout.readuntil(b"no game is lost.\n"))
            assert port
            yield Host(process.pid, process.stdout, int(port[1]))
        finally:
            if process.returncode is None:
                process.terminate()
            await process.wait()
            log.seek(0)
            if trouble := [line for line in log if " INFO " not in line]:
                raise SystemExit(f"The server logged trouble:\n{''.join(trouble[:60])}")


def _print_census(*_signal: object) -> None:
    while gc.collect():
        pass
    apps = sum(issubclass(type(each), App) for each in gc.get_objects())
    census = Census(apps, len(asyncio.all_tasks()), psutil.Process().num_fds())
    print(json.dumps(census), flush=True)


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, _print_census)
    sys.exit(main(sys.argv[1:]))
