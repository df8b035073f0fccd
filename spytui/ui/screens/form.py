"""A screen of rows whose values the arrows change."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, padded, shortened
from spytui.ui.keys import Command, Key
from spytui.ui.screens.page import Page
from spytui.ui.widgets.buttons import list_row

T = TypeVar("T")
_VALUE_WIDTH = 20


class Field(NamedTuple):
    name: str
    value: str
    about: str
    turn: Callable[[int], None] | None = None
    """Change to the next or previous value."""
    edit: Callable[[], Awaitable[None]] | None = None
    edit_verb: str = "edit"
    beside: Line = ""


class _Arrow(NamedTuple):
    field: str
    by: int


def turned(values: Sequence[T], value: T, by: int) -> T:
    return values[(values.index(value) + by) % len(values)]


class Form(Page):
    def fields(self) -> Sequence[Field]:
        raise NotImplementedError

    def paint_fields(self, area: Area) -> int:
        """Returns the row after them."""
        fields = self.fields()
        for y, field in enumerate(fields):
            mark = self.mark(field.name)
            row = list_row(area.part(0, y, height=1), mark)
            row.put(0, 0, field.name, "accent bold" if mark.cursor else "")
            value = padded(shortened(field.value, _VALUE_WIDTH).center(_VALUE_WIDTH), _VALUE_WIDTH)
            row.put(15, 0, value, "accent bold reverse" if mark.cursor else "on-panel")
            if field.turn:
                for x, sign, by in ((12, " ‹ ", -1), (15 + _VALUE_WIDTH, " › ", 1)):
                    row.put(x, 0, sign, "accent")
                    row.part(x, 0, 3).button(_Arrow(field.name, by))
            row.put(19 + _VALUE_WIDTH, 0, field.beside, "dim")
        return len(fields)

    def paint_about(self, area: Area, otherwise: str = "") -> None:
        field = self._field(self.cursor)
        about = [(self.notice, "bad")] if self.notice else field.about if field else otherwise
        area.write(0, [about], "dim")

    def commands(self) -> Sequence[Command]:
        field = self._field(self.cursor)
        commands = [self.choosing(field.edit_verb if field and field.edit else "change")]
        if field and field.turn:
            commands.append(Command(Key("left", "previous"), partial(field.turn, -1)))
            commands.append(Command(Key("right", "next"), partial(field.turn, 1)))
        return [*commands, *super().commands()]

    async def choose(self, target: Hashable) -> None:
        self.cursor = target.field if isinstance(target, _Arrow) else target
        field = self._field(self.cursor)
        if field and field.edit and not isinstance(target, _Arrow):
            await field.edit()
        elif field and field.turn:
            field.turn(target.by if isinstance(target, _Arrow) else 1)

    def _field(self, name: Hashable) -> Field | None:
        return next((field for field in self.fields() if field.name == name), None)
