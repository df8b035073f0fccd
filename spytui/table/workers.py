"""Searches in other processes, since even one busy thread would hold up every key.

`ProcessPoolExecutor` is not used, because it cannot stop a call that has begun, and one lost
process breaks it for good.
"""

import asyncio
import logging
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")

_PROGRAM = """
import sys
sys.path[:0] = sys.argv[1:]
import spytui.bots.worker
spytui.bots.worker.serve()
"""
"""It imports from where its parent does, so it can unpickle any game that the parent has."""
_TRIES = 2


class SearchFailed(Exception):
    """The call itself raised. The message is its traceback."""


class _Worker:
    def __init__(self) -> None:
        # In a session of its own, so that Ctrl+C and Ctrl+Z reach only the game.
        self.process = subprocess.Popen(
            [sys.executable, "-I", "-c", _PROGRAM, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # Windows' way
        )

    def ask(self, call: Callable[[], T]) -> tuple[T, str | None]:
        assert self.process.stdin
        assert self.process.stdout
        pickle.dump(call, self.process.stdin)
        self.process.stdin.flush()
        answer: tuple[T, str | None] = pickle.load(self.process.stdout)
        return answer

    def stop(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:
            pass


class Workers:
    """At most so many calls run at once, and the rest queue. No process starts until needed."""

    def __init__(self, most: int) -> None:
        self._places = asyncio.Semaphore(most)
        self._threads = ThreadPoolExecutor(most, "search")
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._closed = False
        self._most, self._calls = most, 0

    @property
    def queue_length(self) -> int:
        """How many calls must end before a new one begins."""
        return max(0, self._calls + 1 - self._most)

    @property
    def process_ids(self) -> list[int]:
        return [worker.process.pid for worker in (*self._idle, *self._busy)]

    async def run(self, call: Callable[[], T]) -> T:
        """The call must pickle, and be safe to repeat. Cancelling stops it."""
        self._calls += 1
        try:
            return await self._run_in_turn(call)
        finally:
            self._calls -= 1

    async def _run_in_turn(self, call: Callable[[], T]) -> T:
        async with self._places:
            for _ in range(_TRIES):
                try:
                    return await self._in_a_process(call)
                except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
                    if self._closed:
                        raise asyncio.CancelledError from None
                    logging.getLogger(__name__).warning("A search's process was lost: %r", error)
            return await asyncio.get_running_loop().run_in_executor(self._threads, call)

    async def _in_a_process(self, call: Callable[[], T]) -> T:
        if self._closed:
            raise asyncio.CancelledError
        worker = self._idle.pop() if self._idle else _Worker()
        self._busy.add(worker)
        try:
            asking = asyncio.get_running_loop().run_in_executor(self._threads, worker.ask, call)
            result, fault = await asking
        except BaseException:
            worker.stop()
            raise
        finally:
            self._busy.discard(worker)
        self._idle.append(worker)
        if fault:
            raise SearchFailed(fault)
        return result

    def close(self) -> None:
        self._closed = True
        for worker in (*self._idle, *self._busy):
            worker.stop()
        self._idle.clear()
        self._threads.shutdown(wait=False)
