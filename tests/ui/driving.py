"""Running the app headless, and working it as a person would.

Pilot's own `press` and `click` wait for the process to go idle, which is too slow for whole games.
"""

import asyncio
from collections import deque
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import lru_cache
from random import Random
from unittest.mock import patch

from rich.cells import cell_len
from textual import events
from textual.containers import VerticalScroll
from textual.css.stylesheet import Stylesheet
from textual.geometry import Size
from textual.keys import _character_to_key
from textual.widgets import Static

from spytui.games.catalog import CATALOG
from spytui.host import openings
from spytui.storage.folders import Folders
from spytui.ui.game import navigation
from spytui.ui.game.curtain import Curtain
from spytui.ui.game.ending import EndingScreen
from spytui.ui.game.screen import GameScreen
from spytui.ui.local_app import LocalApp
from spytui.ui.textual_private.remote_driver import _shared_rules
from spytui.ui.widgets.key_bar import KeyBar
from spytui.ui.widgets.picture import Picture
from spytui.ui.widgets.title_bar import TitleBar
from tests.variants import catalog_with

_TIMEOUT = 60
"""Seconds before a wait is called a failure."""
_MOST_CHOICES = 20_000
_FEWEST_ROUNDS, _MOST_ROUNDS = 3, 40
"""Of messages, in waiting for a screen to settle. One on which bots play never does."""
TRUE_COLOUR = "xterm-direct"


@asynccontextmanager
async def driving(app, size=(80, 24), term=TRUE_COLOUR, **settings):
    """Gives a `Driver` of the app. Moves are not paced, unless the settings given say so."""
    app.suit_terminal(term, {})
    app.apply_settings(replace(app.settings, **{"pace": "instant", "motion": "reduced"} | settings))
    # As on a server, each stylesheet is parsed once and not for every app.
    with patch.object(Stylesheet, "_parse_rules", _shared_rules):
        async with app.run_test(size=size, notifications=True, tooltips=True) as pilot:
            driver = Driver(app, pilot)
            await driver.settle()
            yield driver


@lru_cache(maxsize=4096)
def _exits(layout, here):
    """Where each arrow leads. Most pictures of a game have their spots in the same places."""
    spots = dict(layout)
    return [(arrow, navigation.step(spots, here, arrow)) for arrow in navigation.DIRECTIONS]


def arrow_routes(spots, cursor, goal=None):
    """The fewest arrow keys from the cursor to each spot that they can reach, or until `goal`."""
    layout, routes, queue = tuple(spots.items()), {cursor: ()}, deque([cursor])
    while queue and (goal is None or goal not in routes):
        here = queue.popleft()
        for arrow, there in _exits(layout, here):
            if there not in routes:
                routes[there] = (*routes[here], arrow)
                queue.append(there)
    return routes


def cut_text(screen):
    """Whatever is on the screen but has no room to be shown whole."""
    cut = [text for each in screen.query(Picture) if each.region for text in each.canvas.cut]
    for label in screen.query(Static):
        if isinstance(label.parent, VerticalScroll) and label.styles.height.is_auto:
            continue  # it grows to fit, if only in the next frame
        if (size := label.size) and label.get_content_height(size, size, size.width) > size.height:
            cut.append(str(label.content))
    for bar in (*screen.query(TitleBar), *screen.query(KeyBar)):
        if bar.size and bar.render().cell_length > bar.size.width:
            cut.append(bar.render().plain)
    for bar in () if screen.app.in_ascii else screen.query(KeyBar):  # ASCII spells out the arrows
        cut += [key.description for key in bar.keys if bar.size and key not in bar.shown]
    return cut


class _Mark:
    """A place in a widget's queue. Textual inspects each new lambda, but a method only once."""

    def __init__(self, pump):
        self.pump, self._reached = pump, False

    def reach(self):
        self._reached = True

    @property
    def is_behind(self):
        return self._reached or not self.pump.is_running


