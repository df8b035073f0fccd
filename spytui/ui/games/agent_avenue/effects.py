"""What a card would do, in a word or two."""

from spytui.rules.agent_avenue.cards import AGENTS, FULL_SET, Agent
from spytui.rules.agent_avenue.ending import Reason, favoured
from spytui.rules.agent_avenue.side import Side
from spytui.rules.agent_avenue.view import Position
from spytui.rules.text import signed
from spytui.ui.drawing.text import Span


def printed_moves(agent: Agent) -> str:
    """The card's own numbers, for a first, second and third copy."""
    words = [signed(spaces) for spaces in AGENTS[agent].moves]
    if agent in (Agent.CODEBREAKER, Agent.DAREDEVIL):
        words[FULL_SET - 1] = "win" if agent is Agent.CODEBREAKER else "lose"
    return " ".join(f"{word:>2}" for word in words).strip()


def effect(position: Position, index: int, agent: Agent) -> Span:
    """For the side at `index` recruiting the agent, were the other pawn to stand still."""
    side, other = position.sides[index], position.sides[1 - index]
    after = side.recruiting(agent)
    move = signed(after.progress - side.progress)
    if favoured(side, other) or favoured(other, side):
        return move, ""
    if loss := favoured(other, after):
        return "loses" if loss is Reason.DAREDEVILS else f"{move} caught", "bad bold"
    if win := favoured(after, other):
        return f"{move} catch" if win is Reason.CATCH else "wins", "good bold"
    if position.advanced and after.stopped_at_market(side):
        return f"{move} $", "accent"
    return move, "good" if after.progress > side.progress else "bad" if move != "0" else "dim"


def after_exchange(position: Position, index: int, mine: Agent, theirs: Agent) -> tuple[Side, Side]:
    """This side and the other, once each has recruited its card."""
    return position.sides[index].recruiting(mine), position.sides[1 - index].recruiting(theirs)


def exchange_winner(position: Position, index: int, mine: Agent, theirs: Agent) -> bool | None:
    """Whether the side at `index` would win, before any market card; `None` if play goes on."""
    side, other = after_exchange(position, index, mine, theirs)
    wins, loses = bool(favoured(side, other)), bool(favoured(other, side))
    if wins and loses:
        return position.active == index
    return wins if wins or loses else None
