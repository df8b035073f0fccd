from datetime import date

import pytest

from spytui.games.catalog import CATALOG
from spytui.host import openings
from spytui.table import daily
from spytui.ui.screens.puzzles import PuzzlesScreen
from tests.ui.driving import running

DAY = date(2027, 1, 4)


@pytest.fixture(autouse=True)
def on_the_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


async def answer(driver, move):
    """By the table's own choices."""
    controls = driver.table.controls
    route = controls.move.routes_to([move])[move]
    while not controls.table.verdict:
        await driver.click(route[controls.move.draft].target)
    await driver.until(lambda: not controls.playing_out)
    await driver.settle()


@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
async def test_a_wrong_answer_is_played_out_and_the_right_one_leads_on(tmp_path, spec):
    async with running(tmp_path, openings.Solve(spec)) as driver:
        assert "puzzle 1 of" in driver.text and "Find it" in driver.text
        puzzle, start = driver.table.controls.table.puzzle, driver.table.state.view
        await answer(driver, [*puzzle.chances][-1])
        assert "Not that" in driver.text and driver.table.state.view != start
        await driver.press("enter")
        assert driver.table.state.view == start
        await answer(driver, puzzle.best)
        assert "Solved!" in driver.text
        await driver.press("enter")
        assert "puzzle 2 of" in driver.text
        await driver.press("h")
        await driver.until_shown("The answer")
        await driver.press("q")
        assert isinstance(driver.screen, PuzzlesScreen) and " 1/30" not in driver.text


async def test_the_daily_screen_has_todays_puzzle_with_its_streak_and_calendar(tmp_path):
    async with running(tmp_path) as driver:
        await driver.press("d")
        assert "January 2027" in driver.text and "streak 0 days" in driver.text
        await driver.press("3")
        await answer(driver, driver.table.controls.table.puzzle.best)
        await driver.press("enter")
        assert "Solved · streak 1 day" in driver.text and " 4✓" in driver.text
        await driver.press("q", "p")
        assert "✓ solved" in driver.text and " 1/30" in driver.text
        assert "…" not in driver.text and "Solve it" not in driver.text
        await driver.press("down", "enter")
        assert "No blunder is waiting" in driver.text
