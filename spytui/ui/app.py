"""The app: the screens, joined to a host, which is this machine or a server.

The menu needs few of the screens, so whatever lies behind it is imported late.
"""

from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, ClassVar

from textual import events
from textual.screen import Screen

from spytui.host.climb import Climb
from spytui.host.contract import Host, OpenTable, indexed_games
from spytui.match.record import Record
from spytui.rules.seats import Seat
from spytui.spec import GameSpec
from spytui.storage.saves import BrokenSave
from spytui.storage.settings import problems_notice
from spytui.table import daily
from spytui.table.puzzle_book import Assigned
from spytui.table.setup import Setup
from spytui.ui.base_app import BaseApp
from spytui.ui.drawing import emblems
from spytui.ui.screens.menu import MenuScreen, Place

_OFFER = "Learn it by playing: a guide takes you through a short game, in a few minutes."


class SpytuiApp(BaseApp):
    # Textual does not load a default screen's own stylesheet.
    CSS_PATH: ClassVar = [*BaseApp.CSS_PATH, Path(__file__).parent / "screens" / "menu.tcss"]
    TITLE = "spytui"

    def __init__(self, host: Host) -> None:
        super().__init__(host.settings)
        self.host = host
        self.wants_line_mode = False
        """Once the app has ended, line mode is to go on at the host's table."""
        self._last_click: tuple[events.MouseDown, Screen[Any]] | None = None
        self._ignoring_click = False

    # The menu

    @cached_property
    def menu(self) -> MenuScreen:
        return MenuScreen(self.host, self.places, self.set_up, self.resume)

    def get_default_screen(self) -> MenuScreen:
        return self.menu

    def places(self) -> Sequence[Place]:
        """The menu's rows under the games."""
        today = daily.game_of(self.host.catalog, daily.today())
        assignment = f"Today it is {today.title}, with the same deal for everyone."
        record = "Your wins, your rating on the ladder of six opponents, and your tells."
        puzzles = "Find the best move: today's puzzle, each game's, and your own blunders."
        settings = "The theme, pace, motion and drawing."
        return [
            Place("d", "Daily", assignment, self.show_daily, today),
            Place("p", "Puzzles", puzzles, self.show_puzzles, emblems.LENS),
            Place("v", "Service record", record, self.show_service_record, emblems.MEDAL),
            Place("r", "Rules", "Read or search the rulebooks.", self.show_rules, emblems.BOOK),
            Place("o", "Settings", settings, self.show_settings, emblems.SLIDERS),
        ]

    def tell_of_settings_problems(self) -> None:
        if not (notice := problems_notice(self.host.settings_problems)):
            return
        if self.screen is self.menu:
            self.menu.notice = notice
        else:
            self.notify(notice, severity="warning", timeout=10)

    async def return_to_menu(self) -> None:
        await self.host.leave()
        self.menu.record_is_stale = True
        with self.batch_update():
            await self._close_screens()
            self.menu.look_again(from_the_top=True)

    async def switch_to_line_mode(self) -> None:
        self.wants_line_mode = True
        self.exit()

    # Getting to a table

    async def set_up(self, spec: GameSpec) -> None:
        """With the offer of a guided game, the first time that a game is opened."""
        from spytui.ui.screens.dialogs import Offer

        with self.batch_update():
            await self.show_setup(self.host.last_setup(spec))
            if self.host.first_visit(spec) and not self._has_played(spec):
                learn = partial(self.show_lesson, spec)
                await self.push_screen(Offer(f"New to {spec.title}?", _OFFER, "Guided game", learn))

    def _has_played(self, spec: GameSpec) -> bool:
        """As one may have from the command line, the ladder or the daily, with no set-up."""
        return any(each.game == spec.id for each in indexed_games(self.host))

    async def show_setup(
        self, setup: Setup, start: Callable[[Setup], Awaitable[None]] | None = None
    ) -> None:
        from spytui.ui.screens.setup import SetupScreen

        await self.push_screen(
            SetupScreen(setup, start or self.start, partial(self.show_lesson, setup.spec))
        )

    async def start(self, setup: Setup) -> None:
        await self.show_table(self.host.start(setup))

    async def resume(self, key: str) -> None:
        await self.show_table(self.host.resume(key))

    async def play_on(self, record: Record, steps: int, seat: Seat) -> None:
        await self.show_table(self.host.play_on(record, steps, seat))

    async def face(self, record: Record, level: str) -> None:
        await self._face(self.host.catalog.by_id(record.game), level, record)

    async def _face(self, spec: GameSpec, level: str, like: Record | None = None) -> None:
        setup = self.host.new_setup(spec)
        setup.face(level, like)
        await self.start(setup)

    def climb(self) -> Climb:
        from spytui.host.progress import climb_after

        return climb_after(self.host, self.host.table) if self.host.table else Climb()

    async def show_table(self, opening: Awaitable[OpenTable]) -> None:
        """In place of every screen but the menu."""
        try:
            table = await opening
        except BrokenSave as broken:
            await self.offer_salvage(broken.path, str(broken))
        else:
            await self.show_open_table(table)

    async def show_open_table(self, table: OpenTable) -> None:
        with self.batch_update():
            await self._close_screens()
            await self.push_screen(self.table_screen(table))

    def table_screen(self, table: OpenTable) -> Screen[Any]:
        from spytui.ui.game.shared_keyboard import controls_for

        rematch = self.opener(table.rematch)
        return table.spec.screen()(
            controls_for(table.spec, table.handles, self.host.thinker, rematch)
        )

    def opener(
        self, open_table: Callable[[], Awaitable[OpenTable]]
    ) -> Callable[[], Awaitable[None]]:
        return lambda: self.show_table(open_table())

    async def offer_salvage(self, path: Path, problem: str) -> None:
        from spytui.ui.screens.dialogs import Confirm

        salvage = self.opener(partial(self.host.salvage, str(path)))
        text = f"Go on from the last good step, in a copy? The file stays as it is. {problem}."
        await self.push_screen(Confirm("This save is damaged", text, "Go on in a copy", salvage))

    async def _close_screens(self) -> None:
        while len(self.screen_stack) > 1:
            await self.pop_screen()

    # The other screens

    async def show_lesson(self, spec: GameSpec) -> None:
        from spytui.ui.game.lesson import LessonControls

        controls = LessonControls(spec, self.settings.name)
        await self.push_screen(spec.screen()(controls))

    async def show_replay(
        self, record: Record, seat: Seat | None = None, later: Sequence[Record] = ()
    ) -> None:
        from spytui.ui.game.replay import ReplayControls

        async def next_file() -> None:
            with self.batch_update():
                await self.pop_screen()
                await self.show_replay(later[0], seat, later[1:])

        spec = self.host.catalog.by_id(record.game)
        following = next_file if later else None
        controls = ReplayControls(spec, record, self.host.thinker, seat, next_file=following)
        await self.push_screen(spec.screen()(controls))

    async def show_debrief(self, record: Record, seat: Seat) -> None:
        from spytui.ui.screens.debrief import DebriefScreen

        await self.push_screen(DebriefScreen(self.host, record, seat))

    async def show_puzzles(self) -> None:
        from spytui.ui.screens.puzzles import PuzzlesScreen

        await self.push_screen(PuzzlesScreen(self.host, daily.today(), self.solve))

    async def solve(self, course: Sequence[Assigned]) -> None:
        from spytui.table.puzzle_table import PuzzleTable
        from spytui.ui.game.puzzle import PuzzleControls

        async def following() -> None:
            with self.batch_update():
                await self.pop_screen()
                await self.solve(course[1:])

        host = self.host
        table = PuzzleTable(course[0], self.settings.name, host.puzzles, host.thinker)
        controls = PuzzleControls(table, following if course[1:] else None)
        await self.push_screen(table.puzzle.spec.screen()(controls))

    async def show_rules(
        self, game: str | None = None, topic: str = "", edition: int | None = None
    ) -> None:
        from spytui.ui.screens.rules import RulesScreen

        catalog = self.host.catalog
        spec = catalog.by_id(game) if game else None
        await self.push_screen(RulesScreen(catalog, spec, topic, edition))

    async def show_daily(self) -> None:
        from spytui.ui.screens.daily import DailyScreen

        day = daily.today()
        play = self.opener(partial(self.host.play_daily, day))
        await self.push_screen(DailyScreen(self.host, day, play, self.show_lesson, self.solve))

    async def show_service_record(self, name: str = "") -> None:
        """`name` is whose record it is, where people may share the keyboard."""
        from spytui.ui.screens.service import ServiceScreen

        await self.push_screen(ServiceScreen(self.host, self._face, name))

    async def show_settings(self) -> None:
        from spytui.ui.screens.settings import SettingsScreen

        await self.push_screen(SettingsScreen(self.host))

    # The mouse

    async def on_event(self, event: events.Event) -> None:
        """The second half of a double click is dropped if the first has changed the screen."""
        clicking = isinstance(event, events.MouseDown | events.MouseUp) and not event.is_forwarded
        # A headless app's clicks come from a program, as fast as it likes.
        if clicking and isinstance(event, events.MouseDown) and not self.is_headless:
            last, screen = self._last_click or (event, self.screen)
            self._ignoring_click = (
                screen is not self.screen
                and event.offset == last.offset
                and event.time - last.time <= self.CLICK_CHAIN_TIME_THRESHOLD
            )
            self._last_click = event, self.screen
        if not (clicking and self._ignoring_click):
            await super().on_event(event)
