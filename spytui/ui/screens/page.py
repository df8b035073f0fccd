"""What every screen is: a canvas, a cursor that arrows and the mouse move, and some keys."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Hashable, Sequence
from functools import partial
from inspect import isawaitable
from typing import TYPE_CHECKING, cast

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.strip import Strip

from spytui.rules.errors import BadInput
from spytui.rules.text import as_sentence
from spytui.ui import keys
from spytui.ui.drawing import navigation
from spytui.ui.drawing.ascii import redraw_in_ascii
from spytui.ui.drawing.canvas import Area, Canvas
from spytui.ui.drawing.text import Line
from spytui.ui.keys import Command, Key, Keymap
from spytui.ui.textual_private.display import BareScreen
from spytui.ui.widgets.bars import key_bar
from spytui.ui.widgets.marks import Mark

if TYPE_CHECKING:
    from spytui.ui.shell import Shell

SMALLEST = (80, 24)
_LARGEST = (400, 150)
_EDITING = ("backspace", "delete")


async def finished(result: object) -> None:
    """Wait for what a callback returned, if it is something to wait for."""
    if isawaitable(result):
        await result


class Page(BareScreen):
    AUTO_FOCUS = ""
    accent = "amber"
    hover_moves_cursor = True
    takes_text = False
    arrows: Key | None = Key("↑↓", "move")

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self.cursor: Hashable = None
        self.notice = ""
        """Why the last key did nothing. The next key clears it."""
        self._saw_the_last_click = False

    @property
    def shell(self) -> Shell:
        return cast("Shell", self.app)

    # For each screen to fill in

    def paint(self, area: Area) -> None:
        """Paint everything but the key bar."""
        raise NotImplementedError

    def commands(self) -> Sequence[Command]:
        return [Command(keys.BACK, self.close), Command(keys.MENU, self.close, in_bar=False)]

    async def choose(self, target: Hashable) -> None:
        """Enter or a click, on a spot."""

    def look_again(self) -> None:
        """What the screen shows may have changed while it was covered, or at another's hand."""

    def paste(self, text: str) -> None:
        """Pasted text is never taken for keys."""

    # The same everywhere

    async def close(self) -> None:
        await self.shell.close(self)

    def mark(self, target: Hashable, key: str = "") -> Mark:
        return Mark(target, key, legal=True, cursor=target == self.cursor)

    def choosing(self, verb: str = "choose") -> Command:
        return Command(keys.CHOOSE.called(verb), lambda: self.choose(self.cursor))

    @property
    def too_small(self) -> bool:
        return self.app.size.width < SMALLEST[0] or self.app.size.height < SMALLEST[1]

    async def press(self, key: str, character: str | None = None) -> None:
        name = keys.name_of(key, character)
        for command in self.commands():
            if command.key.name == name:
                await finished(command.run())
                return
        if name == keys.HELP.name:
            await self._show_keys()
        elif name in navigation.DIRECTIONS:
            self.cursor = navigation.step(self.canvas.spots, self.cursor, name)
        elif name in ("tab", "shift+tab"):
            by = 1 if name == "tab" else -1
            self.cursor = navigation.following(self.canvas.spots, self.cursor, by)

    async def _show_keys(self) -> None:
        """For a screen with no help of its own."""
        from spytui.ui.screens.help import Help

        others = (c.key for c in reversed(self.commands()) if c.key.name != keys.CHOOSE.name)
        named = {key.label: key for key in others}
        listed = [
            key._replace(help=as_sentence(label)[:-1]) for label, key in named.items() if label
        ]
        await self.shell.show(Help(self, "Help", (), listed[::-1]))

    async def click(self, x: int, y: int) -> None:
        for rect, target in self.canvas.buttons:
            if rect.contains(x, y):
                await (self.press(target.name) if isinstance(target, Key) else self.choose(target))
                return
        if (target := self._spot_at(x, y)) is not None:
            self.cursor = target
            await self.choose(target)

    async def handle_input(self, event: events.Key | events.Click) -> None:
        """The shell calls this for one input at a time, so that typing ahead keeps its order."""
        if self.too_small:
            return
        if isinstance(event, events.Click) and event.chain > 1 and not self._saw_the_last_click:
            return  # the second half of a double click was aimed at another screen
        self.notice = ""
        if isinstance(event, events.Key):
            usual = self._keymap().usual_name(keys.name_of(event.key, event.character))
            await self.attempt(self.press(usual or event.key, None if usual else event.character))
        else:
            await self.attempt(self.click(int(event.screen_x), int(event.screen_y)))
        self._saw_the_last_click = isinstance(event, events.Click) and self.is_active

    def _keymap(self) -> Keymap:
        wanted = self.shell.settings.keys
        if self.takes_text:
            wanted = {
                act: key for act, key in wanted.items() if len(key) > 1 and key not in _EDITING
            }
        on_screen = [command.key for command in self.commands()] if wanted else ()
        return Keymap(wanted, on_screen, self.shell.in_ascii)

    async def attempt(self, action: Awaitable[object]) -> None:
        """Do something, and if it is refused say why."""
        try:
            await action
        except BadInput as refusal:
            self.notice = as_sentence(str(refusal))
        self.redraw()

    def attempt_in_the_background(self, action: Callable[[], Awaitable[object]]) -> None:
        """It stops any earlier one. A function is taken, as it may be stopped before it begins."""

        async def work() -> None:
            await self.attempt(action())

        self.run_worker(work, exclusive=True)  # type: ignore[arg-type]  # mypy infers no result

    def on_click(self, event: events.Click) -> None:
        if event.button != 3:
            self.shell.call_later(self._clicked, event)

    async def _clicked(self, event: events.Click) -> None:
        if self.is_active:  # a click that was queued behind one that left this screen is dropped
            await self.handle_input(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        target = self._spot_at(int(event.screen_x), int(event.screen_y))
        if self.hover_moves_cursor and target not in (None, self.cursor):
            self.cursor = target
            self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.shell.post_message(events.Key("down", None))

    def on_mouse_scroll_up(self) -> None:
        self.shell.post_message(events.Key("up", None))

    def _spot_at(self, x: int, y: int) -> Hashable:
        return next((t for t, rect in self.canvas.spots.items() if rect.contains(x, y)), None)

    # Drawing

    def on_resize(self) -> None:
        if self.canvas.size != self.app.size:
            self.redraw()

    def repaint(self) -> None:
        """Paint afresh, and send the whole screen."""
        self.shell.frames.forget()
        self.redraw()

    def redraw(self) -> None:
        """Paint afresh, and send only the cells that changed."""
        if self.is_attached and self.is_active:
            self.canvas = self._painted()
            self.draw()

    def draw(self) -> None:
        shell = self.shell
        if self.is_active and self.canvas.width:
            frame = partial(shell.frames.next, self.canvas, shell.palette(self.accent), shell.size)
            if not shell.send_frame(frame):
                self.refresh()

    def _painted(self) -> Canvas:
        width, height = map(min, self.app.size, _LARGEST)
        canvas = Canvas(width, height)
        canvas.keymap = self._keymap()
        if self.too_small:
            needed = "{}x{}".format(*SMALLEST)
            lines: list[Line] = [
                [(f"Needs {needed}", "accent bold")],
                f"Now {width}x{height}",
                "Please enlarge.",
            ]
            canvas.area.centred(16, 3).write(0, lines)
        else:
            self.paint(canvas.area.part(0, 0, height=height - 1))
            key_bar(canvas.area, [c.key for c in self.commands() if c.in_bar], self.arrows)
        if self.shell.in_ascii:
            redraw_in_ascii(canvas)
        return canvas

    def render_lines(self, crop: Region) -> list[Strip]:
        blank = self.shell.palette(self.accent).style("")
        return [
            self._strip(y, 0, None).crop_extend(crop.x, crop.right, blank)
            if y < self.canvas.height
            else Strip.blank(crop.width, blank)
            for y in crop.line_range
        ]

    def _strip(self, y: int, start: int, end: int | None) -> Strip:
        style = self.shell.palette(self.accent).style
        return Strip([Segment(text, style(ink)) for text, ink in self.canvas.row(y, start, end)])
