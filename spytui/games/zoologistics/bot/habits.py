"""What a sensible player does with a board, given what their species lacks."""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import exp, fsum

from spytui.games.zoologistics.bot.heaps import Heap, labs_in, less, pairs_in, unpacked
from spytui.games.zoologistics.bot.schedule import schedule, schedule_after_passing

SPYING = 0
"""The heap that a spy takes from the board."""

_SLIP = 0.06
"""How often a player errs or bluffs."""
_CARE = 8.0
"""How sharply a player prefers the pair that saves research."""
_CHEAP = 0.08
"""A player spies if passing the board over costs less than this, in turns of research."""
_EAGER, _RELUCTANT, _FADING = 0.88, 0.2, 0.6
"""The chance of spying when it is cheap, and when not, fading by cost. From normal bots' games."""


@cache
def _cost(lack: Heap, turns: int, rivals: int) -> float:
    return schedule(unpacked(lack), turns, rivals).cost()


def _costs(lack: Heap, board: Heap, turns: int, rivals: int) -> tuple[dict[Heap, float], float]:
    """Of each pair and of spying, in turns of research. `turns` are those after this one."""
    pairs = {pair: 1 + _cost(less(lack, pair), turns, rivals) for pair in pairs_in(board)}
    return pairs, schedule_after_passing(unpacked(lack), labs_in(board), turns, rivals).cost()


@lru_cache(maxsize=131072)
def usual_takes(lack: Heap, board: Heap, turns: int, rivals: int) -> tuple[bool, tuple[Heap, ...]]:
    """Whether the player would rather spy, and the best pairs if not."""
    pairs, spying = _costs(lack, board, turns, rivals)
    least = min(pairs.values())
    return spying - least < _CHEAP, tuple(pair for pair, cost in pairs.items() if cost == least)


@lru_cache(maxsize=65536)
def take_chances(lack: Heap, board: Heap, turns: int, rivals: int) -> Mapping[Heap, float]:
    """Of each pair once the player has chosen research, and of `SPYING` instead."""
    pairs, spying = _costs(lack, board, turns, rivals)
    least = min(pairs.values())
    odds = {pair: exp(_CARE * (least - cost)) for pair, cost in pairs.items()}
    scale, slip = (1 - _SLIP) / fsum(odds.values()), _SLIP / len(odds)
    chances = {pair: slip + scale * each for pair, each in odds.items()}
    loss = spying - least
    chances[SPYING] = _EAGER if loss < _CHEAP else _SLIP / 2 + _RELUCTANT * exp(-_FADING * loss)
    return chances
