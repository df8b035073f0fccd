"""The odds of a rival's recipes where the position keeps no record of their turns.

It reads the log, which the learned parts never see.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import fsum
from operator import add
from typing import NamedTuple

from spytui.games.zoologistics.bot.evaluation import Counts, by_lab, less, takes
from spytui.match.view import View
from spytui.rules.seats import Seat
from spytui.rules.zoologistics.view import Position

_SPYING = by_lab(())
_CARE = 16
"""How many times likelier a pair is to be taken, for each token in it that is needed."""
_SPY = 16
"""The odds of spying, on that scale: as likely as a pair that is half wasted."""
_SLIP = 0.05
"""How often a player errs or bluffs."""


class _Turn(NamedTuple):
    taken: Counts
    boards: tuple[tuple[Counts, float], ...]
    """Those that the player may have faced, with their chances."""


def logged_odds(view: View[Position], rival: Seat, costs: Iterable[Counts]) -> dict[Counts, float]:
    """Of the rival's turns, for each set of tokens that their recipe may need."""
    taken = tuple(
        (report.seat, by_lab(tuple(report.facts.get("labs", ()))))
        for report in view.log
        if report.seat and report.kind in ("researched", "looked", "withdrew")
    )
    turns = _turns(taken, by_lab(view.position.board))[rival]
    return {needs: _odds(needs, turns) for needs in costs}


@lru_cache(maxsize=8)
def _turns(moves: Sequence[tuple[Seat, Counts]], board: Counts) -> Mapping[Seat, tuple[_Turn, ...]]:
    """The log leaves out the boards, but each kept two tokens for the next, so work backwards."""
    turns: dict[Seat, tuple[_Turn, ...]] = defaultdict(tuple)
    boards = {board: 1.0}
    for seat, taken in reversed(moves):
        if any(taken):
            later, boards = boards, defaultdict(float)
            for each, chance in later.items():
                for kept in takes(each):
                    boards[tuple(map(add, kept, taken))] += chance / len(takes(each))
        turns[seat] = (_Turn(taken, tuple(boards.items())), *turns[seat])
    return turns


def _odds(lack: Counts, turns: Sequence[_Turn]) -> float:
    """Of these turns, from a player who set out to find these tokens."""
    odds = 1.0
    for taken, boards in turns:
        odds *= fsum([chance * _take_chances(lack, board)[taken] for board, chance in boards])
        lack = less(lack, taken)
    return odds


@lru_cache(maxsize=16384)
def _take_chances(lack: Counts, board: Counts) -> Mapping[Counts, float]:
    odds = {pair: _CARE ** (sum(lack) - sum(less(lack, pair))) for pair in takes(board)}
    odds[_SPYING] = _SPY if any(lack) else len(odds)
    total = sum(odds.values())
    return {take: _SLIP / len(odds) + (1 - _SLIP) * each / total for take, each in odds.items()}
