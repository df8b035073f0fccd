"""A crowd at play, against one table at a time on the same server."""

import asyncio
import gc
from collections.abc import AsyncIterator, Sequence
from functools import partial
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

from benchmarks.ssh.games import Table, Tally, lay_out
from benchmarks.ssh.host import Host, hosted
from spytui.games.catalog import CATALOG

MIB_A_SESSION = 3.5
_SECONDS_A_MOVE, _SECONDS_AGAINST_HARD = 8, 2
_LONE_MOVES = 5
_IDLE_SECONDS = 10
_FAR = 1000


class Figure(NamedTuple):
    words: str
    met: bool = True


def _p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def _spread(times: Sequence[float]) -> str:
    return f"median {median(times):.0f} ms, p95 {_p95(times):.0f} ms, of {len(times)} keys"


def _tables(count: int, first_seed: int, ending: bool, bot: str | None = None) -> list[Table]:
    """The games in turn. If `ending`, the first of each is nearly over, so each is finished."""
    rng = Random(first_seed)
    return [
        Table(
            CATALOG[number % len(CATALOG)],
            first_seed + number,
            3 if ending and number < len(CATALOG) else rng.randint(12, 120),
            bot,
        )
        for number in range(count)
    ]


async def _alone(host: Host, tables: Sequence[Table]) -> Tally:
    tally = Tally()
    for table in tables:
        await table.sit(host.port)
        await table.step(Tally())  # a first use fills caches, which would flatter the crowd
        for _ in range(_LONE_MOVES):
            await table.step(tally)
        for player in table.players:
            await player.leave()
    return tally


async def _together(
    host: Host, tables: Sequence[Table], pace: float, seconds: float
) -> tuple[Tally, float, float]:
    """With the share of a core that the server used, and the moves a second."""
    tally, stop = Tally(), asyncio.Event()

    async def play(place: int, table: Table) -> None:
        await asyncio.sleep(pace * place / len(tables))
        await table.play(tally, pace, stop)

    gc.disable()  # the clients' own pauses are not the server's
    async with asyncio.TaskGroup() as group:
        for place, table in enumerate(tables):
            group.create_task(play(place, table))
        await asyncio.sleep(pace)
        moves = tally.moves
        busy = await host.share_of_a_core(seconds)
        rate = (tally.moves - moves) / seconds
        stop.set()
    gc.enable()
    return tally, busy, rate


async def crowd(players: int, seconds: float) -> AsyncIterator[Figure]:
    lone, tables = _tables(len(CATALOG), 1000, False), _tables(players // 2, 1, True)
    async with hosted(partial(lay_out, [*lone, *tables])) as host:
        alone = await _alone(host, lone)
        yield Figure(f"Alone: {_spread(alone.keys)}")
        empty = host.resident_mib()
        for table in tables:
            await table.sit(host.port)
        tally, busy, rate = await _together(host, tables, _SECONDS_A_MOVE, seconds)
        yield Figure(f"{players} players: {_spread(tally.keys)}")
        yield Figure(f"{rate:.1f} moves a second took {busy:.0%} of a core")
        ratio, games = _p95(tally.keys) / _p95(alone.keys), len(tally.finished)
        yield Figure(f"p95 against alone: {ratio:.2f} times (at most 5)", ratio <= 5)
        yield Figure(f"{tally.lost} of {tally.moves} moves lost", not tally.lost)
        yield Figure(f"{tally.finished.total()} finished, of {games} games", games == len(CATALOG))
        memory = (host.resident_mib() - empty) / players
        words = f"Memory: {memory:.2f} MiB each (at most {MIB_A_SESSION}), on {empty:.0f} MiB"
        yield Figure(words, memory <= MIB_A_SESSION)
        await asyncio.sleep(_IDLE_SECONDS / 2)  # for the last moves to be played out
        idle = await host.share_of_a_core(_IDLE_SECONDS)
        yield Figure(f"Idle: {idle:.1%} of a core (under 2%)", idle < 0.02)


async def _hint_seconds(host: Host, table: Table, after: float = 0) -> float:
    await asyncio.sleep(after)
    await table.sit(host.port)
    (player,) = table.players
    player.type("h")
    await player.sees("Take a hint")
    player.type("y")
    asked_at = perf_counter()
    await player.sees("#1")
    return perf_counter() - asked_at


async def against_hard(players: int, seconds: float) -> AsyncIterator[Figure]:
    lone, tables = _tables(len(CATALOG), 1000, False, "hard"), _tables(players, 1, False, "hard")
    newcomers = [Table(CATALOG[0], seed, _FAR, "hard") for seed in (2000, 2001)]
    async with hosted(partial(lay_out, [*lone, *tables, *newcomers])) as host:
        alone, hint = await _alone(host, lone), await _hint_seconds(host, newcomers[0])
        for table in tables:
            await table.sit(host.port)
        (tally, busy, rate), late_hint = await asyncio.gather(
            _together(host, tables, _SECONDS_AGAINST_HARD, seconds),
            _hint_seconds(host, newcomers[1], seconds / 2),
        )
        for who, each, wait in (("Alone", alone, hint), (players, tally, late_hint)):
            reply = f"median {median(each.replies):.2f} s of {len(each.replies)} replies"
            yield Figure(f"{who} against hard: {reply}; a hint {wait:.2f} s; {_spread(each.keys)}")
        yield Figure(f"{rate:.1f} moves a second took {busy:.0%} of a core, besides the searches")
        ratio = median(tally.replies) / median(alone.replies)
        yield Figure(f"Replies against alone: {ratio:.2f} times (at most 3)", ratio <= 3)
        yield Figure(f"{tally.lost} of {tally.moves} moves lost", not tally.lost)
