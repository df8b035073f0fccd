"""Weights in log odds, fitted by logistic regression on quick self-play in every mode."""

from collections.abc import Mapping

from spytui.rules.agent_avenue.cards import Agent, Gear

# The table alone. The mover is the side that makes the next offer.
TURN = 0.1
LEAD = 0.25
LEAD_CUBED = 0.0
MOVER_AGENTS: Mapping[Agent, tuple[float, ...]] = {
    Agent.CODEBREAKER: (0.3, 1.0, 1.0),
    Agent.DAREDEVIL: (-0.2, -0.9, -0.9),
    Agent.DOUBLE_AGENT: (0.6, 0.0, 0.0),
    Agent.ENFORCER: (0.1, 0.2, 0.2),
    Agent.SABOTEUR: (0.0, -0.1, -0.1),
    Agent.SENTINEL: (0.2, 0.6, 0.6),
}
"""For one, two and more copies, while four others are still to be had."""
WAITER_AGENTS: Mapping[Agent, tuple[float, ...]] = MOVER_AGENTS
GEAR: Mapping[Gear, float] = {Gear.GETAWAY_CAR: 0.3, Gear.SECURITY_SYSTEM: 0.5}
GEAR_BOOST = 0.02
"""For each space that gear adds to an agent's next move, and each copy not yet recruited."""
PACK = (0.0, 0.5, 1.8)
"""Leader of the Pack, by Daredevils held."""
MASTERPLAN = (0.8, 0.3, 0.1)
"""With one, two and more kinds missing."""

# With the hands as well.
IN_HAND_TURN = 0.0
TABLE = 0.0
BEST_OFFER = 1.0
REDRAW = 0.2
"""For how far the hand falls short of a good one, while discards are left."""
DISCARDS = 0.1
"""For the square root of the number left."""
MOVER_CARDS = 0.0
WAITER_CARDS = 1.0
MOVER_TEAM = 0.0
WAITER_TEAM = 0.0
