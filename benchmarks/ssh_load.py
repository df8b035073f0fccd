"""What a crowd costs `spytui serve`, on loopback.

Needs a POSIX system and the `bench` extra. Exits 1 if a target is missed.
"""

import argparse
import asyncio
import gc
import os
import sys
from collections.abc import AsyncIterator, Sequence
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import psutil

from benchmarks.ssh.cursor import cursor_bytes
from benchmarks.ssh.host import Host, hosted
from benchmarks.ssh.players import Player, seated_pair
from spytui.games.catalog import CATALOG

PARTS = ("sessions", "crowd", "leaks", "cursor")
_PACE_SECONDS = 4
_IDLE_SECONDS = 10
_AT_ONCE = 8
_MIB_A_SESSION = 3.5
_BYTES_A_CURSOR_MOVE = {(80, 24): 4_000, (120, 36): 10_000}


class Figure(NamedTuple):
    words: str
    met: bool = True


def _p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def _spread(times: Sequence[float]) -> str:
    return f"median {median(times):.1f} ms, p95 {_p95(times):.1f} ms, of {len(times)} keys"


async def _seat(host: Host, name: str, games: Sequence[int]) -> list[Player]:
    gate = asyncio.Semaphore(_AT_ONCE)

    async def table(number: int, game: int) -> list[Player]:
        async with gate:
            return await seated_pair(host.port, f"{name}{number}", game)

    pairs = await asyncio.gather(*(table(number, game) for number, game in enumerate(games)))
    return [player for pair in pairs for player in pair]


async def _sessions(host: Host, rounds: int) -> AsyncIterator[Figure]:
    """What one more session costs, once a table of every game has filled the shared caches."""
    players: list[Player] = []

    async def deal(rounds: int) -> None:
        for game in [*range(len(CATALOG))] * rounds:
            players.extend(await seated_pair(host.port, f"p{len(players)}", game))
        await asyncio.sleep(1)

    await deal(1)
    warm, resident, spent = len(players), host.resident_mib(), host.cpu_seconds()
    await deal(rounds)
    count = len(players) - warm
    memory, cpu = (host.resident_mib() - resident) / count, (host.cpu_seconds() - spent) / count
    words = f"{count} more sessions: {memory:.2f} MiB each (at most {_MIB_A_SESSION})"
    yield Figure(f"{words}, on {resident:.0f} MiB", memory <= _MIB_A_SESSION)
    yield Figure(f"From connecting to a dealt table: {cpu:.2f} CPU-seconds each")
    await asyncio.gather(*(player.leave() for player in players))


async def _lone_times(host: Host) -> list[float]:
    """Both seats of every game in turn, so that the keys are the crowd's own mix."""
    times = []
    for game in range(len(CATALOG)):
        pair = await _seat(host, f"lone{game}-", [game])
        await asyncio.gather(*(player.choose_keys() for player in pair))
        for player in pair:
            # Unmeasured: a first use fills caches, which would flatter the crowd.
            for _ in range(2):
                await player.press(0.25)
            times += [await player.press(_PACE_SECONDS) for _ in range(2)]
            await player.leave()
    return times


