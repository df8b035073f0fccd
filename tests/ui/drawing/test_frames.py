from random import Random

import pyte
import pytest
from rich.color import ColorSystem

from spytui.ui.display import Look, Told
from spytui.ui.drawing.canvas import Canvas
from spytui.ui.drawing.frames import Frames
from spytui.ui.drawing.palette import Palette
from spytui.ui.widgets.talk import talk

SIZE = (30, 4)
INKS = ("", "dim", "bold", "dim bold", "accent bold reverse", "red underline", "blue on-panel")


def looks(screen):
    """A blank shows only its background, unless it is reversed or underlined."""
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [c.bg if c.data == " " and not (c.reverse or c.underscore) else c for c in cells]


def drawn_cell_by_cell(canvas, palette):
    screen = pyte.Screen(*SIZE)
    for y in range(canvas.height):
        for x in range(canvas.width):
            cell = palette.style(canvas.inks[y][x]).render(canvas.cells[y][x])
            pyte.Stream(screen).feed(f"\x1b[{y + 1};{x + 1}H{cell}")
    return screen


@pytest.mark.parametrize("depth", [None, *ColorSystem][:4])
def test_frames_leave_the_terminal_showing_the_canvas(depth):
    chance, frames, screen = Random(1), Frames(), pyte.Screen(*SIZE)
    for number in range(20):
        if number % 5 == 0:
            palette = Palette("dark", chance.choice(["amber", "teal"]), depth)
        canvas = Canvas(*SIZE)
        for _ in range(12):
            words = chance.choice(["spy", "  ", "a b", "╭─╮"])
            canvas.area.put(chance.randrange(27), chance.randrange(4), words, chance.choice(INKS))
        pyte.Stream(screen).feed(frames.next(canvas, palette, SIZE))
        assert looks(screen) == looks(drawn_cell_by_cell(canvas, palette))


def test_nothing_is_sent_twice_unless_the_terminal_may_have_lost_it():
    frames, canvas = Frames(), Canvas(*SIZE)
    palette = Palette("dark", "amber", ColorSystem.TRUECOLOR)
    whole = frames.next(canvas, palette, SIZE)
    assert whole.count("m") == 2  # the colours once, and the reset
    assert frames.next(canvas, palette, SIZE) == ""
    frames.forget()
    assert frames.next(canvas, palette, SIZE) == whole


def test_a_longer_line_on_a_choice_does_not_move_the_news_in_a_tall_box():
    def news_rows(detail):
        canvas = Canvas(40, 12)
        talk(canvas.area, Look(None, None, "Choose.", [Told("News.", True)], True, detail=detail))
        return canvas.text().partition("Choose.")[0]

    assert news_rows("Short.") == news_rows("Long enough to need a second row of the box.")