class Driver:
    """Each input returns once the app has dealt with it, and checks that nothing is cut off."""

    def __init__(self, app, pilot=None):
        self.app, self.pilot = app, pilot

    @property
    def screen(self):
        return self.app.screen

    @property
    def table(self):
        """The topmost game screen."""
        return next(each for each in self.app.screen_stack[::-1] if isinstance(each, GameScreen))

    @property
    def strips(self):
        with self.app._context():
            update = self.screen._compositor.render_update(
                full=True, screen_stack=self.app._background_screens
            )
        return [[segment for strip in line for segment in strip] for line in update.strips]

    @property
    def text(self):
        return "\n".join("".join(segment.text for segment in row).rstrip() for row in self.strips)

    def save_png(self, path):
        """To look at, while working on a screen."""
        from scripts.png import picture

        picture(self.strips).save(path)

    async def until(self, condition):
        async with asyncio.timeout(_TIMEOUT):
            while not condition():
                assert not self.app.crash
                await asyncio.sleep(0.002)

    async def until_shown(self, words):
        try:
            await self.until(lambda: words in self.text)
        except TimeoutError:
            raise AssertionError(f"{words!r} is not in\n{self.text}") from None

    async def settle(self, drawn=True):
        """Wait until no widget has a message to handle, and unless told not to, for the layout."""
        for rounds in range(1, _MOST_ROUNDS):
            pumps = [self.app]
            if self.app.screen_stack:
                pumps += self.screen.walk_children(with_self=True)
            marks = [mark for mark in map(_Mark, pumps) if mark.pump.call_later(mark.reach)]
            await self.until(lambda marks=marks: all(mark.is_behind for mark in marks))
            changing = drawn and self.app.screen_stack and self._is_changing(pumps)
            if drawn and self.app.screen_stack:
                with self.app._context():
                    self.screen._on_timer_update()  # as Pilot does, so as not to wait for a frame
            if rounds >= _FEWEST_ROUNDS and not changing:
                break
        assert not self.app.crash
        if drawn and self.app.screen_stack and not self.app.is_too_small:
            moving = isinstance(self.screen, GameScreen) and self.screen.progress < 1
            assert moving or not (cut := cut_text(self.screen)), f"{cut} is cut in\n{self.text}"

    def _is_changing(self, pumps):
        """One layout may set off another: a scrollbar appears, and the footer gains a key."""
        screen = self.screen
        due = screen._callbacks or screen._layout_required or self.app._batch_count
        return due or any(pump.message_queue_size or pump._next_callbacks for pump in pumps)

    async def press(self, *keys):
        """Keys by Textual's names, or as characters, each once the last has been dealt with."""
        for key in keys:
            self.type_ahead(key)
            await self.settle()

    def type_ahead(self, *keys):
        """All at once, and without waiting."""
        for key in keys:
            character = key if len(key) == 1 else " " if key == "space" else None
            name = _character_to_key(key) if len(key) == 1 else key
            self.app.post_message(events.Key(name, character))

    async def take_a_hint(self):
        """The first of a game is asked about."""
        handle = self.table.controls.handle
        await self.press(*("h" if handle.seat in handle.assisted else "hy"))
        await self.until(lambda: self.table.state.caption.advice)
        await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def resize(self, width, height):
        size = Size(width, height)
        self.app._driver._size = size  # as Pilot does: the headless driver has no public way
        self.app.post_message(events.Resize(size, size))
        await self.until(lambda: self.screen.outer_size == size)
        await self.settle()

    async def hover_at(self, x, y):
        self.app.post_message(events.MouseMove(None, x, y, 0, 0, 0, False, False, False, x, y))
        await self.settle()

    async def click_at(self, x, y, chain=1):
        """`chain` is 2 for the second half of a double click."""
        place = (None, x, y, 0, 0, 1, False, False, False, x, y)
        self.app._click_chain_last_offset = None
        if chain == 1:
            self.app.post_message(events.MouseDown(*place))
            self.app.post_message(events.MouseUp(*place))
        else:
            self.app.post_message(events.Click(*place, chain=chain))
        await self.settle()

    def click_ahead(self, x, y, times=1):
        """All at once, and without waiting."""
        self.app._click_chain_last_offset = None
        for kind in (events.MouseDown, events.MouseUp) * times:
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))

    async def click(self, target, chain=1):
        """Click a choice on the table."""
        region = self.table.spots[target]
        await self.click_at(region.x + region.width // 2, region.y + region.height // 2, chain)

    async def click_on(self, words, chain=1):
        """Click the last place where these words show."""
        await self.until_shown(words)
        await self.settle()
        await self.click_at(*self.place_of(words), chain)

    def place_of(self, words):
        y, row = [(y, row) for y, row in enumerate(self.text.split("\n")) if words in row][-1]
        return cell_len(row[: row.rindex(words)]), y

    async def go_to(self, target):
        """Move the table's cursor with the arrows."""
        self.type_ahead(*arrow_routes(self.table.spots, self.table.cursor, target)[target])
        await self.settle()
        assert self.table.cursor == target

    async def until_wanted(self):
        """Wait until the game has something for a person to do."""

        def is_wanted():
            if isinstance(self.screen, Curtain):
                return True
            controls = self.table.controls
            is_forced = controls.move and controls.is_forced
            if controls.playing_out or not controls.is_watched or is_forced:
                return False
            return controls.state.caption.asking or controls.state.view.outcome

        await self.until(is_wanted)
        await self.settle()

    async def play_to_the_end(self, seed=0, mouse=False):
        """Make random legal choices for every person, by keys alone or by mouse alone."""
        rng = Random(seed)
        for _ in range(_MOST_CHOICES):
            if isinstance(self.screen, EndingScreen):
                return
            await self.until_wanted()
            if isinstance(self.screen, Curtain):
                await (self.click_at(5, 5) if mouse else self.press("space"))
            elif not (prompt := self.table.state.prompt):
                await (
                    self.click_at(*self.table.controls.region.offset)
                    if mouse
                    else self.press("enter")
                )
            else:
                choice = rng.choice([each for each in prompt.choices if not each.refusal])
                if mouse:
                    await self.click(choice.target)
                elif choice.key and rng.random() < 0.7:
                    await self.press(choice.key)
                else:
                    await self.go_to(choice.target)
                    await self.press("enter")
                assert not self.table.controls.notice, self.text
        raise AssertionError(f"the game does not end:\n{self.text}")


def running(home, opening=None, catalog=CATALOG, **how):
    """The whole app, with its files under `home`. It opens at the menu."""
    app = LocalApp(catalog, Folders.under(home), opening or openings.Menu())
    return driving(app, **how)


def playing(home, record, **how):
    """The whole app, opened at this game."""
    return running(home, openings.NewGame(record), catalog_with(record.info), **how)