async def _crowd(host: Host, tables: int, rounds: int) -> AsyncIterator[Figure]:
    lone = await _lone_times(host)
    yield Figure(f"Alone: {_spread(lone)}")
    empty = host.resident_mib()
    players = await _seat(host, "crowd", [number % len(CATALOG) for number in range(tables)])
    chance = Random(1)

    async def get_ready(player: Player) -> None:
        await asyncio.sleep(chance.uniform(0, _PACE_SECONDS))
        await player.choose_keys()

    async def play(player: Player) -> list[float]:
        await asyncio.sleep(chance.uniform(0, _PACE_SECONDS))
        return [await player.press(_PACE_SECONDS) for _ in range(rounds)]

    await asyncio.gather(*map(get_ready, players))
    psutil.cpu_times_percent()  # starts the count
    gc.disable()  # the clients' own pauses are not the server's
    busy, *each = await asyncio.gather(
        host.share_of_a_core(rounds * _PACE_SECONDS), *map(play, players)
    )
    gc.enable()
    stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
    times = [time for own in each if isinstance(own, list) for time in own]
    yield Figure(f"{len(players)} at {tables} tables: {_spread(times)}, {busy:.0%} of a core")
    yield Figure(f"Meanwhile the machine's own host took {stolen:.1f}% of its time")
    ratio = _p95(times) / _p95(lone)
    yield Figure(f"p95 against alone: {ratio:.2f} times (at most 3)", ratio <= 3)
    memory = (host.resident_mib() - empty) / len(players)
    words = f"Memory: {memory:.2f} MiB each (at most {_MIB_A_SESSION}), on {empty:.0f} MiB"
    yield Figure(words, memory <= _MIB_A_SESSION)
    idle = await host.share_of_a_core(_IDLE_SECONDS)
    yield Figure(f"Idle: {idle:.1%} of a core (under 2%)", idle < 0.02)
    await asyncio.gather(*(player.leave() for player in players))


async def _leaks(host: Host, visitors: int) -> AsyncIterator[Figure]:
    """A fifth of the visitors sit down to a game, and half of all drop the line."""
    before = await host.census()
    gate = asyncio.Semaphore(_AT_ONCE)

    async def visit(number: int) -> None:
        async with gate:
            if number % 5:
                pair = [await Player.connect(host.port, f"v{number}{seat}") for seat in "ab"]
                for player in pair:
                    await player.sees("Quit")
            else:
                pair = await seated_pair(host.port, f"v{number}", number % len(CATALOG))
            await pair[0].leave()
            await pair[1].leave(cleanly=False)

    await asyncio.gather(*map(visit, range(visitors // 2)))
    await asyncio.sleep(2)
    after = await host.census()
    yield Figure(f"After {visitors} came and went: {after}; before: {before}", after == before)
    yield Figure(f"Memory then: {host.resident_mib():.0f} MiB")


async def _cursor(prompts: int) -> AsyncIterator[Figure]:
    for spec in CATALOG:
        for (columns, rows), most in _BYTES_A_CURSOR_MOVE.items():
            sent = await cursor_bytes(spec, (columns, rows), prompts)
            words = f"median {median(sent):.0f} bytes, most {max(sent)} (at most {most})"
            title = f"{len(sent)} cursor moves, {spec.title}, {columns}x{rows}"
            yield Figure(f"{title}: {words}", max(sent) <= most)


async def _figures(args: argparse.Namespace) -> AsyncIterator[Figure]:
    if args.only in (None, "sessions"):
        async with hosted() as host:
            async for figure in _sessions(host, args.each):
                yield figure
    if args.only in (None, "crowd"):
        async with hosted() as host:
            async for figure in _crowd(host, args.tables, args.rounds):
                yield figure
    if args.only in (None, "leaks"):
        async with hosted() as host:
            async for figure in _leaks(host, args.visitors):
                yield figure
    if args.only in (None, "cursor"):
        async for figure in _cursor(args.prompts):
            yield figure


async def _report(args: argparse.Namespace) -> bool:
    all_met = True
    async for figure in _figures(args):
        print(figure.words + "  MISSED" * (not figure.met), flush=True)
        all_met &= figure.met
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return all_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--each", type=int, default=3, help="tables of each game, for sessions")
    parser.add_argument("--tables", type=int, default=25, help="with two connections each")
    parser.add_argument("--rounds", type=int, default=6, help="keys from each connection")
    parser.add_argument("--visitors", type=int, default=1000, help="who come and go")
    parser.add_argument("--prompts", type=int, default=40, help="of each game, for cursor moves")
    return 0 if asyncio.run(_report(parser.parse_args())) else 1


if __name__ == "__main__":
    sys.exit(main())
