"""What a card would do for a side, and whether that is good news for the viewer."""

from typing import NamedTuple

from spytui.games.agent_avenue.widgets.staging import State, look_of, near_side_first
from spytui.games.agent_avenue.wording.effects import Effect, Result, effect
from spytui.rules.agent_avenue.cards import Agent
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.text import signed
from spytui.ui.drawing.pieces import Side

_WINS = {Result.CATCH: True, Result.WIN: True, Result.CAUGHT: False, Result.LOSS: False}


class Prospect(NamedTuple):
    side: Side
    who: str
    """'you' or 'them'; nothing for a spectator."""
    effect: Effect

    @property
    def move(self) -> str:
        """Nothing if the card ends the game whatever it moves."""
        ends = self.effect.result in (Result.WIN, Result.LOSS)
        return "" if ends else signed(self.effect.spaces)

    @property
    def word(self) -> str:
        return str(self.effect.result.value)

    @property
    def decisive(self) -> bool:
        return self.effect.result in _WINS

    @property
    def tone(self) -> str:
        """Nothing for a plain move."""
        if not self.decisive:
            return "violet strong" if self.word else ""
        return "good strong" if _WINS[self.effect.result] != (self.who == "them") else "bad strong"


def prospect(state: State, index: int, found: Effect) -> Prospect:
    seats = state.position.sides[index].seats
    who = "you" if state.seat in seats else "them" if state.seat else ""
    return Prospect(look_of(state, index), who, found)


def prospects(state: State, position: Position, agent: Agent) -> list[Prospect]:
    found = [prospect(state, i, effect(position, i, agent)) for i in near_side_first(state)]
    return [each for each in found if each.effect.short and position.phase is not Phase.OVER]
