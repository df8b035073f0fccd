"""Running the app headless, and working it as a person would.

Pilot's own `press` and `click` wait for the process to go idle, which is too slow for whole games.
"""

import asyncio
from collections import deque
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import lru_cache
from random import Random

from textual import events
from textual.geometry import Size

from spytui.games.catalog import CATALOG
from spytui.host import openings
from spytui.storage.folders import Folders
from spytui.ui.app import LocalApp
from spytui.ui.drawing import navigation
from spytui.ui.keys import Key
from spytui.ui.screens.ending import Ending
from spytui.ui.screens.page import _LARGEST
from tests.variants import catalog_with

_PATIENCE = 30
"""Seconds before a wait is called a failure."""
_MOST_CHOICES = 20_000


@asynccontextmanager
async def running(home, opening=None, size=(80, 24), pace="instant", catalog=CATALOG):
    """Gives a `Driver` of the app, whose files are under `home`. It opens at the menu."""
    app = LocalApp(catalog, Folders.under(home), opening or openings.Menu())
    if pace:
        app.settings = replace(app.settings, pace=pace)
    async with app.run_test(size=size):
        driver = Driver(app)
        await driver.settle()
        yield driver


def playing(home, record, **how):
    """The app, opened at this game."""
    return running(home, openings.NewGame(record), catalog=catalog_with(record.info), **how)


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


class Driver:
    """Each input returns once the app has dealt with it, and holds that nothing is cut off."""

    def __init__(self, app):
        self.app = app

    @property
    def page(self):
        return self.app.page

    @property
    def text(self):
        return self.page.canvas.text()

    async def until(self, condition):
        async with asyncio.timeout(_PATIENCE):
            while not condition():
                assert not self.app.crash
                await asyncio.sleep(0.001)

    async def until_shown(self, words):
        await self.until(lambda: words in self.text)

    async def settle(self):
        """Wait for input to pass from the app to the page, and back to the app."""
        for pump in (self.app, self.page, self.app):
            reached = asyncio.Event()
            if pump.call_later(reached.set):
                await self.until(lambda r=reached, p=pump: r.is_set() or not p.is_running)
        assert not self.app.crash
        if self.app.screen_stack:
            assert self.page.too_small or not self.page.canvas.cut_off, self.text

    async def press(self, *keys):
        """Keys by Textual's names, or as characters. They arrive at once, as if typed ahead."""
        for key in keys:
            character = key if len(key) == 1 else " " if key == "space" else None
            self.app.post_message(events.Key(key, character))
        await self.settle()

    async def take_a_hint(self):
        """The first of a game is asked about."""
        game = self.page
        await self.press(*("h" if game.handle.seat in game.handle.assisted else "hy"))

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def resize(self, width, height):
        size = Size(width, height)
        self.app._driver._size = size  # as Pilot does: the headless driver has no public way
        self.app.post_message(events.Resize(size, size))
        await self.until(lambda: self.page.canvas.size == tuple(map(min, size, _LARGEST)))
        await self.settle()

    async def click_at(self, x, y, chain=1):
        """`chain` is 2 for the second half of a double click."""
        click = events.Click(self.page, x, y, 0, 0, 1, False, False, False, x, y, chain=chain)
        self.app.post_message(click)
        await self.settle()

    async def click(self, target, chain=1):
        """Click a spot or a button. A key's button goes by the key's name."""
        canvas = self.page.canvas
        places = {t.name if isinstance(t, Key) else t: rect for rect, t in canvas.buttons}
        rect = (places | canvas.spots).get(target)
        assert rect, f"nothing to click for {target!r} in\n{self.text}"
        await self.click_at(rect.x + rect.width // 2, rect.y + rect.height // 2, chain)

    async def go_to(self, target):
        """Move the cursor with the arrows."""
        await self.press(*self._arrows_to(target))
        assert self.page.cursor == target

    async def until_wanted(self):
        """Wait until the game has something for a person to do."""
        game = self.page
        await self.until(
            lambda: (
                game.curtained
                or (not game.playing_out and (game.move or game.next_handle or game.view.outcome))
            )
        )

    async def play_to_the_end(self, seed=0, mouse=False):
        """Make random legal choices for every person, by keys alone or by mouse alone."""
        game, rng = self.page, Random(seed)
        hit = self.click if mouse else self.press
        for _ in range(_MOST_CHOICES):
            if isinstance(self.page, Ending):
                return
            await self.until_wanted()
            if game.curtained:
                await hit("space")
            elif game.view.outcome or not game.move:
                await hit("enter")
            else:
                await self._choose(self._pick(rng), rng, mouse)
                assert not game.notice, self.text
        raise AssertionError(f"the game does not end:\n{self.text}")

    def _arrows_to(self, target):
        return arrow_routes(self.page.canvas.spots, self.page.cursor, target)[target]

    def _pick(self, rng):
        return rng.choice([c for c in self.page.move.prompt.choices if not c.refusal])

    async def _choose(self, choice, rng, mouse):
        spots = self.page.canvas.spots
        if mouse:
            drawn = {*spots, *(target for _, target in self.page.canvas.buttons)}
            await self.click(choice.target if choice.target in drawn else choice.key)
        elif choice.key and (choice.target not in spots or rng.random() < 0.5):
            await self.press(choice.key)
        else:
            await self.press(*self._arrows_to(choice.target), "enter")
