"""Between two people at one keyboard: a screen with nothing secret on it."""

from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Span, shortened
from spytui.ui.keys import Key
from spytui.ui.widgets.bars import title_bar

LIFT = Key("space", "show my side of the table")
"""No move is ever made with it, so no doubled key can lift the curtain."""
REMINDER = "Press the space bar, once only you can see the screen."


def curtain(area: Area, title: str, mark: Span, name: str, notice: str) -> None:
    title_bar(area, title)
    body = area.part(0, 1)
    body.fill("░", "panel")
    note = body.centred(64, 9)
    note.fill()
    inside = note.box("accent", title=[("EYES ONLY", "accent bold")])
    name = shortened(name, 30)
    inside.centre(1, ["Pass the keyboard to ", mark, (f" {name}", "bold")])
    inside.centre(2, "Everyone else, look away.", "dim")
    inside.centre(4, f" Space: I am {name} ", "accent bold reverse")
    inside.part(0, 4, height=1).button(LIFT)
    inside.centre(6, notice, "warn")
