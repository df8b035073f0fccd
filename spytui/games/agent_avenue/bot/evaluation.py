"""`normal`'s evaluation, from the public sides alone. Worth is counted in spaces of lead."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from math import exp, fsum

from spytui.rules.agent_avenue.cards import (
    COPIES,
    FULL_SET,
    HAND_SIZE,
    MASTERPLAN_KINDS,
    Agent,
    Gear,
)
from spytui.rules.agent_avenue.ending import cards_run_out, judge
from spytui.rules.agent_avenue.side import Side
from spytui.rules.agent_avenue.view import Phase, Position

_LEAD_SCALE = 4.0
"""The lead that makes the odds of winning e to one."""
_NEXT_MOVE_SHARE = 0.06
"""The share of an agent's next move that counts already, for each copy still to be had."""
_CODEBREAKERS = (0.0, 1.0, 3.8)
_DAREDEVILS = (0.0, -0.8, -2.8)
_MASTERPLAN = (8.0, 3.0, 1.2, 0.4)
"""By how many kinds are missing."""
_STANDING_GEAR = {Gear.GETAWAY_CAR: 1.2, Gear.SECURITY_SYSTEM: 2.0}

_MARKET_STOP = 2.0
"""The worth of the best of three market cards."""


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
        total += _NEXT_MOVE_SHARE * (copies - side.agents.count(agent)) * side.next_move(agent)
    total += _CODEBREAKERS[_towards_set(side, Agent.CODEBREAKER)]
    daredevils = _CODEBREAKERS if Gear.LEADER_OF_THE_PACK in side.gear else _DAREDEVILS
    total += daredevils[_towards_set(side, Agent.DAREDEVIL)]
    if Gear.MASTERPLAN in side.gear:
        missing = max(MASTERPLAN_KINDS - len(set(side.agents)), 0)
        total += _MASTERPLAN[min(missing, len(_MASTERPLAN) - 1)]
    return total


def _towards_set(side: Side, agent: Agent) -> int:
    return min(side.agents.count(agent), FULL_SET - 1)


class Evaluator:
    def __init__(self, position: Position) -> None:
        assert position.viewer
        self.position = position
        self.seat = position.viewer
        self.cards = position.hand(self.seat).cards or ()
        self.unseen = Counter(position.unseen())
        index = position.side_index(self.seat)
        self.ours, self.theirs = position.sides[index], position.sides[1 - index]
        self._our_turn = index == position.active
        self._last_turn = _is_last_turn(position)

    def chance(self, ours: Side, theirs: Side) -> float:
        """Our chance of winning if the sides come to this."""
        edge = 0.0
        if self.position.supply:
            stops = ours.stopped_at_market(self.ours) - theirs.stopped_at_market(self.theirs)
            edge = _MARKET_STOP * stops
        if self._our_turn:
            return winning_chance(ours, theirs, self._last_turn, edge)
        return 1 - winning_chance(theirs, ours, self._last_turn, -edge)

    def splits(self) -> Mapping[tuple[Agent, Agent], float]:
        """Our chance for each way that two agents can fall: ours first, then theirs."""
        ours = {agent: self.ours.recruiting(agent) for agent in Agent}
        theirs = {agent: self.theirs.recruiting(agent) for agent in Agent}
        return {(a, b): self.chance(ours[a], theirs[b]) for a in Agent for b in Agent}


def average(odds: Mapping[Agent, float], value: Callable[[Agent], float]) -> float:
    """The mean over a card that is not known; an even chance if there can be no such card."""
    total = fsum(odds.values())
    return fsum(weight * value(card) for card, weight in odds.items()) / total if total else 0.5


def _is_last_turn(position: Position) -> bool:
    deck = position.deck
    if position.phase in (Phase.OFFER, Phase.LEAD, Phase.UP, Phase.DOWN):
        seats = position.sides[position.active].seats
        to_lay = 1 if position.face_up else 2
        drawn = sum(HAND_SIZE - position.hand(seat).size for seat in seats) + to_lay
        deck = max(deck - max(drawn, 0), 0)
    waiting = position.sides[1 - position.active]
    return cards_run_out(deck, [position.hand(seat).size for seat in waiting.seats])
