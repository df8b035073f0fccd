"""Which entry of the rulebook explains each step."""

from spytui.games.spy_n_battle.wording.drafts import Placing, Step
from spytui.rules.spy_n_battle.grid import ACTIONS, Action
from spytui.rules.spy_n_battle.view import Phase, Position
from spytui.wording.prompts import Draft

_PHASES = {
    Phase.PLACE: "place",
    Phase.OPTION: "options",
    Phase.PEEK: Action.PEEK.value,
    Phase.DROP: Action.MOVE.value,
    Phase.SWITCH: Action.SWITCH.value,
    Phase.OVER: "scoring",
}


def topic(position: Position, draft: Draft) -> str:
    if isinstance(draft, Placing):
        return "cards"
    if draft is Step.DUMMY:
        return "dummy"
    if draft is Step.ATTACK:
        return "attack"
    if draft is Step.ACTION and position.phase is Phase.OPTION and position.focus is not None:
        return ACTIONS[position.focus].value
    if position.turn == 1:
        return "first-turn"
    return _PHASES[position.phase]
