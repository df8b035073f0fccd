"""CPU time for a cursor move in each game at its busiest, against minimal Textual apps.

Exits 1 if a game takes more than twice as much as 12 `render_line` cards do.
"""

import argparse
import asyncio
import sys
from statistics import median
from time import process_time

from benchmarks.speed.busiest import Size, Wire, costliest_prompt, seated, wired
from benchmarks.speed.cards import LineCards, StaticCards
from spytui.games.catalog import CATALOG
from spytui.spec import GameSpec

_SIZES = ((80, 24), (160, 50))
_MOST_TIMES = 2
_KEYS_A_TURN = 6
_BETWEEN_KEYS = 0.02
"""Seconds. Longer than one of Textual's frames, so that every app is pressed at the same pace."""
_RIGHT = b"\x1b[C"


async def cost_of_a_move(wire: Wire) -> float:
    """In milliseconds, with whatever the app goes on to do once it has drawn."""
    began = process_time()
    for _ in range(_KEYS_A_TURN):
        await asyncio.gather(wire.press(_RIGHT), asyncio.sleep(_BETWEEN_KEYS))
    await wire.fall_quiet()
    return (process_time() - began) * 1000 / _KEYS_A_TURN


async def holds(spec: GameSpec, size: Size, rounds: int) -> bool:
    moment = await costliest_prompt(spec, size)
    async with (
        seated(moment, size) as (_, _, game),
        wired(LineCards(), size) as lines,
        wired(StaticCards(), size) as statics,
    ):
        wires = (game, lines, statics)
        turns = [[await cost_of_a_move(wire) for wire in wires] for _ in range(rounds)]
    ours, line, static = map(median, zip(*turns, strict=True))
    held: bool = ours <= _MOST_TIMES * line
    print(
        f"{spec.title:<22}{'{}x{}'.format(*size):>7}{ours:7.2f}{line:13.2f}{ours / line:7.2f}"
        f"{static:8.2f}{ours / static:7.2f}{'' if held else '  MISSED'}",
        flush=True,
    )
    return held


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", type=CATALOG.find, metavar="GAME")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    print(f"CPU ms for a cursor move. Target: at most {_MOST_TIMES} times render_line's.")
    print(
        f"{'game':<22}{'size':>7}{'ours':>7}{'render_line':>13}{'times':>7}{'Static':>8}{'times':>7}"
    )
    held = [
        asyncio.run(holds(spec, size, args.rounds))
        for spec in args.games or CATALOG
        for size in _SIZES
    ]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
