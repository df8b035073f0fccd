"""A question to confirm, and a line to type."""

from collections.abc import Callable, Hashable, Sequence

from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import wrap
from spytui.ui.keys import Command, Key
from spytui.ui.screens.page import Page, finished
from spytui.ui.widgets.buttons import buttons
from spytui.ui.widgets.text_field import TextField

_WIDTH = 66


def _dialog(area: Area, title: str, text: str, notice: str, rows: int) -> Area:
    """Paint the box with its text and notice. Returns the rows kept between them."""
    above = wrap(text, _WIDTH - 6)[:8]
    below = wrap([(notice, "bad")], _WIDTH - 6)[:5]
    box = area.centred(_WIDTH, len(above) + len(below) + rows + 4)
    inside = box.box("accent", title=[(title, "accent bold")]).inset(2)
    y = inside.write(1, above) + 1
    inside.write(y + rows, below)
    return inside.part(0, y, height=rows)


class Confirm(Page):
    """The cursor starts on the safe answer."""

    arrows = Key("←→", "move")
    no = "Cancel"

    def __init__(self, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
        super().__init__()
        self._title, self._text, self._yes, self._then = title, text, yes, then
        self.cursor = "no"

    def paint(self, area: Area) -> None:
        row = _dialog(area, self._title, self._text, self.notice, 1)
        buttons(row, [(self._yes, self.mark("yes", "y")), (self.no, self.mark("no", "n"))], 3)

    def commands(self) -> Sequence[Command]:
        return [
            self.choosing(),
            Command(Key("y", "yes"), lambda: self.choose("yes")),
            Command(Key("n", "no"), self.close),
            *super().commands(),
        ]

    async def choose(self, target: Hashable) -> None:
        below = self.shell
        if target == "yes":
            below.presses.refuse_repeat()
            below.presses.refuse_typing()
        await self.close()
        if target == "yes":
            await below.page.attempt(self._go_ahead())

    async def _go_ahead(self) -> None:
        await finished(self._then())


class Offer(Confirm):
    """Both answers are safe, so the cursor starts on yes."""

    no = "Skip it"

    def on_mount(self) -> None:
        self.cursor = "yes"


class Ask(Page):
    """`accept` raises `BadInput` to keep the question open."""

    arrows = None
    takes_text = True

    def __init__(
        self,
        title: str,
        text: str,
        field: TextField,
        accept: Callable[[str], object],
        placeholder: str = "",
    ) -> None:
        super().__init__()
        self._title, self._text, self._placeholder = title, text, placeholder
        self._field, self._accept = field, accept

    def paint(self, area: Area) -> None:
        row = _dialog(area, self._title, self._text, self.notice, 1)
        self._field.paint(row, self._placeholder)

    def commands(self) -> Sequence[Command]:
        return [self.choosing("done"), Command(keys.BACK.called("cancel"), self.close)]

    async def press(self, key: str, character: str | None = None) -> None:
        if not self._field.press(key, character):
            await super().press(key, character)

    def paste(self, text: str) -> None:
        self._field.insert(text)

    async def choose(self, target: Hashable) -> None:
        await finished(self._accept(self._field.text.strip()))
        await self.close()
