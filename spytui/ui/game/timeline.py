"""A replay's place in the game, in one row that can be clicked."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.message import Message

from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.picture import Picture

_BUTTON = 9


class Timeline(Picture):
    @dataclass
    class Sought(Message):
        step: int

    class Toggled(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._at, self._last, self._playing = 0, 1, False
        self._marks: Sequence[int] = ()

    def show(self, at: int, last: int, playing: bool, marks: Sequence[int]) -> None:
        """`marks` are the steps of the costliest decisions."""
        self._at, self._last, self._playing, self._marks = at, max(last, 1), playing, marks
        self.redraw()

    def draw(self, area: Area) -> None:
        area.part(0, 0, _BUTTON - 1).fill("bar")
        area.text(1, 0, "■ Stop" if self._playing else "▶ Auto", "amber")
        track = area.part(_BUTTON, 0)
        here, *marks = (step * (track.width - 1) // self._last for step in (self._at, *self._marks))
        track.trim(0, 0, "─" * track.width, "line")
        track.trim(0, 0, "━" * here, "amber")
        for x in marks:
            track.trim(x, 0, "!", "bad")
        track.trim(here, 0, "●", "strong")

    def on_click(self, event: events.Click) -> None:
        if event.x < _BUTTON:
            self.post_message(self.Toggled())
        else:
            share = (event.x - _BUTTON) / max(self.size.width - _BUTTON - 1, 1)
            self.post_message(self.Sought(round(share * self._last)))
