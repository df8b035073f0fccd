"""How good a position is, from the public sides alone. Worth is counted in spaces of lead."""

from functools import lru_cache
from math import exp, fsum

from spytui.rules.agent_avenue.cards import COPIES, FULL_SET, MASTERPLAN_KINDS, Agent, Gear
from spytui.rules.agent_avenue.ending import judge
from spytui.rules.agent_avenue.side import Side

_LEAD_SCALE = 4.0
"""The lead that makes the odds of winning e to one."""
_PROSPECT = 0.06
"""The share of an agent's next move that counts already, for each copy still to be had."""
_CODEBREAKERS = (0.0, 1.0, 3.8)
_DAREDEVILS = (0.0, -0.8, -2.8)
_MASTERPLAN = (8.0, 3.0, 1.2, 0.4)
"""By how many kinds are missing."""
_STANDING_GEAR = {Gear.GETAWAY_CAR: 1.2, Gear.SECURITY_SYSTEM: 2.0}


def winning_chance(active: Side, other: Side, last_turn: bool = False, edge: float = 0.0) -> float:
    """The active side's chance if the turn ends like this: 1 or 0 just when that ends the game.

    `edge` is any worth that the active side has over the other and that the sides do not show.
    """
    if outcome := judge(active, other, last_turn):
        return float(outcome.winners == active.seats)
    return 1 / (1 + exp((worth(other) - worth(active) - edge) / _LEAD_SCALE))


@lru_cache(maxsize=4096)
def worth(side: Side) -> float:
    """A side's progress, and what its agents and market cards promise."""
    total = side.progress + fsum(_STANDING_GEAR.get(gear, 0.0) for gear in side.gear)
    for agent, copies in COPIES.items():
        total += _PROSPECT * (copies - side.agents.count(agent)) * side.next_move(agent)
    total += _CODEBREAKERS[_towards_set(side, Agent.CODEBREAKER)]
    daredevils = _CODEBREAKERS if Gear.LEADER_OF_THE_PACK in side.gear else _DAREDEVILS
    total += daredevils[_towards_set(side, Agent.DAREDEVIL)]
    if Gear.MASTERPLAN in side.gear:
        missing = max(MASTERPLAN_KINDS - len(set(side.agents)), 0)
        total += _MASTERPLAN[min(missing, len(_MASTERPLAN) - 1)]
    return total


def _towards_set(side: Side, agent: Agent) -> int:
    return min(side.agents.count(agent), FULL_SET - 1)
