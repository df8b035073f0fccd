"""The score: a bar over the street, shared by the sides as each is near to a catch."""

from spytui.games.agent_avenue.widgets.staging import State, look_of, near_side_first
from spytui.rules.agent_avenue.side import SPACES
from spytui.rules.names import sentence
from spytui.rules.text import counted
from spytui.ui.drawing.canvas import Area
from spytui.wording.sections import Span


def score_bar(row: Area, state: State, gaps: dict[int, int]) -> None:
    """`gaps` is what each side has yet to gain."""
    near, far = near_side_first(state)
    split = round(row.width * gaps[far] / SPACES)
    for index, share in ((near, row), (far, row.part(max(split, 0), 0))):
        share.fill(row.mix(look_of(state, index).colour, "paper", 0.6))
    for index, half in zip((near, far), row.inset(1).columns(2), strict=True):
        look, seats = look_of(state, index), state.position.sides[index].seats
        gap, outcome = max(gaps[index], 0), state.view.outcome
        if outcome:
            words = [Span("won" if seats[0] in outcome.winners else "lost", "strong")]
        else:
            words = [Span(f"needs {gap}", "strong"), Span(" to catch")]
            to_gain = f"must gain {counted(gap, 'space')} to catch the other pawn."
            half.explain(sentence(f"{state.names(*seats)} {to_gain}"))
        if index == near:
            half.text(0, 0, [look.sign, " ", *words])
        else:
            half.right(0, [look.sign, " ", *words])
