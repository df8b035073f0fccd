"""Playing the games that a log lacks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from multiprocessing import Pool
from queue import SimpleQueue
from typing import Any, TypeAlias

from benchmarks.strength.duels import Briefing, Duel, Pairing, brief, play_out
from benchmarks.strength.result_log import ResultLog
from spytui.table.simulation import init_worker

_Finished: TypeAlias = tuple[int, Duel, Mapping[str, Any]]


def fill(log: ResultLog, games: int, jobs: int = 1) -> None:
    with log.writing():
        duels = log.duels(games)
        missing = [number for number in range(games) if number not in duels]

        def briefing() -> Briefing:
            return brief(log.pairing, list(duels.values()))

        for number, duel, record in _play_all(log.pairing, missing, briefing, jobs):
            log.add(number, duel, record)
            duels[number] = duel


def _play_all(
    pairing: Pairing, numbers: Sequence[int], briefing: Callable[[], Briefing], jobs: int
) -> Iterator[_Finished]:
    """Each game as soon as it ends. A game is briefed only when it is about to start."""
    if jobs == 1 or not numbers:
        yield from (_play_one(pairing, number, briefing()) for number in numbers)
        return
    ended: SimpleQueue[_Finished | BaseException] = SimpleQueue()
    waiting, running = list(reversed(numbers)), 0
    with Pool(jobs, init_worker) as pool:
        while waiting or running:
            while waiting and running < jobs:
                task = (pairing, waiting.pop(), briefing())
                pool.apply_async(_play_one, task, callback=ended.put, error_callback=ended.put)
                running += 1
            if isinstance(finished := ended.get(), BaseException):
                raise finished
            running -= 1
            yield finished


def _play_one(pairing: Pairing, number: int, briefing: Briefing) -> _Finished:
    duel, match = play_out(pairing, number, briefing)
    return number, duel, match.record()
