"""Weights in log odds, fitted by logistic regression on quick self-play in every mode."""

from collections.abc import Mapping

from spytui.rules.agent_avenue.cards import Agent, Gear

# The table alone. The mover is the side that makes the next offer.
TURN = 0.12
LEAD = 0.294
LEAD_CUBED = 0.0017
AGENTS: Mapping[Agent, tuple[float, ...]] = {
    Agent.CODEBREAKER: (0.36, 1.26),
    Agent.DAREDEVIL: (-0.31, -1.56),
    Agent.DOUBLE_AGENT: (0.63, -0.53, -0.53),
    Agent.ENFORCER: (0.19, 0.27, 0.17),
    Agent.SABOTEUR: (-0.12, -0.34, -0.32),
    Agent.SENTINEL: (0.52, 0.99, 0.75),
}
"""For one, two and more copies, while four others are still to be had."""
GEAR: Mapping[Gear, float] = {
    Gear.DISTRACTION_DEVICE: 0.34,
    Gear.WATCHTOWER: 0.29,
    Gear.SINISTER_TWIN: 0.25,
    Gear.SUPERCOMPUTER: 0.62,
    Gear.GETAWAY_CAR: 0.35,
    Gear.LEADER_OF_THE_PACK: 0.31,
    Gear.SECURITY_SYSTEM: 0.41,
}
PACK = (0.0, 0.16, 1.53)
"""Leader of the Pack, by Daredevils held."""
MASTERPLAN = (0.8, 0.26, 0.05)
"""With one, two and more kinds missing."""

# With the hands as well.
IN_HAND_TURN = 0.02
TABLE = 0.59
BEST_OFFER = 0.39
REDRAW = 0.24
"""For how far the hand falls short of a good one, while discards are left."""
DISCARDS = 0.16
"""For the square root of the number left."""
CARDS_KEPT = 1.19
"""For what the waiting side holds towards its own next offer."""
TEAM = 0.12
"""For two seats against one."""
