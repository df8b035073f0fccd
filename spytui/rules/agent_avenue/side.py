"""The avenue, and what one side has on it. All of this is public."""

from __future__ import annotations

from typing import NamedTuple

from spytui.rules.agent_avenue.cards import DISCARDS_A_SIDE, GETAWAY_MOVE, Agent, Gear, move_for
from spytui.rules.promised import promised
from spytui.rules.seats import Seat

SPACES = 14
HOMES = (0, 7)
MARKET_SPACES = (2, 5, 9, 12)
CATCHING_LEAD = 7


def teams(seats: int) -> tuple[tuple[Seat, ...], tuple[Seat, ...]]:
    return {2: ((1,), (2,)), 3: ((1, 2), (3,)), 4: ((1, 2), (3, 4))}[seats]


class Side(NamedTuple):
    """Immutable, so that screens and bots can ask what a card would do with the real rules."""

    seats: tuple[Seat, ...]
    home: int
    progress: int = 0
    """Net spaces moved clockwise since the start."""
    agents: tuple[Agent, ...] = ()
    gear: tuple[Gear, ...] = ()
    """Its ongoing black-market cards."""

    @property
    @promised
    def space(self) -> int:
        return (self.home + self.progress) % SPACES

    @property
    def discards_a_seat(self) -> int:
        return DISCARDS_A_SIDE // len(self.seats)

    def needs(self, other: Side) -> int:
        """How many spaces it must still gain to catch the other side."""
        return CATCHING_LEAD - (self.progress - other.progress)

    def next_move(self, agent: Agent) -> int:
        """The move that recruiting this agent would give."""
        return move_for(agent, self.agents.count(agent) + 1, self.gear)

    def after_moving(self, spaces: int) -> int:
        """Its progress after a move, with any getaway."""
        progress = self.progress + spaces
        at_home = (self.home + progress) % SPACES in HOMES
        if at_home and spaces and Gear.GETAWAY_CAR in self.gear:
            return progress + GETAWAY_MOVE
        return progress

    def recruiting(self, agent: Agent) -> Side:
        agents, gear = self.agents, self.gear
        spaces = move_for(agent, agents.count(agent) + 1, gear)
        progress = self.after_moving(spaces) if gear else self.progress + spaces
        # Quicker than calling the class.
        return tuple.__new__(Side, (self.seats, self.home, progress, (*agents, agent), gear))

    def without(self, agent: Agent) -> Side:
        agents = list(self.agents)
        agents.remove(agent)
        return self._replace(agents=tuple(agents))

    def stopped_at_market(self, before: Side) -> bool:
        """Passing over a market, or standing still on one, does not count."""
        return self.progress != before.progress and self.space in MARKET_SPACES
