"""The log, the notes and any other tabs: beside the table if there is room, or else over it."""

from typing import Any, ClassVar

from textual import events, getters
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Input, RichLog, Static, TabbedContent, TabPane

from spytui.rules.events import Report
from spytui.ui import keys
from spytui.ui.base_app import BaseApp
from spytui.ui.base_screen import Dialog
from spytui.ui.drawing.text import joined, wrapped
from spytui.ui.game import story
from spytui.ui.game.controls import Controls
from spytui.ui.game.state import TableState
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.sections import rich_sections, rich_text
from spytui.wording.sections import Line, Span

_MARGIN = 4


class GameLog(RichLog):
    app = getters.app(BaseApp)
    state: var[TableState[Any] | None] = var(None)

    def __init__(self, controls: Controls) -> None:
        super().__init__(min_width=10, wrap=True)
        self._controls = controls
        self._written: tuple[Report, ...] = ()
        self._written_for: object = None
        self._heading = ""
        self._numbered = 0
        self._marked = 0
        """The report that the last turn began with, once asked for."""
        self._marked_row: int | None = None
        """Where that is, if it has been written. A move may have told nothing yet."""

    def watch_state(self) -> None:
        self._catch_up()

    def on_resize(self, event: events.Resize) -> None:
        self.call_later(self._catch_up)

    def _catch_up(self) -> None:
        state, width = self.state, self.scrollable_content_region.width
        if state is None:
            return
        log = state.told_log
        if self._written_for != (state.names, width) or log[: len(self._written)] != self._written:
            self.clear()
            self._written, self._written_for, self._heading = (), None, ""
            self._marked_row, self._numbered = None, 0
        if width <= 0 or (self._written_for and len(log) == len(self._written)):
            return
        self.auto_scroll = not self._written or self.is_vertical_scroll_end
        if not self._written_for:
            for opening in self._controls.preface():
                self._add(opening, "dim")
        headings = state.wording.turns(log)
        for place in range(len(self._written), len(log)):
            if place and place == self._marked:
                self._marked_row = len(self.lines)
                self._add("── Since your last turn ──", "teal strong")
            self._heading = headings.get(place, self._heading)
            if line := story.told(state, log[place], self._heading):
                if self._heading:
                    self._add(f"\n{self._heading}", "amber strong")
                self._heading = ""
                self._add_told(state.view.move_at(place), line)
        self._written, self._written_for = log, (state.names, width)

    def _add_told(self, move: int, line: Line) -> None:
        """A move's first line has its number in the margin."""
        number, self._numbered = move if move != self._numbered else 0, move
        rows = wrapped(line, self.scrollable_content_region.width - _MARGIN)
        for down, row in enumerate(rows):
            label = str(number) if number and not down else ""
            self._add(joined([Span(f"{label:>{_MARGIN - 1}} ", "dim")], row))

    def _add(self, line: Line, tone: str = "") -> None:
        self.write(rich_text(line, self.app.palette, tone), self.scrollable_content_region.width)

    def show_since_last_turn(self) -> None:
        if self.state and self.state.view.since:
            self._marked, self._written_for = self.state.view.since, None
            self._catch_up()
            self.call_after_refresh(self._scroll_to_mark)

    def _scroll_to_mark(self) -> None:
        row = self.max_scroll_y if self._marked_row is None else self._marked_row
        self.scroll_to(y=row, animate=False)


class Notes(Static):
    app = getters.app(BaseApp)
    state: var[TableState[Any] | None] = var(None)

    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._hinted = False

    def watch_state(self) -> None:
        """Working the notes out is put off until they are in sight."""
        state = self.state
        hinted = bool(state and state.prompt and state.caption.advice)
        if state and (self._shown is not state.view or hinted != self._hinted):
            if self.region:
                self._shown, self._hinted = state.view, hinted
                notes = state.wording.notes(state.view, state.names)
                if hinted:
                    notes = [*state.wording.hint_notes(state.view, state.names), *notes]
                self.update(rich_sections(notes, state.side, self.app.palette))
            elif self._shown:
                self._shown = None
                self.update(" ")

    def on_resize(self) -> None:
        self.watch_state()

    def on_show(self) -> None:
        self.watch_state()


class SidePanel(Vertical):
    state: var[TableState[Any] | None] = var(None)

    def __init__(self, controls: Controls, tab: str = "log") -> None:
        super().__init__()
        self.controls, self._first = controls, tab
        self.has_tabs = False
        """They are half of a table's widgets, so they wait until there is room to show them."""

    def compose(self) -> ComposeResult:
        if not self.display:
            return
        yield from (each.data_bind(SidePanel.state) for each in self.controls.above_tabs())
        with TabbedContent(initial=self._first):
            with TabPane("Log", id="log"):
                yield GameLog(self.controls).data_bind(SidePanel.state)
            with TabPane("Notes", id="notes"), VerticalScroll():
                yield Notes().data_bind(SidePanel.state)
            yield from self.controls.more_tabs()

    def on_mount(self) -> None:
        self.watch(self.controls, "state", lambda state: setattr(self, "state", state))
        self._adopt_tabs()

    async def on_show(self) -> None:
        if not self.has_tabs:
            await self.recompose()
            self._adopt_tabs()

    def _adopt_tabs(self) -> None:
        self.has_tabs = bool(self.children)
        # Beside the table only a text field takes the focus, so that the keys go on playing.
        for widget in self.query(Widget):
            if not isinstance(widget, Input) and not isinstance(self.screen, PanelScreen):
                widget.can_focus = False

    @property
    def tab(self) -> str:
        return self.query_one(TabbedContent).active

    def show_tab(self, tab: str) -> None:
        """The focus goes to the tab's text field, or else to what scrolls, if it can."""
        self.query_one(TabbedContent).active = tab
        pane = self.query_one(f"TabPane#{tab}")
        wanted = [*pane.query(Input), *pane.query(Widget)]
        if widget := next((each for each in wanted if each.can_focus), None):
            self.screen.set_focus(widget)


class PanelScreen(Dialog):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("log", "tab('log')"), keys.shared("notes", "tab('notes')")
    )

    def __init__(self, controls: Controls, tab: str) -> None:
        super().__init__()
        self._controls, self._first = controls, tab
        self._panel = SidePanel(controls, tab)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog large"):
            yield self._panel
        yield KeyBar()

    def on_mount(self) -> None:
        self._panel.show_tab(self._first)
        self.call_after_refresh(self.query_one(GameLog).show_since_last_turn)

    def on_unmount(self) -> None:
        # The controls keep every panel that has watched them, until their state changes.
        self._controls.mutate_reactive(Controls.state)

    def action_tab(self, tab: str) -> None:
        if tab == self._panel.tab:
            self.close()
        else:
            self._panel.show_tab(tab)
