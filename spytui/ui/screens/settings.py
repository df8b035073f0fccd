"""Settings. Each takes effect, and is kept, as soon as it is changed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from spytui.storage.player_names import NAME_LIMIT, checked_name
from spytui.storage.settings import DRAWINGS, MOTIONS, PACES, THEMES
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import clipped
from spytui.ui.screens.dialogs import Ask
from spytui.ui.screens.form import Field, Form, turned
from spytui.ui.widgets.bars import title_bar
from spytui.ui.widgets.text_field import TextField


class SettingsPage(Form):
    def __init__(self, keep: Callable[..., str], problems: Sequence[str] = ()) -> None:
        """`keep` is given only what changed, as a keyword, and returns any warning."""
        super().__init__()
        self._keep, self._problems = keep, problems
        self.cursor = "Theme"

    def fields(self) -> Sequence[Field]:
        settings = self.shell.settings
        pace = "How quickly others' moves are played out. Instant shows only where they end."
        motion = "Reduced puts pieces straight where they go, with no hopping or flicking through."
        drawing = "ASCII suits a font that lacks lines and shapes. Auto goes by your terminal."
        return [
            Field("Theme", settings.theme, "The colours.", partial(self._turn, "theme", THEMES)),
            Field("Pace", settings.pace, pace, partial(self._turn, "pace", PACES)),
            Field("Motion", settings.motion, motion, partial(self._turn, "motion", MOTIONS)),
            Field("Drawing", settings.drawing, drawing, partial(self._turn, "drawing", DRAWINGS)),
            Field("Your name", settings.name, "For your seat in new games.", edit=self._ask_name),
        ]

    def paint(self, area: Area) -> None:
        title_bar(area, "Settings", right="kept as you change them")
        body = area.part(0, 2).centred(74, 20)
        y = self.paint_fields(body) + 1
        self.paint_about(body.part(2, y))
        rows = [row for text in self._problems[:4] for row in clipped(text, body.width - 2, 3)]
        body.part(2, y + 3).write(0, rows, "warn")

    def _turn(self, name: str, values: Sequence[str], by: int) -> None:
        self._change(name, turned(values, getattr(self.shell.settings, name), by))

    def _change(self, name: str, value: str) -> None:
        change: dict[str, Any] = {name: value}
        self.shell.settings = replace(self.shell.settings, **change)
        self.repaint()
        self.notice = self._keep(**change)

    async def _ask_name(self) -> None:
        def accept(name: str) -> None:
            self._change("name", checked_name(name))

        field = TextField(self.shell.settings.name, NAME_LIMIT)
        await self.shell.show(Ask("Your name", "What should the table call you?", field, accept))
