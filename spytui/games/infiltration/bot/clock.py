"""How long the clock will last, allowing for NPCs and for alarms yet to be tripped."""

from collections.abc import Mapping
from functools import lru_cache
from math import erf, sqrt
from statistics import fmean, pvariance
from typing import NamedTuple

from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import NPCS
from spytui.rules.infiltration.pieces import ALARM_RANGE, CAPTURE, DIE, Npc
from spytui.rules.infiltration.view import Patrol

HORIZON = 64
_ROLL, _ROLL_VARIANCE = fmean(DIE), pvariance(DIE)
_ALARM_CREEP = 0.08
"""What rooms and rivals add to the alarm in a round."""
_SURPRISE = 0.12
"""The doubt over that, as a share of the proximity still to come."""
_LONG_SHOT = 1e-6
_SAFE = 0.95


class Clock(NamedTuple):
    chances: tuple[float, ...]
    """Of still being free after each number of Security rolls."""
    safe: int
    """The most rolls that are all but sure to leave one free."""


def read_clock(proximity: int, alarm: int, npcs: Mapping[Npc, Patrol]) -> Clock:
    if proximity >= CAPTURE:
        return Clock((0.0,) * HORIZON, 0)
    rise = looming = 0
    for npc, patrol in npcs.items():
        if patrol.face_up:
            card = NPCS[npc]
            rise += sum(e.by for e in card.acts if isinstance(e, do.Alarm))
            looming += sum(e.by for e in card.on_leaving if isinstance(e, do.Proximity))
            each_step = sum(e.by for e in card.acts if isinstance(e, do.Proximity))
            looming += each_step * (patrol.room - 1)
    return _clock(CAPTURE - proximity - looming, alarm, rise)


@lru_cache(maxsize=4096)
def _clock(margin: int, alarm: int, rise: int) -> Clock:
    chances, spent = [1.0], 0.0
    for rolls in range(1, HORIZON):
        spent += _ROLL + min(alarm + (rise + _ALARM_CREEP) * rolls, ALARM_RANGE[1])
        spread = (_ROLL_VARIANCE * rolls + (_SURPRISE * spent) ** 2) ** 0.5
        # By hand, because `NormalDist.cdf` rounds differently from one Python to another.
        chance = 0.5 * (1 + erf((margin - 0.5 - spent) / (spread * sqrt(2))))
        # Never quite nothing, so that a shorter way out always looks better than a longer one.
        chances.append(chance + _LONG_SHOT / rolls)
    return Clock(tuple(chances), sum(chance >= _SAFE for chance in chances) - 1)
