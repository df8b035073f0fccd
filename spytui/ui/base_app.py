"""What every screen may count on: the settings, the terminal's abilities, and the ways onward."""

from abc import abstractmethod
from asyncio import get_running_loop
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

from rich.color import ColorSystem
from rich.console import Console
from textual import events, on
from textual.actions import ActionParseResult
from textual.binding import Binding
from textual.dom import DOMNode
from textual.filter import LineFilter
from textual.notifications import SeverityLevel
from textual.screen import Screen
from textual.widgets import Input, OptionList

from spytui.host.climb import Climb
from spytui.match.record import Record
from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat
from spytui.rules.text import as_sentence
from spytui.storage.keymap import USUAL_KEYS
from spytui.storage.settings import Settings
from spytui.table.load import Load
from spytui.terminal.capabilities import colour_depth, draws_unicode
from spytui.ui import keys
from spytui.ui.drawing.colours import Palette
from spytui.ui.filters import AsciiFilter, DepthFilter
from spytui.ui.input.keyboard import Overflow, RepeatedKey
from spytui.ui.input.presses import Presses
from spytui.ui.textual_private.crashes import DiscreetApp
from spytui.ui.themes import COLOURS, THEMES
from spytui.ui.widgets.text_field import TextField
from spytui.ui.widgets.too_small import TooSmall, is_large_enough

_MOVING = ("up", "down", "left", "right", "choose")

_WIDTHS = [(0, "-narrow"), (120, "-wide"), (160, "-vast")]
_HEIGHTS = [(0, "-short"), (34, "-tall"), (46, "-towering")]


def _reached(breakpoints: list[tuple[int, str]], cells: int) -> str:
    return next(name for least, name in reversed(breakpoints) if cells >= least)


def _is_a_list_without_rows(node: DOMNode | None) -> bool:
    """As each is until its first frame. Textual's paging would crash on it."""
    return isinstance(node, OptionList) and not node.scrollable_content_region


class Page(Screen[Any]):
    """A screen that the app can ask about a key before its bindings do, or tell of a refusal."""

    # Stock widgets' bindings have no ids, so a player's own key is passed on as the usual one.
    BINDINGS: ClassVar = [
        Binding(USUAL_KEYS[name], f"app.pass_on('{name}')", show=False, id=name) for name in _MOVING
    ]

    @on(events.Compose)
    def _take_size_classes(self) -> None:
        """Textual gives the size's classes after the first layout, and then does it all again."""
        width, height = self.app.size
        self.add_class(_reached(_WIDTHS, width), _reached(_HEIGHTS, height))

    @on(events.ScreenResume)
    def _style_once(self, event: events.ScreenResume) -> None:
        """A new screen has just been styled, unless eager tasks ran ahead of its stylesheet."""
        if not (self.stack_updates or get_running_loop().get_task_factory()):
            event.refresh_styles = False

    async def intercept_key(self, event: events.Key) -> bool:
        """Return true to use the key up."""
        return False

    def refuse(self, reason: str) -> None:
        """Say why the last key did nothing."""
        self.app.clear_notifications()
        self.notify(reason, severity="warning", markup=False)


