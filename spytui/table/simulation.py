"""Bots against bots, on every core. A game depends only on the plan and its own number."""

import multiprocessing
import os
import signal
import threading
from collections import Counter, deque
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from spytui.bots.levels import Bot
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.match.seeds import derive
from spytui.rules.contract import Outcome
from spytui.rules.errors import BadInput
from spytui.rules.options import OptionValue
from spytui.rules.seats import Seat, all_seats, side_of
from spytui.spec import Catalog, GameSpec

_LARGEST_BATCH = 20
_MOST_FAILURES = 5
"""Pools lost in a row, with no game finished between them."""


@dataclass(frozen=True, slots=True)
class Plan:
    spec: GameSpec
    levels: tuple[str, ...]
    """The bots, as they sit in the first game. Each moves on a seat with every game."""
    options: Mapping[str, OptionValue]
    seed: int
    games: int
    keep_records: bool = False

    def bot_at(self, seat: Seat, number: int) -> int:
        """The index in `levels` of the bot in this seat of a game. Games count from 1."""
        return (seat - number) % len(self.levels)

    def bot_name(self, index: int) -> str:
        return f"{self.levels[index].title()} {ascii_uppercase[index]}"


class Played(NamedTuple):
    number: int
    outcome: Outcome
    decisions: int
    record: Record | None


class Tally:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._decisions = 0
        self.games = 0
        self.wins = [0] * len(plan.levels)
        self.wins_by_seat = [0] * len(plan.levels)
        self.endings: Counter[str] = Counter()

    def add(self, played: Played) -> None:
        self.games += 1
        self._decisions += played.decisions
        self.endings[played.outcome.reason] += 1
        for seat in played.outcome.winners:
            self.wins[self._plan.bot_at(seat, played.number)] += 1
            self.wins_by_seat[seat - 1] += 1

    @property
    def mean_decisions(self) -> float:
        return self._decisions / self.games


def play_game(plan: Plan, number: int) -> Played:
    seats = all_seats(len(plan.levels))
    order = [plan.bot_at(seat, number) for seat in seats]
    players = [Player(plan.bot_name(index), plan.levels[index]) for index in order]
    bots = {
        seat: Bot(Catalog([plan.spec]), plan.levels[index], derive(plan.seed, "bot", number, seat))
        for seat, index in zip(seats, order, strict=True)
    }
    new = Record.new(plan.spec, players, plan.options, derive(plan.seed, "deal", number))
    referee = Referee(new)
    asked: Counter[tuple[Seat, ...]] = Counter()
    while (outcome := referee.outcome) is None:
        seat = ask_next(referee.to_act(), referee.sides, asked)
        referee.play(seat, bots[seat].choose(referee.view(seat)))
    record = referee.record() if plan.keep_records else None
    return Played(number, outcome, asked.total(), record)


def ask_next(
    to_act: Sequence[Seat], sides: Sequence[Sequence[Seat]], asked: Counter[tuple[Seat, ...]]
) -> Seat:
    """Rivals who choose at once go in seat order; teammates take joint decisions in turns."""
    deciders = tuple(seat for seat in to_act if seat in side_of(sides, to_act[0]))
    asked[deciders] += 1
    return deciders[(asked[deciders] - 1) % len(deciders)]


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # the most that Windows allows a pool


def simulate(plan: Plan) -> Generator[Played, None, None]:
    """Every game of the plan, in order. Closing the generator stops the workers.

    If a worker dies, new ones play on from the first game that has not been given.
    """
    workers = min(usable_cores(), plan.games)
    given = failures = 0
    while given < plan.games:
        try:
            with closing(_play_from(plan, given + 1, workers)) as games:
                for played in games:
                    given, failures = played.number, 0
                    yield played
        except BrokenProcessPool:
            failures += 1
            if failures == _MOST_FAILURES:
                raise BadInput(
                    f"stopped after {given} of {plan.games} games, because a worker process died "
                    f"{failures} times in a row; the system may be short of memory"
                ) from None


def _play_from(plan: Plan, first: int, workers: int) -> Generator[Played, None, None]:
    numbers = range(first, plan.games + 1)
    pool = _pool(workers)
    if pool is None:
        yield from (play_game(plan, number) for number in numbers)
        return
    size = max(1, min(_LARGEST_BATCH, plan.games // (workers * 8)))
    pending: deque[Future[list[Played]]] = deque()
    try:
        for start in range(0, len(numbers), size):
            pending.append(pool.submit(_play_batch, plan, numbers[start : start + size]))
            if len(pending) > workers * 4:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _pool(workers: int) -> ProcessPoolExecutor | None:
    if workers < 2:
        return None
    try:
        return ProcessPoolExecutor(workers, initializer=init_worker)
    except (OSError, NotImplementedError):  # a system with no shared semaphores
        return None


def _play_batch(plan: Plan, numbers: range) -> list[Played]:
    return [play_game(plan, number) for number in numbers]


def init_worker() -> None:
    """Leave Ctrl+C to the parent, and never outlive it."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
