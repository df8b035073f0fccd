"""CPU time for a cursor move in each game at its busiest, against a minimal Textual app.

Exits 1 if a game takes more than twice as much as an app with a `Static` for each of 12 cards.
"""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from random import Random
from statistics import median
from time import process_time
from typing import Any

from benchmarks.speed.busiest import Size, Wire, costliest_prompt, seated, wired
from benchmarks.speed.cards import StaticCards
from spytui.games.catalog import CATALOG
from spytui.spec import GameSpec
from spytui.ui.game import navigation
from spytui.ui.game.screen import GameScreen

_SIZES = ((80, 24), (120, 36))
_MOST_TIMES = 2
_KEYS_A_TURN = 6
_BETWEEN_KEYS = 0.02
"""Seconds. Longer than one of Textual's frames, so that every app is pressed at the same pace."""
_ARROWS = {"down": b"\x1b[B", "right": b"\x1b[C", "left": b"\x1b[D"}
"""Not up, which at one table leaves the choices. The others wrap round to reach them all."""


def wander(screen: GameScreen[Any], chance: Random) -> list[bytes]:
    """A turn's arrows, each of which moves the cursor."""
    spots, here, keys = screen.spots, screen.cursor, []
    for _ in range(_KEYS_A_TURN):
        exits = [(key, navigation.step(spots, here, way)) for way, key in _ARROWS.items()]
        key, here = chance.choice([(key, there) for key, there in exits if there != here])
        keys.append(key)
    return keys


async def cost_of_a_move(wire: Wire, keys: Sequence[bytes]) -> float:
    """In milliseconds, with whatever the app goes on to do once it has drawn."""
    began = process_time()
    for key in keys:
        await asyncio.gather(wire.press(key), asyncio.sleep(_BETWEEN_KEYS))
    await wire.fall_quiet()
    return (process_time() - began) * 1000 / len(keys)


async def holds(spec: GameSpec, size: Size, rounds: int) -> bool:
    moment, chance = await costliest_prompt(spec, size), Random(1)
    async with seated(moment, size) as game, wired(StaticCards(), size) as cards:
        turns = [
            (
                await cost_of_a_move(game.wire, wander(game.screen, chance)),
                await cost_of_a_move(cards, [_ARROWS["right"]] * _KEYS_A_TURN),
            )
            for _ in range(rounds)
        ]
    ours, static = map(median, zip(*turns, strict=True))
    held: bool = ours <= _MOST_TIMES * static
    print(
        f"{spec.title:<22}{'{}x{}'.format(*size):>7}{ours:7.2f}{static:8.2f}{ours / static:7.2f}"
        f"{'' if held else '  MISSED'}",
        flush=True,
    )
    return held


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", type=CATALOG.find, metavar="GAME")
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    print(f"CPU ms for a cursor move. Target: at most {_MOST_TIMES} times the Static app's.")
    print(f"{'game':<22}{'size':>7}{'ours':>7}{'Static':>8}{'times':>7}")
    held = [
        asyncio.run(holds(spec, size, args.rounds))
        for spec in args.games or CATALOG
        for size in _SIZES
    ]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
