"""A screen that is left alone runs no timer, and so costs nothing."""

import asyncio
from itertools import count

from tests.ui.driving import playing
from tests.ui.game.deals import dealt

TOUR = (
    *("n", "n", "q", "?", "q", "r", "a", "escape", "!", "y", "enter", "3", "right", "q", "q"),
    *("s", "e", "escape", "q", "d", "q", "v", "q", "o", "up", "down", "q", "2", "n", "g"),
)
FAR_OFF = 5
"""Seconds. Only the test's own patience is timed for longer."""
LOOKS = 3
"""In a row, since a timer that repeats is off the loop's list for a moment each time."""


async def until_no_timer_runs(driver):
    loop, quiet = asyncio.get_running_loop(), count(1)

    def is_still():
        nonlocal quiet
        soon = loop.time() + FAR_OFF
        if any(each.when() < soon and not each.cancelled() for each in loop._scheduled):
            quiet = count()
        return next(quiet) >= LOOKS

    await driver.until(is_still)


async def test_no_screen_keeps_a_timer_running(tmp_path):
    seen = set()
    async with playing(tmp_path, dealt(bots=[2]), size=(120, 36), motion="full") as driver:
        for key in TOUR:
            await until_no_timer_runs(driver)
            await driver.press(key)
            seen.add(type(driver.screen).__name__.removesuffix("Screen"))
        await until_no_timer_runs(driver)
    assert seen >= {"Help", "Rules", "Confirm", "Ending", "Menu", "Saves", "Ask", "Daily"}
    assert seen >= {"Service", "Settings", "Offer", "Setup"}
