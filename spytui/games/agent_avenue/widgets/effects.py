"""What a card would do, in a word or two."""

from spytui.rules.agent_avenue.cards import Agent, printed
from spytui.rules.agent_avenue.ending import Reason, favoured, judge
from spytui.rules.agent_avenue.side import Side
from spytui.rules.agent_avenue.view import Position
from spytui.rules.contract import Outcome
from spytui.rules.text import signed
from spytui.ui.drawing.text import Span


def printed_moves(agent: Agent) -> str:
    return " ".join(f"{word:>2}" for word in printed(agent)).strip()


def effect(position: Position, index: int, agent: Agent) -> Span:
    """For the side at `index` recruiting the agent, were the other pawn to stand still."""
    side, other = position.sides[index], position.sides[1 - index]
    after = side.recruiting(agent)
    move = signed(after.progress - side.progress)
    if favoured(side, other) or favoured(other, side):
        return move, ""
    if outcome := _judged(position, index, after, other):
        by_catch = outcome.reason == Reason.CATCH
        if outcome.winners == side.seats:
            return f"{move} catch" if by_catch else "wins", "good bold"
        return f"{move} caught" if by_catch else "loses", "bad bold"
    if position.advanced and after.stopped_at_market(side):
        return f"{move} $", "accent"
    return move, "good" if after.progress > side.progress else "bad" if move != "0" else "dim"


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
