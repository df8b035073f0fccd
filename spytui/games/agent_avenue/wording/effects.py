"""What a card would do, in a word or two."""

from enum import Enum
from typing import NamedTuple

from spytui.rules.agent_avenue.cards import Agent
from spytui.rules.agent_avenue.ending import Reason, favoured, judge
from spytui.rules.agent_avenue.side import Side
from spytui.rules.agent_avenue.view import Position
from spytui.rules.contract import Outcome
from spytui.rules.text import signed


class Result(Enum):
    """What comes of a move. The value is its word on a card."""

    MOVE = ""
    MARKET = "market"
    CATCH = "catch"
    CAUGHT = "caught"
    WIN = "wins"
    LOSS = "loses"
    DECIDED = "decided"
    """A side has already won or lost, unless a market card undoes that."""


class Effect(NamedTuple):
    spaces: int
    result: Result

    @property
    def short(self) -> str:
        """For a card or a cell: '+3 catch', 'wins'; nothing once the game is decided."""
        if self.result in (Result.WIN, Result.LOSS):
            return str(self.result.value)
        if self.result is Result.DECIDED:
            return ""
        return f"{signed(self.spaces)} {self.result.value}".strip()

    @property
    def in_words(self) -> str:
        """What follows 'You would'."""
        move = f"move {signed(self.spaces)}" if self.spaces else "not move"
        return {
            Result.MARKET: f"{move} to a market",
            Result.CATCH: f"{move} for a catch",
            Result.CAUGHT: f"{move} and be caught",
            Result.WIN: "win",
            Result.LOSS: "lose",
        }.get(self.result, move)


def effect(position: Position, index: int, agent: Agent) -> Effect:
    """For the side at `index` recruiting the agent, were the other pawn to stand still."""
    side, other = position.sides[index], position.sides[1 - index]
    after, result = side.recruiting(agent), Result.MOVE
    if favoured(side, other) or favoured(other, side):
        result = Result.DECIDED
    elif outcome := _judged(position, index, after, other):
        won = outcome.winners == side.seats
        if outcome.reason == Reason.CATCH:
            result = Result.CATCH if won else Result.CAUGHT
        else:
            result = Result.WIN if won else Result.LOSS
    elif position.advanced and after.stopped_at_market(side):
        result = Result.MARKET
    return Effect(after.progress - side.progress, result)


def after_exchange(position: Position, index: int, mine: Agent, theirs: Agent) -> tuple[Side, Side]:
    """This side and the other, once each has recruited its card."""
    return position.sides[index].recruiting(mine), position.sides[1 - index].recruiting(theirs)


def exchange_winner(position: Position, index: int, mine: Agent, theirs: Agent) -> bool | None:
    """Whether the side at `index` would win, before any market card; `None` if play goes on."""
    side, other = after_exchange(position, index, mine, theirs)
    outcome = _judged(position, index, side, other)
    return outcome.winners == side.seats if outcome else None


def ends_at_market(position: Position, index: int, mine: Agent, theirs: Agent) -> bool:
    """Whether a side would take a market card, which may change who wins."""
    before = position.sides[index], position.sides[1 - index]
    pairs = zip(after_exchange(position, index, mine, theirs), before, strict=True)
    return bool(position.supply) and any(side.stopped_at_market(was) for side, was in pairs)


def _judged(position: Position, index: int, side: Side, other: Side) -> Outcome | None:
    return judge(side, other) if index == position.active else judge(other, side)
