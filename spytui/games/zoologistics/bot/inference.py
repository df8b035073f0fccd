"""Bayesian inference of each rival's recipe, from the tokens taken and passed over."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import exp, fsum
from typing import NamedTuple, TypeAlias

from spytui.games.zoologistics.bot.evaluation.packed_tokens import (
    PackedTokens,
    labs_in,
    less,
    pack_tokens,
    packed,
    pairs_in,
    unpacked,
)
from spytui.games.zoologistics.bot.evaluation.recipe_odds import Options, by_needs
from spytui.games.zoologistics.bot.evaluation.schedule import schedule, schedule_after_passing
from spytui.match.view import View
from spytui.rules.seats import Seat, all_seats
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.deduction import possible_traits
from spytui.rules.zoologistics.pieces import Recipe, Spot
from spytui.rules.zoologistics.view import Copy, Position

SPYING = 0
"""The tokens that a spy takes from the board."""

_SLIP = 0.06
"""How often a player errs or bluffs."""
_CARE = 8.0
"""How sharply a player prefers the pair that saves research."""
_CHEAP = 0.08
"""A player spies if passing the board over costs less than this, in turns of research."""
_EAGER, _RELUCTANT, _FADING = 0.88, 0.2, 0.6
"""The chance of spying when it is cheap, and when not, fading by cost. From normal bots' games."""

Belief: TypeAlias = Mapping[Recipe, float]
"""The chance of each recipe that a rival may have."""

_UNLIKELY_BOARD = 0.03


@cache
def _cost(lack: PackedTokens, turns: int, rivals: int) -> float:
    return schedule(unpacked(lack), turns, rivals).cost()


def _costs(
    lack: PackedTokens, board: PackedTokens, turns: int, rivals: int
) -> tuple[dict[PackedTokens, float], float]:
    """Of each pair and of spying, in turns of research. `turns` are those after this one."""
    pairs = {pair: 1 + _cost(less(lack, pair), turns, rivals) for pair in pairs_in(board)}
    return pairs, schedule_after_passing(unpacked(lack), labs_in(board), turns, rivals).cost()


@lru_cache(maxsize=131072)
def usual_takes(
    lack: PackedTokens, board: PackedTokens, turns: int, rivals: int
) -> tuple[bool, tuple[PackedTokens, ...]]:
    """Whether the player would rather spy, and the best pairs if not."""
    pairs, spying = _costs(lack, board, turns, rivals)
    least = min(pairs.values())
    return spying - least < _CHEAP, tuple(pair for pair, cost in pairs.items() if cost == least)


@lru_cache(maxsize=65536)
def take_chances(
    lack: PackedTokens, board: PackedTokens, turns: int, rivals: int
) -> Mapping[PackedTokens, float]:
    """Of each pair once the player has chosen research, and of `SPYING` instead."""
    pairs, spying = _costs(lack, board, turns, rivals)
    least = min(pairs.values())
    odds = {pair: exp(_CARE * (least - cost)) for pair, cost in pairs.items()}
    scale, slip = (1 - _SLIP) / fsum(odds.values()), _SLIP / len(odds)
    chances = {pair: slip + scale * each for pair, each in odds.items()}
    loss = spying - least
    chances[SPYING] = _EAGER if loss < _CHEAP else _SLIP / 2 + _RELUCTANT * exp(-_FADING * loss)
    return chances


class _Turn(NamedTuple):
    taken: PackedTokens
    boards: tuple[tuple[PackedTokens, float], ...]
    """Those that the player may have faced, with their chances."""
    could_learn: bool
    """With a card or none left to see, a player researches whether they need to or not."""


def beliefs(view: View[Position]) -> dict[Seat, Belief]:
    return {rival: belief(view, rival) for rival in all_seats(view.seats) if rival != view.seat}


def belief(view: View[Position], rival: Seat) -> Belief:
    position = view.position
    takes = tuple(
        (
            report.seat,
            pack_tokens(tuple(report.facts.get("labs", ()))),
            bool(report.facts.get("new")),
        )
        for report in view.log
        if report.seat and report.kind in ("researched", "looked", "withdrew")
    )
    turns = _turns(takes, pack_tokens(position.board), view.seats)[rival]
    keeper, options = position.keeper(rival), tuple(possible_traits(position, rival))
    return _weigh(options, turns, pack_tokens(keeper.tokens), keeper.created, view.seats)


def best_copies(position: Position, believed: Mapping[Seat, Belief]) -> dict[Copy, float]:
    """Those that the viewer has not written, likeliest first."""
    assert position.viewer
    chances = {
        Copy(rival, recipe): chance
        for rival, recipes in believed.items()
        for recipe, chance in recipes.items()
    }
    for written in position.copies[position.viewer - 1] or ():
        chances.pop(written, None)
    return dict(sorted(chances.items(), key=lambda entry: -entry[1]))


@lru_cache(maxsize=8)
def _turns(
    takes: Sequence[tuple[Seat, PackedTokens, bool]], board: PackedTokens, seats: int
) -> dict[Seat, tuple[_Turn, ...]]:
    """The log leaves out the boards, but each kept two tokens for the next, so work backwards."""
    turns: dict[Seat, tuple[_Turn, ...]] = dict.fromkeys(all_seats(seats), ())
    unseen = dict.fromkeys(turns, (seats - 1) * len(Spot))
    for seat, _, new in takes:
        unseen[seat] -= new
    boards = {board: 1.0}
    for seat, taken, new in reversed(takes):
        unseen[seat] += new
        if taken:
            later, boards = boards, defaultdict(float)
            for each, chance in later.items():
                for kept in pairs_in(each):
                    boards[kept + taken] += chance / len(pairs_in(each))
        likely = tuple(entry for entry in boards.items() if entry[1] > _UNLIKELY_BOARD)
        turns[seat] = (_Turn(taken, likely, unseen[seat] > 1), *turns[seat])
    return turns


@lru_cache(maxsize=16)
def _weigh(
    options: Options, turns: Sequence[_Turn], held: PackedTokens, created: bool | None, seats: int
) -> Belief:
    groups = {packed(needs): recipes for needs, recipes in by_needs(options).items()}
    lacks = {needs: needs for needs in groups if created != bool(less(needs, held))}
    weights = dict.fromkeys(lacks, 1.0)
    for number, turn in enumerate(turns, 1):
        left = pieces.rounds(seats) - number
        fits = {lack: _fit(turn, lack, left, seats - 1) for lack in set(lacks.values())}
        for needs, lack in lacks.items():
            weights[needs] *= fits[lack]
            lacks[needs] = less(lack, turn.taken)
    total = fsum(weight * len(groups[needs]) for needs, weight in weights.items())
    return {recipe: weight / total for needs, weight in weights.items() for recipe in groups[needs]}


def _fit(turn: _Turn, lack: PackedTokens, turns: int, rivals: int) -> float:
    """The chance of this turn from a player who lacked these tokens."""
    fit = 0.0
    for board, chance in turn.boards:
        takes = take_chances(lack, board, turns, rivals)
        researching = 1 - takes[SPYING] if turn.taken and turn.could_learn else 1
        fit += chance * researching * takes[turn.taken]
    return fit
