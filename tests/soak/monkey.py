"""A seeded monkey at one app, which looks for crashes, cut-off text and dead ends."""

from collections import deque

from textual import events

from spytui.ui.screens.dialogs import Ask
from spytui.ui.screens.game import GamePage
from spytui.ui.screens.lesson import LessonPage
from spytui.ui.screens.menu import MenuPage
from spytui.ui.screens.reader import Reader
from tests.soak.gestures import next_gesture
from tests.ui.driving import Driver

_MOST_KEYS_HOME = 4
"""For each page that is open."""


class Monkey(Driver):
    def __init__(self, app, spec, rng, searches, tally):
        super().__init__(app)
        self._spec, self._rng, self._searches, self._tally = spec, rng, searches, tally
        self._trail = deque(maxlen=12)
        self._in_play = set()
        app.exit = lambda: tally.add("reached", "the way out")

    async def act(self):
        page, below = self.page, self.app.screen_stack[:]
        gesture, arguments = next_gesture(page, self._spec, self._rng)
        self._trail.append(f"{gesture}{arguments!r:.60} on {_kind(page)}")
        self._tally.add("events", "all")
        self._tally.add("events", gesture)
        self._tally.add("screens", _kind(page))
        try:
            with self._tally.timing(self._trail[-1]):
                await getattr(self, gesture)(*arguments)
                if self._rng.random() < 0.6:
                    self._searches.allow_one()
                    await self.until(self._no_hint_is_due)
            await self._until_someone_is_wanted()
        except (AssertionError, TimeoutError) as fault:
            fault.add_note("\n".join(["The last events:", *self._trail, self._last_picture]))
            raise fault from self.app.crash
        for feature in self._features(page, below):
            self._tally.add("reached", feature)

    @property
    def _last_picture(self):
        return self.text if self.app.screen_stack else "The app has closed."

    async def go_home(self):
        """By Escape and q alone, from wherever it has got to."""
        if self.page.too_small:
            await self.resize(80, 24)
        for turn in range(_MOST_KEYS_HOME * len(self.app.screen_stack)):
            if isinstance(self.page, MenuPage):
                self._tally.add("reached", "the menu, by Escape and q")
                return
            await self.press("q" if turn % 2 else "escape")
        raise AssertionError(f"a dead end:\n{self.text}")

    async def double_click(self, x, y):
        """The second half is on its way before the first is dealt with."""
        self._point(events.Click, x, y)
        await self.click_at(x, y, chain=2)

    async def wheel_up(self, x, y):
        self._point(events.MouseScrollUp, x, y)
        await self.settle()

    async def wheel_down(self, x, y):
        self._point(events.MouseScrollDown, x, y)
        await self.settle()

    async def hover(self, x, y):
        self._point(events.MouseMove, x, y)
        await self.settle()

    def _point(self, kind, x, y):
        self.app.post_message(kind(self.page, x, y, 0, 0, 1, False, False, False, x, y))

    async def _until_someone_is_wanted(self):
        """A game that waits on nobody runs out of patience here."""
        while not self._is_ready():
            picture = self.page.canvas
            await self.until(lambda old=picture: self._is_ready() or self.page.canvas is not old)
        assert self.page.too_small or not self.page.canvas.cut_off, self.text

    def _no_hint_is_due(self):
        if due := isinstance(self.page, GamePage) and self.page._hinting_for:
            self._searches.allow_one()
        return not due

    def _is_ready(self):
        game = self.page
        if not isinstance(game, GamePage):
            return True
        if game.playing_out:
            return self.app.settings.pace != "fast"
        if isinstance(game, LessonPage) and (game._reading or game.move):
            return True  # its bots wait for the guide
        if game.handle.awaits_a_bot:
            self._searches.allow_one()
            return False
        return game.view.outcome or game.move or game.next_handle or self.awaits_a_friend(game)

    def awaits_a_friend(self, game):
        return False

    def _features(self, before, below):
        page, settings = self.page, self.app.settings
        yield from (f"{settings.theme} theme", f"{settings.pace} pace")
        yield from ["ASCII"] * self.app.in_ascii + ["too small"] * page.too_small
        if not isinstance(page, GamePage):
            return
        if page not in below and _kind(before) in ("Replay", "Debrief"):
            yield "play on"
        if isinstance(page, LessonPage) or page.spec is not self._spec:
            return
        if not page.view.outcome:
            self._in_play.add(page)
        elif page in self._in_play:
            self._in_play.remove(page)
            yield "resigned" if page.view.outcome.reason == "resign" else "played to the end"
        yield "this game's board"
        yield from ["curtain"] * page.curtained + ["playing out"] * page.playing_out
        yield from ["hint"] * bool(page.move and page.move.hinting)
        yield from ["undo"] * ("taken back" in page._doing)


def _kind(page):
    if type(page) in (Reader, Ask) and not page._title.startswith("Seat "):
        return page._title
    return type(page).__name__.strip("_").removesuffix("Page")
