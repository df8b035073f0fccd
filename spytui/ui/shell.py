"""The frame that screens live in: their stack, their input and their colours."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from rich.color import ColorSystem
from textual import events
from textual.driver import Driver
from textual.screen import Screen

from spytui.match.record import Record
from spytui.rules.seats import Seat
from spytui.spec import Catalog, GameSpec
from spytui.storage.settings import Settings
from spytui.terminal.capabilities import colour_depth, draws_unicode
from spytui.ui.drawing.frames import Frames
from spytui.ui.drawing.palette import Palette
from spytui.ui.input.keyboard import Overflow, RepeatedKey
from spytui.ui.input.presses import Presses
from spytui.ui.screens.dialogs import Offer
from spytui.ui.screens.page import Page
from spytui.ui.textual_private.display import DiscreetApp

if TYPE_CHECKING:
    from spytui.table.thinking import Thinker

_DEPTHS = {
    "truecolor": ColorSystem.TRUECOLOR,
    "256": ColorSystem.EIGHT_BIT,
    "standard": ColorSystem.STANDARD,
}


class Shell(DiscreetApp):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self, catalog: Catalog, settings: Settings, thinker: Thinker | None = None
    ) -> None:
        super().__init__()
        self.catalog, self.settings, self._thinker = catalog, settings, thinker
        self.depth: ColorSystem | None = ColorSystem.TRUECOLOR
        self.can_draw_unicode = True
        self._palettes: dict[tuple[str, str], Palette] = {}
        self.frames = Frames()
        self.presses = Presses()

    def suit_terminal(self, term: str, environment: Mapping[str, str]) -> None:
        """Call before the app runs."""
        self.depth = _DEPTHS.get(colour_depth(term, environment) or "")
        self.can_draw_unicode = draws_unicode(term, environment)

    @property
    def thinker(self) -> Thinker:
        """Made when first needed, unless one was given, since it loads the bots."""
        from spytui.table.thinking import Thinker

        self._thinker = self._thinker or Thinker(self.catalog)
        return self._thinker

    @property
    def in_ascii(self) -> bool:
        drawing = self.settings.drawing
        return drawing == "ascii" or (drawing == "auto" and not self.can_draw_unicode)

    def palette(self, accent: str) -> Palette:
        key = (self.settings.theme, accent)
        if key not in self._palettes:
            self._palettes[key] = Palette(*key, self.depth)
        return self._palettes[key]

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    async def show(self, page: Page) -> None:
        await self.push_screen(page)
        page.redraw()

    async def show_rules(self, game: GameSpec | None = None, topic: str = "") -> None:
        from spytui.ui.screens.rules import RulesPage

        await self.show(RulesPage(game, topic))

    async def show_lesson(self, spec: GameSpec) -> None:
        from spytui.ui.screens.lesson import LessonPage

        await self.show(LessonPage(spec, self.settings.name))

    async def offer_lesson(self, spec: GameSpec) -> None:
        """Over the set-up screen, the first time that a game is opened."""
        text = "Learn it by playing: a guide takes you through a short game, in a few minutes."
        learn = partial(self.show_lesson, spec)
        await self.show(Offer(f"New to {spec.title}?", text, "Guided game", learn))

    async def show_debrief(self, record: Record, seat: Seat) -> None:
        from spytui.ui.screens.debrief import DebriefPage

        await self.show(DebriefPage(record, seat))

    async def play_on(self, record: Record, steps: int, seat: Seat) -> None:
        """Sit down to a new game that begins with so many steps of a finished one."""
        raise NotImplementedError

    async def close(self, page: Page) -> None:
        """Close a page and any above it. Closing the last one leaves the app."""
        stack = self.screen_stack
        if page is stack[0]:
            self.exit()
        elif page in stack:
            with self.batch_update():
                await self.close_above(stack[stack.index(page) - 1])
                await self.pages_closed()
            self.page.redraw()

    async def back_to_the_menu(self) -> None:
        for page in self.screen_stack[1:2]:
            assert isinstance(page, Page)
            await self.close(page)

    async def close_above(self, page: Screen[Any]) -> None:
        while self.screen is not page:
            await self.pop_screen()

    async def pages_closed(self) -> None:
        """Let go of whatever the closed pages held."""

    def _note_press(self, event: events.Event) -> None:
        if self.is_headless:  # its keys come from a program, as fast as it likes
            return
        if isinstance(event, events.MouseDown):
            self.presses.note_click()
        # A connection posts its own Ctrl+L, which may fall between two repeats.
        elif isinstance(event, events.Key) and not event.is_forwarded and event.key != "ctrl+l":
            held = isinstance(event, RepeatedKey)
            self.presses.note_key(event.key, event.character, event.time, held)

    async def on_event(self, event: events.Event) -> None:
        self._note_press(event)
        if isinstance(event, events.Resize | Driver.SignalResume) and self.screen_stack:
            await super().on_event(event)
            self.page.repaint()
        elif not isinstance(event, events.Key | events.Paste) or not self.screen_stack:
            await super().on_event(event)
        elif isinstance(event, Overflow):
            self.page.notice = event.text
            self.page.redraw()
        elif isinstance(event, events.Paste):
            self.page.paste(event.text)
            self.page.redraw()
        elif event.key in ("ctrl+c", "ctrl+q"):
            self.exit()
        elif event.key == "ctrl+z":
            self.action_suspend_process()
        elif event.key == "ctrl+l":
            self.page.repaint()
        else:
            await self.page.handle_input(event)
