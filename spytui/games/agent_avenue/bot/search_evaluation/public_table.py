"""How the public table stands, for `hard`. A kind of agent is its place in `KINDS`, for speed."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import exp, fsum, sqrt
from typing import NamedTuple, TypeAlias

from spytui.games.agent_avenue.bot.search_evaluation import weights
from spytui.rules.agent_avenue.cards import COPIES, FULL_SET, MASTERPLAN_KINDS, Agent, Gear
from spytui.rules.agent_avenue.ending import judge
from spytui.rules.agent_avenue.side import CATCHING_LEAD, Side

KINDS = tuple(Agent)
EACH = range(len(KINDS))
PLACE: Mapping[str, int] = {agent: place for place, agent in enumerate(KINDS)}
MARKET_STOP = 0.45
"""The best of three market cards, in log odds."""

Cards: TypeAlias = tuple[int, ...]
Splits: TypeAlias = Sequence[Sequence[float]]
"""The offering side's chance, by the kind that it gets and then the kind that its rival gets."""

_SETS = (Agent.CODEBREAKER, Agent.DAREDEVIL)
_WINNING_GEAR = (Gear.MASTERPLAN, Gear.SECURITY_SYSTEM)
_MOST = max(COPIES.values()) + 3
"""Tables are filled in for every kind, even one that has run out, and for two turns."""


class Step(NamedTuple):
    """A side once it has recruited one more agent."""

    side: Side
    gear_worth: float
    shops: bool
    tense: bool
    """The game might end by something other than a catch."""


def places(cards: Iterable[Agent]) -> Cards:
    return tuple([PLACE[card] for card in cards])


def stock(mover: Side, waiter: Side) -> list[int]:
    """How many of each kind are not yet on the table."""
    counts = zip(COPIES.values(), _counts(mover), _counts(waiter), strict=True)
    return [max(copies - ours - theirs, 0) for copies, ours, theirs in counts]


def strength(mover: Side, waiter: Side) -> float:
    """The log odds of the side that is about to offer."""
    pairs = zip(_AGENTS, _counts(mover), _counts(waiter), strict=True)
    agents = fsum([worth[ours][theirs] for worth, ours, theirs in pairs])
    gear = _gear_worth(mover) - _gear_worth(waiter)
    return _for_lead(mover.progress - waiter.progress) + agents + gear


def splits(active: Side, other: Side, last_turn: bool, market: bool) -> Splits:
    """Every way that this turn can end. The chance is 1 or 0 just when the game ends too."""
    kinds = list(zip(_AGENTS, _counts(other), _counts(active), strict=True))
    now = [worth[mover][waiter] for worth, mover, waiter in kinds]
    base, stop = fsum(now), MARKET_STOP * market
    theirs = [
        (step, step.side.progress, worth[m + 1][w] - was + step.gear_worth + stop * step.shops)
        for step, (worth, m, w), was in zip(steps(other), kinds, now, strict=True)
    ]
    rows = []
    for ours, (worth, m, w), was in zip(steps(active), kinds, now, strict=True):
        against = base + worth[m][w + 1] - was - ours.gear_worth - stop * ours.shops
        progress, tense, row = ours.side.progress, ours.tense or last_turn, []
        for step, reached, gain in theirs:
            lead = reached - progress
            may_end = tense or step.tense or lead not in _LEADS
            if may_end and (outcome := judge(ours.side, step.side, last_turn)):
                row.append(float(outcome.winners == active.seats))
            else:
                row.append(1 / (1 + exp(_LEADS[lead] + against + gain)))
        rows.append(row)
    return rows


@lru_cache(maxsize=4096)
def steps(side: Side) -> tuple[Step, ...]:
    armed = any(gear in side.gear for gear in _WINNING_GEAR)
    return tuple(
        Step(
            after,
            _gear_worth(after),
            after.stopped_at_market(side),
            armed or max(map(after.agents.count, _SETS)) >= FULL_SET,
        )
        for after in map(side.recruiting, KINDS)
    )


@lru_cache(maxsize=4096)
def _counts(side: Side) -> tuple[int, ...]:
    return tuple(map(side.agents.count, KINDS))


def _for_lead(lead: int) -> float:
    return weights.TURN + weights.LEAD * lead + weights.LEAD_CUBED * lead**3


def _gear_worth(side: Side) -> float:
    if not side.gear:
        return 0.0
    total = fsum(weights.GEAR.get(gear, 0.0) for gear in side.gear)
    if Gear.LEADER_OF_THE_PACK in side.gear:
        total += weights.PACK[min(side.agents.count(Agent.DAREDEVIL), FULL_SET - 1)]
    if Gear.MASTERPLAN in side.gear:
        missing = MASTERPLAN_KINDS - len(set(side.agents))
        total += weights.MASTERPLAN[min(max(missing, 1), len(weights.MASTERPLAN)) - 1]
    return total


def _agent_worth(agent: Agent, mover: int, waiter: int) -> float:
    """Copies promise less as the rest of their kind runs out."""
    worth = (0.0, *weights.AGENTS.get(agent, ()))
    gap = worth[min(mover, len(worth) - 1)] - worth[min(waiter, len(worth) - 1)]
    return gap * sqrt(max(COPIES[agent] - mover - waiter, 0) / 4)


_LEADS: Mapping[int, float] = {n: _for_lead(n) for n in range(1 - CATCHING_LEAD, CATCHING_LEAD)}
_AGENTS = tuple(
    tuple(tuple(_agent_worth(agent, m, w) for w in range(_MOST)) for m in range(_MOST))
    for agent in KINDS
)
