"""A screen of labelled rows, each with a value to choose, a text to type, or both."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Select

from spytui.ui import keys
from spytui.ui.drawing.text import content
from spytui.ui.screens.help import ScreenWithHelp
from spytui.ui.widgets.text_field import TextField
from spytui.wording.sections import Line, Span

STYLESHEET = Path(__file__).with_suffix(".tcss")


class Row(NamedTuple):
    label: str
    about: str
    choices: Sequence[str] = ()
    chosen: str = ""
    text: str | None = None
    placeholder: str = ""
    beside: Line = ""
    """Shown where there is no text to type."""


class FormRow(HorizontalGroup):
    def __init__(self, row: Row) -> None:
        super().__init__()
        self.row = row
        self.select = None
        if row.choices:
            self.select = Select(
                _options(row),
                value=row.chosen,
                allow_blank=False,
                type_to_search=False,
                compact=True,
            )
        self.field = TextField(row.text or "", row.placeholder)
        self._beside = Label(classes="beside")
        self.show(row)

    def compose(self) -> ComposeResult:
        yield Label(self.row.label, classes="name", markup=False)
        if self.select:
            yield self.select
        yield self.field
        yield self._beside

    def show(self, row: Row) -> None:
        """What has been typed but not yet accepted stays."""
        old, self.row = self.row, row
        if self.select and row.choices != old.choices:
            self.select.set_options(_options(row))
        if self.select and (row.choices, row.chosen) != (old.choices, old.chosen):
            self.select.value = row.chosen
        if row.text != old.text:
            self.field.value = row.text or ""
        self.field.display, self._beside.display = row.text is not None, row.text is None
        self._beside.update(content(row.beside))

    @property
    def is_edited(self) -> bool:
        return self.row.text not in (None, self.field.value)


def _options(row: Row) -> list[tuple[Content, str]]:
    return [(Content(choice), choice) for choice in row.choices]


class FormScreen(ScreenWithHelp):
    """A subclass composes `form` and `explanation`, and gives `rows`, `choose` and `enter`."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar = keys.in_order(
        keys.shared("up", "move(-1)", show=False),
        keys.shared("down", "move(1)", show=False),
        keys.shared("left", "turn(-1)", "Previous", tooltip="The previous value"),
        keys.shared("right", "turn(1)", "Next", tooltip="The next value"),
        Binding("tab", "cycle(1)", show=False, tooltip="The next field, such as a seat's name"),
        Binding("shift+tab", "cycle(-1)", show=False),
        keys.shared("choose", "accept", "Keep", tooltip="Keep what you have typed"),
        keys.shared("back", "back", tooltip="Undo your typing, or leave this screen"),
        keys.shared("menu", "close", show=False, tooltip="Leave this screen"),
    )
    introduction = ""
    """Shown while the focus is in no row."""

    def __init__(self) -> None:
        super().__init__()
        self.form = VerticalGroup(id="form")
        self.explanation = Label(id="explanation")
        self.form_rows: dict[str, FormRow] = {}
        self._problem = ""

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def choose(self, label: str, choice: str) -> None:
        raise NotImplementedError

    def enter(self, label: str, text: str) -> None:
        """Raises `BadInput` to refuse the text."""
        raise NotImplementedError

    def turn(self, row: Row, by: int) -> None:
        place = row.choices.index(row.chosen)
        self.choose(row.label, row.choices[(place + by) % len(row.choices)])

    async def show_rows(self) -> None:
        """A change may add, remove or alter any row."""
        rows = {row.label: row for row in self.rows()}
        for label in self.form_rows.keys() - rows.keys():
            await self.form_rows.pop(label).remove()
        for place, (label, row) in enumerate(rows.items()):
            if label in self.form_rows:
                self.form_rows[label].show(row)
            else:
                self.form_rows[label] = FormRow(row)
                await self.form.mount(self.form_rows[label], after=place - 1 if place else None)
        self._explain()

    # The row with the focus

    @property
    def current(self) -> FormRow | None:
        around = self.focused.ancestors if self.focused else ()
        return next((each for each in around if isinstance(each, FormRow)), None)

    def go_to(self, widget: Widget) -> None:
        control = (widget.select or widget.field) if isinstance(widget, FormRow) else widget
        if isinstance(control, TextField):
            control.enter()
        else:
            self.set_focus(control)

    def on_descendant_focus(self) -> None:
        # A list of values takes the focus late, so after a double click it is already shut.
        owner = self.focused.parent if self.focused else None
        if isinstance(owner, Select) and not owner.expanded:
            self.set_focus(owner)
        self._explain()

    def refuse(self, reason: str) -> None:
        self._problem = reason
        self._explain()

    def _explain(self) -> None:
        about = self.current.row.about if self.current else self.introduction
        words = Span(self._problem, "bad") if self._problem else Span(about, "dim")
        self.explanation.update(content([words]), layout=False)

    # Input

    async def intercept_key(self, event: events.Key) -> bool:
        if self._problem:
            self.refuse("")
        return False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "turn":
                return isinstance(self.focused, Select)
            case "accept":
                return isinstance(self.focused, TextField)
            case "move" | "cycle" | "back":
                return not (self.current and self.current.select and self.current.select.expanded)
        return True

    async def accept_typing(self) -> None:
        """Raises `BadInput`, with the focus on the text that is refused."""
        for each in self.query(FormRow):
            if each.is_edited:
                was = self.focused
                self.set_focus(each.field)
                self.enter(each.row.label, each.field.value)
                each.field.value = each.row.text or ""
                self.set_focus(was)
                await self.show_rows()

    async def action_accept(self) -> None:
        await self.accept_typing()

    async def action_move(self, by: int) -> None:
        await self.accept_typing()
        stops = [*self.query(FormRow), *self.query(Button).nodes[:1]]
        here = stops.index(self.current) if self.current else len(stops) - 1
        self.go_to(stops[(here + by) % len(stops)])

    async def action_cycle(self, by: int) -> None:
        await self.accept_typing()
        if widget := self.focus_next() if by > 0 else self.focus_previous():
            self.go_to(widget)

    async def action_turn(self, by: int) -> None:
        assert self.current
        self.turn(self.current.row, by)
        await self.show_rows()

    def action_back(self) -> None:
        if (current := self.current) and current.is_edited:
            current.field.value = current.row.text or ""
        else:
            self.close()

    def on_select_changed(self, event: Select.Changed) -> None:
        form_row, select = event.select.parent, event.select
        if not isinstance(form_row, FormRow):  # a later key has already removed the row
            return

        async def change() -> None:
            if select.value != form_row.row.chosen and form_row.is_attached:
                self.choose(form_row.row.label, str(select.value))
                await self.show_rows()

        self.go_on_with(change)

    def on_input_blurred(self, event: Input.Blurred) -> None:
        self.go_on_with(self._accept_if_left)

    async def _accept_if_left(self) -> None:
        if any(each.is_edited and not each.field.has_the_keys for each in self.query(FormRow)):
            await self.accept_typing()
