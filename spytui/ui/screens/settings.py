"""Settings. Each takes effect, and is kept, as soon as it is changed."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Label

from spytui.host.contract import Host
from spytui.storage.settings import DRAWINGS, MOTIONS, PACES, THEMES
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.emblems import SPY
from spytui.ui.drawing.pieces import Face, card, card_back, panel, pawn
from spytui.ui.game.state import SIDES
from spytui.ui.screens.form import STYLESHEET, FormScreen, Row
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.picture import Picture
from spytui.ui.widgets.title_bar import TitleBar

_NAME = "Your name"
_CHOSEN = {
    "theme": (THEMES, "The colours."),
    "pace": (PACES, "How quickly others' moves are played out. Instant shows only where they end."),
    "motion": (MOTIONS, "Reduced puts pieces straight where they go, with no sliding or flipping."),
    "drawing": (
        DRAWINGS,
        "ASCII suits a font that lacks lines and shapes. Auto goes by your terminal.",
    ),
}


class Sample(Picture):
    """Some pieces, as the settings now draw them."""

    def draw(self, area: Area) -> None:
        mat = panel(area, title="How it looks").part(0, 1)
        first, second, figures = mat.columns(3, 1, widest=max(2 * mat.height, 23))
        card(first, Face("Agent", "teal", SPY))
        card_back(second.inset(2), "violet", label="secret")
        for place, side in zip(figures.columns(2), SIDES, strict=False):
            pawn(place, side)


class SettingsScreen(FormScreen):
    CSS_PATH: ClassVar = [STYLESHEET, Path(__file__).with_suffix(".tcss")]
    BINDINGS: ClassVar = keys.in_order(
        Binding("pageup", "read(-1)", show=False),
        Binding("pagedown", "read(1)", "More", tooltip="Read on through the file's problems"),
    )

    def __init__(self, host: Host, renames: bool = True) -> None:
        """Without `renames` there is no row for the name."""
        super().__init__()
        self.title = "Settings"
        self._host, self._renames = host, renames

    def compose(self) -> ComposeResult:
        yield TitleBar("Settings", corner="kept as you change them")
        with Vertical(id="body"):
            yield self.form
            yield self.explanation
            if problems := self._host.settings_problems:
                with VerticalScroll(can_focus=False):
                    for problem in problems:
                        yield Label(f"{problem}.", classes="paragraph", markup=False)
            else:
                yield Sample()
        yield KeyBar()

    async def on_mount(self) -> None:
        await self.show_rows()
        self.go_to(self.form_rows["Theme"])

    def about(self) -> Sequence[str]:
        return ("Each setting takes effect at once, and is kept for next time.",)

    def rows(self) -> Sequence[Row]:
        settings = self.app.settings
        rows = [
            Row(name.title(), about, values, getattr(settings, name))
            for name, (values, about) in _CHOSEN.items()
        ]
        name = Row(_NAME, "For your seat in new games.", text=settings.name)
        return [*rows, name] if self._renames else rows

    def choose(self, label: str, choice: str) -> None:
        self._change(label.lower(), choice)

    def enter(self, label: str, text: str) -> None:
        self._change("name", text)

    def _change(self, name: str, value: str) -> None:
        warning = self._host.change_settings(**{name: value})
        kept = getattr(self._host.settings, name)
        self.app.apply_settings(replace(self.app.settings, **{name: kept}))
        self.refuse(warning)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "read":
            return bool(self._host.settings_problems)
        return super().check_action(action, parameters)

    async def action_accept(self) -> None:
        await super().action_accept()
        self.go_to(self.form_rows["Theme"])

    def action_read(self, pages: int) -> None:
        problems = self.query_one(VerticalScroll)
        problems.scroll_relative(y=pages * (problems.size.height - 1), animate=False)
