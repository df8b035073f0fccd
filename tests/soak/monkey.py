"""A seeded monkey at one app, which looks for crashes, cut-off text and dead ends."""

from collections import deque
from contextlib import contextmanager

from textual import events
from textual.widgets import Input

from spytui.ui.game.curtain import Curtain
from spytui.ui.game.lesson import LessonControls
from spytui.ui.game.puzzle import PuzzleControls
from spytui.ui.game.screen import GameScreen
from spytui.ui.game.seat import SeatControls
from spytui.ui.game.side_panel import PanelScreen, SidePanel
from spytui.ui.screens.menu import MenuScreen
from spytui.ui.widgets.too_small import TooSmall
from tests.soak.gestures import next_gesture
from tests.ui.driving import Driver

_BETWEEN_TRIPS_HOME = 125
_LONGEST_PURSUIT = 300
_MOST_KEYS_HOME = 4
"""For each screen that is open."""


class Monkey(Driver):
    def __init__(self, app, spec, rng, searches, tally):
        super().__init__(app)
        self._spec, self._rng, self._searches, self._tally = spec, rng, searches, tally
        self._trail = deque(maxlen=12)
        self._in_play = set()
        self.events = 0
        app.exit = self._stay

    def _stay(self):
        self._tally.add("reached", "line mode" if self.app.wants_line_mode else "the way out")
        self.app.wants_line_mode = False

    async def act(self, choose=next_gesture):
        """Returns what it came across."""
        kind, below = self.kind, self.app.screen_stack
        with self._explaining():
            gesture, arguments = choose(self.app, self._spec, self._rng)
        self._trail.append(f"{gesture}{arguments!r:.160} on {kind}")
        self._tally.add("events", "all")
        self._tally.add("events", gesture)
        self._tally.add("screens", kind)
        with self._explaining():
            with self._tally.timing(self._trail[-1]):
                await getattr(self, gesture)(*arguments)
                if self._rng.random() < 0.6:
                    self._searches.allow_one()
                    await self.until(self._no_hint_is_due)
            await self._until_someone_is_wanted()
            features = ["mid-motion"] * self._look_in_mid_motion()
            await self.until(lambda: bool(self.screen.query(TooSmall)) == self.app.is_too_small)
        features += self._features(kind, below)
        for feature in features:
            self._tally.add("reached", feature)
        self.events += 1
        return features

    async def pursue(self, sights, choose):
        """Go on with these gestures until it has come across all the sights."""
        unseen = set(sights)
        for _ in range(_LONGEST_PURSUIT):
            unseen -= set(await self.act(choose))
            if not unseen:
                return
        with self._explaining():
            raise AssertionError(f"no sight of {unseen}")

    @contextmanager
    def _explaining(self):
        try:
            with self.app._context():
                yield
        except Exception as fault:
            picture = self.text if self.app.screen_stack and not self.app.crash else "It crashed."
            fault.add_note("\n".join(["The last events:", *self._trail, picture]))
            raise fault from self.app.crash

    @property
    def kind(self):
        """Of the screen on top."""
        screen = self.screen
        if isinstance(screen, PanelScreen):
            return screen.query_one(SidePanel).tab.capitalize()
        named = screen.controls if isinstance(screen, GameScreen) else screen
        return type(named).__name__.removesuffix("Screen").removesuffix("Controls")

    async def visit(self, kind, opening, keys):
        """From the menu: await `opening`, if there is one, and press the keys."""
        await self.go_home()
        self._trail.append(f"a visit to {kind}")
        with self._explaining():
            await self.resize(80, 24)
            if opening:
                self.app.go_on_with(opening)
                await self.settle()
            for key in keys:
                await self._until_someone_is_wanted()
                await self.press(key)
            await self._until_someone_is_wanted()
            assert self.kind == kind
        if kind == "Curtain":  # a last move that is forced makes itself as the curtain lifts
            self._in_play.add(self.table.controls)

    async def go_home(self):
        """By Escape and q alone, from wherever it has got to."""
        with self._explaining():
            if self.app.is_too_small:
                await self.resize(80, 24)
            for turn in range(_MOST_KEYS_HOME * len(self.app.screen_stack)):
                if isinstance(self.screen, MenuScreen):
                    self._tally.add("reached", "the menu, by Escape and q")
                    return
                # In a field q is a letter, which the next Escape would only undo.
                typing = isinstance(self.screen.focused, Input)
                await self.press("q" if turn % 2 and not typing else "escape")
            raise AssertionError("a dead end")

    async def burst(self, inputs):
        for each in inputs:
            self.type_ahead(each) if isinstance(each, str) else self.click_ahead(*each)
        await self.settle()

    async def double_click(self, x, y):
        """The second half is on its way before the first is dealt with."""
        self.click_ahead(x, y, times=2)
        await self.settle()

    async def wheel_up(self, x, y):
        await self._wheel(events.MouseScrollUp, x, y)

    async def wheel_down(self, x, y):
        await self._wheel(events.MouseScrollDown, x, y)

    async def _wheel(self, kind, x, y):
        self.app.post_message(kind(None, x, y, 0, 0, 0, False, False, False, x, y))
        await self.settle()

    @property
    def _play(self):
        """The controls of the game on top, if it is in play."""
        controls = getattr(self.screen, "controls", None)
        return controls if isinstance(controls, SeatControls) else None

    async def _until_someone_is_wanted(self):
        """A game that waits on nobody runs out of patience here."""
        if not self._is_ready():
            while not self._is_ready():
                play = self._play
                await self.until(lambda p=play, s=play.state: self._is_ready() or p.state is not s)
            await self.settle()

    def _look_in_mid_motion(self):
        """At the paces that wait for a key, a motion would never leave its first frame."""
        if moving := isinstance(self.screen, GameScreen) and self.screen.progress < 1:
            self.screen.controls.progress = self._rng.random() * 0.95
            assert self.strips
        return moving

    def _no_hint_is_due(self):
        if due := any(w.group == "hint" and not w.is_finished for w in self.app.workers):
            self._searches.allow_one()
        return not due

    def _is_ready(self):
        if not (play := self._play):
            return True
        if play.playing_out:
            return self.app.settings.pace != "fast"
        if isinstance(play, PuzzleControls) and play.table.verdict:
            return True
        if isinstance(play, LessonControls) and (play._reading or play.move):
            return True  # its bots wait for the guide
        if play.handle.awaits_a_bot:
            self._searches.allow_one()
            return False
        if play.move and play.is_forced:
            return self.app.settings.pace in ("slow", "normal")
        return play.state.view.outcome or play.state.caption.asking or self.awaits_a_friend(play)

    def awaits_a_friend(self, play):
        return False

    def _features(self, before, below):
        app, play = self.app, self._play
        yield from (f"{app.theme} theme", f"{app.settings.pace} pace")
        yield from ["ASCII"] * app.in_ascii + ["too small"] * app.is_too_small
        if self.screen not in below and before in ("Replay", "Debrief"):
            yield from ["play on"] * bool(play or isinstance(self.screen, Curtain))
        if (
            not play
            or isinstance(play, LessonControls | PuzzleControls)
            or play.game is not self._spec
        ):
            return
        if not (outcome := play.state.view.outcome):
            self._in_play.add(play)
        elif play in self._in_play:
            self._in_play.remove(play)
            yield "resigned" if outcome.reason == "resign" else "played to the end"
        yield "this game's board"
        yield from ["playing out"] * play.playing_out + ["hint"] * bool(play.state.caption.advice)
        yield from ["undo"] * ("taken back" in play.state.caption.detail)


async def let_loose(monkeys, rng, events):
    for event in range(1, events + 1):
        monkey = rng.choice(monkeys)
        await monkey.act()
        if event % _BETWEEN_TRIPS_HOME == 0:
            await monkey.go_home()
    for monkey in monkeys:
        await monkey.go_home()
