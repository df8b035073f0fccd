"""What a crowd costs `spytui serve`, on loopback.

Needs a POSIX system and the `bench` extra. Exits 1 if a target is missed.
"""

import argparse
import asyncio
import os
import sys
from collections.abc import AsyncIterator
from statistics import median

from benchmarks.ssh.crowd import MIB_A_SESSION, Figure, against_hard, crowd
from benchmarks.ssh.cursor import cursor_bytes
from benchmarks.ssh.host import Host, hosted
from benchmarks.ssh.players import Player, seated_pair
from spytui.games.catalog import CATALOG

PARTS = ("sessions", "crowd", "hard", "leaks", "cursor")
_AT_ONCE = 8
_BYTES_A_CURSOR_MOVE = {(80, 24): 4_000, (120, 36): 10_000}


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
    words = f"{count} more sessions: {memory:.2f} MiB each (at most {MIB_A_SESSION})"
    yield Figure(f"{words}, on {resident:.0f} MiB", memory <= MIB_A_SESSION)
    yield Figure(f"From connecting to a dealt table: {cpu:.2f} CPU-seconds each")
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
        async for figure in crowd(args.players, args.seconds):
            yield figure
    if args.only in (None, "hard"):
        async for figure in against_hard(args.against_hard, args.seconds):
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
    parser.add_argument("--players", type=int, default=100, help="in the crowd")
    parser.add_argument("--against-hard", type=int, default=20, help="players")
    parser.add_argument("--seconds", type=int, default=60, help="of play, for each of those two")
    parser.add_argument("--visitors", type=int, default=1000, help="who come and go")
    parser.add_argument("--prompts", type=int, default=40, help="of each game, for cursor moves")
    return 0 if asyncio.run(_report(parser.parse_args())) else 1


if __name__ == "__main__":
    sys.exit(main())