class BaseApp(DiscreetApp):
    CSS_PATH: ClassVar = [Path(__file__).with_name("app.tcss")]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = _WIDTHS
    VERTICAL_BREAKPOINTS = _HEIGHTS
    BINDINGS: ClassVar = keys.in_order(
        Binding("ctrl+c,ctrl+q", "quit", show=False),
        Binding("ctrl+z", "suspend_process", show=False),
        Binding("ctrl+l", "repaint", show=False),
    )

    def __init__(self, settings: Settings) -> None:
        self.own_filters: list[LineFilter] = []
        super().__init__()
        self.console = Console(
            color_system="truecolor",
            file=self.console.file,
            markup=False,
            highlight=False,
            emoji=False,
            legacy_windows=False,
            force_terminal=True,
            safe_box=False,
            no_color=False,
        )
        self.presses = Presses()
        self.settings = settings
        self._depth: str | None = "truecolor"
        self._draws_unicode = True
        self._last_key = ""
        self._pending: deque[Callable[[], Awaitable[None]]] = deque()
        for theme in THEMES:
            self.register_theme(theme)
        self.apply_settings(settings)

    # The ways onward, which the app that joins the screens together provides

    @abstractmethod
    async def show_rules(
        self, game: str | None = None, topic: str = "", edition: int | None = None
    ) -> None: ...

    @abstractmethod
    async def show_replay(self, record: Record) -> None: ...

    @abstractmethod
    async def show_debrief(self, record: Record, seat: Seat) -> None: ...

    @abstractmethod
    async def play_on(self, record: Record, steps: int, seat: Seat) -> None:
        """Start a new game that begins with so many steps of a finished one."""

    @abstractmethod
    async def face(self, record: Record, level: str) -> None:
        """Start a game like this one, against bots of this level."""

    @abstractmethod
    def climb(self) -> Climb:
        """What the game that has just ended did for the player."""

    @abstractmethod
    async def return_to_menu(self) -> None: ...

    @abstractmethod
    async def switch_to_line_mode(self) -> None:
        """Leave the screens, and go on in line mode from where the player is."""

    # The terminal and the settings

    @property
    def load(self) -> Load:
        """Of the process, where it serves many."""
        return Load.LIGHT

    @property
    def shows_motion(self) -> bool:
        """If not, whatever would slide or turn over jumps to its end."""
        return self.settings.motion == "full" and self.settings.pace != "instant" and not self.load

    def suit_terminal(self, term: str, environment: Mapping[str, str], utf_8: bool = True) -> None:
        self._depth = colour_depth(term, environment)
        self._draws_unicode = utf_8 and draws_unicode(term, environment)
        self.apply_settings(self.settings)

    def apply_settings(self, settings: Settings) -> None:
        self.settings = settings
        drawing, depth = settings.drawing, self._depth
        self.in_ascii = drawing == "ascii" or (drawing == "auto" and not self._draws_unicode)
        theme = settings.theme
        if few_colours := depth in (None, "standard"):
            theme = "light-16" if depth and theme == "light" else "dark-16"
        self.palette = Palette(COLOURS[theme], flat=few_colours or self.in_ascii)
        self.own_filters = [AsciiFilter()] if self.in_ascii else []
        if depth != "truecolor":
            systems = {"256": ColorSystem.EIGHT_BIT, "standard": ColorSystem.STANDARD}
            self.own_filters.append(DepthFilter(systems[depth] if depth else None))
        self.animation_level = "full" if settings.motion == "full" else "none"
        self.theme = theme
        if self.is_running:
            self.refresh_css(animate=False)
            self._suit_screen(self.screen)

    def refresh_css(self, animate: bool = True) -> None:
        """Before the first screen nothing is styled, yet Textual would parse everything twice."""
        if self.screen_stack:
            super().refresh_css(animate)
        else:
            self.stylesheet.set_variables(self.get_css_variables())

    def get_line_filters(self) -> Sequence[LineFilter]:
        """None of Textual's: each keeps a copy of every line, and the themes need none.

        Its one for `NO_COLOR` would also read the server's environment, not the client's.
        """
        return self.own_filters

    def get_key_display(self, binding: Binding) -> str:
        sign = super().get_key_display(binding)
        return keys.in_ascii(sign) if self.in_ascii else sign

    def key_for(self, name: str) -> str:
        """What to call a shared key in a sentence."""
        key = self.settings.keys.get(name, USUAL_KEYS[name])
        return {"enter": "Enter", "escape": "Esc"}.get(key, key)

    # Users' text stays text

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """Never as markup, whatever is asked, since a widget's `notify` asks for it by default."""
        super().notify(message, title=title, severity=severity, timeout=timeout, markup=False)

    def open_url(self, url: str, *, new_tab: bool = True) -> None:
        """No link opens anything: over SSH it would be the server's browser."""

    # Input

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """Tell the player why, if what is done inside is refused. Every action is inside one."""
        try:
            yield
        except BadInput as refusal:
            assert isinstance(self.screen, Page)
            self.screen.refuse(as_sentence(str(refusal)))

    def go_on_with(self, work: Callable[[], Awaitable[None]]) -> None:
        """In the app's own task and before the next key, as a screen cannot await its own end."""
        self._pending.append(work)
        self.call_next(self._do_pending)

    async def _do_pending(self) -> None:
        """With whatever that work adds, which Textual would put off until after the next key."""
        while self._pending:
            with self.refusals():
                await self._pending.popleft()()

    def simulate_key(self, key: str) -> None:
        """As the footer does when clicked. It counts only on the screen that it was aimed at."""
        screen = self.screen

        async def press() -> None:
            if screen.is_active:
                await self.on_event(events.Key(key, None))

        self.go_on_with(press)

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        if action in ("page_up", "page_down") and _is_a_list_without_rows(default_namespace):
            return True
        with self.refusals():
            return await super().run_action(action, default_namespace, namespaces)
        return True

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, Overflow):
            self.notify(event.text, severity="warning")
        elif (
            not isinstance(event, events.InputEvent | events.Paste)
            or event.is_forwarded
            or not (await self._intercept(event) or self._type(event))
        ):
            await super().on_event(event)

    async def _intercept(self, event: events.Event) -> bool:
        if isinstance(event, events.MouseDown):
            self.presses.note_click()
        if not isinstance(event, events.Key):
            return self.is_too_small and isinstance(event, events.Paste)
        if event.key in ("ctrl+c", "ctrl+q", "ctrl+z", "ctrl+l"):
            return False
        # A headless app has no keyboard: its keys come from a program, as fast as it likes.
        if not self.is_headless:
            held = isinstance(event, RepeatedKey)
            self.presses.note_key(event.key, event.character, event.time, held)
        if self.is_too_small or not isinstance(self.focused, Input):
            keys.without_caps_lock(event)
        self._last_key = event.key
        if self.is_too_small:
            if event.key == TooSmall.KEY:
                await self.switch_to_line_mode()
            return True
        with self.refusals():
            return isinstance(self.screen, Page) and await self.screen.intercept_key(event)
        return True

    def _type(self, event: events.Event) -> bool:
        if isinstance(event, events.Key | events.Paste) and isinstance(self.focused, TextField):
            return self.focused.take(event)
        return False

    def action_pass_on(self, name: str) -> None:
        if name in self.settings.keys and self._last_key != USUAL_KEYS[name]:
            self.simulate_key(USUAL_KEYS[name])

    def action_repaint(self) -> None:
        self.screen.refresh()

    # Whichever screen is on top

    @property
    def is_too_small(self) -> bool:
        return not is_large_enough(self.size)

    def on_load(self) -> None:
        self.screen_change_signal.subscribe(self, self._suit_screen)

    def on_resize(self) -> None:
        self.call_later(lambda: self._suit_screen(self.screen))

    def _suit_screen(self, screen: Screen[Any]) -> None:
        if not screen.is_active:
            return
        if self.settings.keys:
            self.set_keymap({})
            bindings = (active.binding for active in screen.active_bindings.values())
            self.set_keymap(keys.keymap(self.settings.keys, bindings))
        notice = screen.query_children(TooSmall)
        if self.is_too_small and not notice:
            screen.mount(TooSmall())
        elif not self.is_too_small:
            notice.remove()

    async def on_too_small_accepted(self) -> None:
        await self.switch_to_line_mode()
