"""A list with a cursor, whose rows are worded only when they come into sight."""

from collections.abc import Callable
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual import events
from textual.binding import Binding
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from spytui.ui import keys
from spytui.ui.drawing.text import content
from spytui.wording.sections import Line


class LazyRow(Visual):
    """`words` is given the width. Thousands cost next to nothing, since none is measured."""

    def __init__(self, words: Callable[[int], Line], height: int = 1) -> None:
        self._words, self._height = words, height

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        return content(self._words(width)).render_strips(width, self._height, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._height


class ChoiceList(OptionList):
    """A click selects a row and a second chooses it, unless the cursor follows the mouse."""

    DEFAULT_CSS = """
    ChoiceList, ChoiceList:focus {
        background: transparent;
        background-tint: transparent;
        text-wrap: nowrap;
        text-overflow: ellipsis;
        & > .option-list--option-highlighted {
            color: $block-cursor-foreground;
            background: $block-cursor-background;
            text-style: none;
        }
        & > .option-list--option-disabled { color: $text-muted; }
    }
    """
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("up", "cursor_up", show=False),
        keys.shared("down", "cursor_down", show=False),
        Binding("shift+tab", "cursor_up", show=False),
        Binding("tab", "cursor_down", show=False),
        Binding("home", "first", show=False),
        Binding("end", "last", show=False),
        Binding("pageup", "page_up", show=False),
        Binding("pagedown", "page_down", show=False),
    )

    def __init__(self, *, follows_mouse: bool = False, id: str | None = None) -> None:
        super().__init__(id=id, markup=False, compact=True)
        self._follows_mouse = follows_mouse

    def render_line(self, y: int) -> Strip:
        """Under the cursor, a row's own colours would not be readable."""
        strip = super().render_line(y)
        first = next(iter(strip)).style if strip else None
        if self.highlighted is None or not first or first.meta.get("option") != self.highlighted:
            return strip
        ink = self.get_visual_style("option-list--option-highlighted").rich_style.color
        return Strip(Segment.apply_style(strip, post_style=RichStyle(color=ink)), strip.cell_length)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._follows_mouse and (row := self._row_at(event)) is not None:
            self.highlighted = row

    def on_click(self, event: events.Click) -> None:
        if not self._follows_mouse and (row := self._row_at(event)) not in (None, self.highlighted):
            event.prevent_default()
            self.highlighted = row

    def _row_at(self, event: events.MouseEvent) -> int | None:
        row: int | None = event.style.meta.get("option")
        return None if row is None or self.options[row].disabled else row
