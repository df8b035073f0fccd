"""Each seat's chance of winning, from a few playouts."""

from math import exp, fsum

from spytui.games.infiltration.bot.evaluation import PROTOTYPE_TOKENS, TOKEN_DATA
from spytui.games.infiltration.bot.playout.draws import SampledHeist
from spytui.games.infiltration.bot.playout.policy import Playout, Runner, rounds_left
from spytui.games.infiltration.bot.playout.summaries import ITEM_SUMMARIES
from spytui.rules.infiltration.pieces import OUTSIDE, Thief
from spytui.rules.infiltration.view import Position

_RUNS, _RUNS_APART = 4, 61
_DOUBT, _DOUBT_A_ROUND = 1.0, 0.13
"""The lead in DF tokens that makes a win e times as likely, set to fit games between normals."""
_ITEMS_NEED = 8
"""With fewer rounds left than this, items in hand lose their worth."""


def win_chances(world: SampledHeist, known: Position, seats: int) -> list[float]:
    rounds = rounds_left(world.proximity, world.alarm) - 1
    doubt, time_for_items = _DOUBT + _DOUBT_A_ROUND * rounds, min(1, rounds / _ITEMS_NEED)
    starts = [
        (each.seat, each.room, each.wounded, each.delayed, _kit(world, known, t, time_for_items))
        for t, each in world.operatives.items()
    ]
    chances = [0.0] * seats
    for run in range(_RUNS):
        runners = [Runner(*start) for start in starts]
        Playout(world, runners).play(run * _RUNS_APART)
        strengths = [0.0] * seats
        for each in runners:
            if each.room == OUTSIDE:
                strengths[each.seat - 1] = max(strengths[each.seat - 1], exp(each.haul / doubt))
        if total := fsum(strengths) * _RUNS:
            chances = [so_far + own / total for so_far, own in zip(chances, strengths, strict=True)]
    return chances


def _kit(
    world: SampledHeist, known: Position, thief: Thief, time_for_items: float
) -> tuple[float, int, bool]:
    """The haul, the keys, and whether they can heal. A token not yet seen counts as average."""
    operative, held = world.operatives[thief], len(world.tokens[thief])
    seen = (known.kits[thief].tokens or ())[:held]
    haul = sum(seen) / TOKEN_DATA + held - len(seen) + PROTOTYPE_TOKENS * operative.prototypes
    keys, heals = 0, False
    for item in world.items[thief] if operative.room else ():
        tool = ITEM_SUMMARIES[item]
        keys, heals = keys | tool.keys, heals or tool.heals
        haul += tool.worth * time_for_items
    return haul, keys, heals
