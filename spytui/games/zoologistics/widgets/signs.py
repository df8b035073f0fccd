"""What hangs on a pen or a tank: who has matched its species, and a padlock."""

from spytui.games.zoologistics.art.icons import PADLOCK
from spytui.games.zoologistics.widgets.base import ZooWidget
from spytui.rules.names import sentence
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.rules.zoologistics.view import matched_by
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import width_of
from spytui.wording.sections import Line

_ROOM_FOR_A_PADLOCK = 20


def draw_standing(widget: ZooWidget, area: Area, seat: Seat) -> None:
    """A sign over a species: who has matched it, or else that it is known to be created."""
    state, position = widget.state, widget.position
    words: Line = ""
    if copiers := matched_by(position.keepers, seat):
        signs = [state.side(each).sign for each in copiers]
        words = ["copied by " if area.width > 11 + len(signs) else "copied ", *signs]
        tip = f"{state.names(*copiers)} matched {state.names.possessive(seat)} species."
    elif position.keeper(seat).bred and seat != state.seat:
        words, tip = "created", "They have bred a copy, so their tokens pay for their recipe."
    if words:
        sign = area.part(0, 0, height=1).centred(width_of(words) + 2, 1)
        sign.fill("bar")
        sign.centre(0, words)
        sign.explain(sentence(tip))


def draw_lock(area: Area, rounds: int) -> None:
    """At the foot: the rounds left, with a padlock on them if there is room beside the creature."""
    words = f"locked {rounds}"
    word = area.part(area.width - len(words) - 2, area.height - 1)
    word.highlight("teal")
    word.centre(0, words, "paper strong")
    word.explain(f"Locked up: no spy may see a new card for {counted(rounds, 'round')}.")
    if area.width >= _ROOM_FOR_A_PADLOCK and not area.canvas.palette.flat:
        area.part(area.width - word.width, area.height - 4, height=3).picture(PADLOCK)
