"""What a card would do, in colour."""

from spytui.games.agent_avenue.wording import effects
from spytui.games.agent_avenue.wording.effects import Result
from spytui.rules.agent_avenue.cards import Agent, printed
from spytui.rules.agent_avenue.view import Position
from spytui.ui.drawing.text import Span


def printed_moves(agent: Agent) -> str:
    return " ".join(f"{word:>2}" for word in printed(agent)).strip()


def effect(position: Position, index: int, agent: Agent) -> Span:
    found = effects.effect(position, index, agent)
    if found.result is Result.MARKET:
        return found.short.replace("market", "$"), "accent"
    if found.result is Result.MOVE:
        return found.short, "good" if found.spaces > 0 else "bad" if found.spaces else "dim"
    return found.short, "good bold" if found.result in (Result.CATCH, Result.WIN) else "bad bold"
