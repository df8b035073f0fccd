import re
from datetime import date, timedelta

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.referee import Referee
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves
from spytui.table import daily
from tests.ui.driving import running

DAY = next(d for n in range(7) if daily.game_of(CATALOG, d := date(2027, 1, 1 + n)) == CATALOG[0])


@pytest.fixture(autouse=True)
def a_fixed_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


def test_everyone_has_the_same_deal_on_a_day_and_a_week_has_every_game():
    def deal(day, name):
        return Referee(daily.assignment(CATALOG, day, name)).record().steps

    assert deal(DAY, "Ada") == deal(DAY, "Magpie") != deal(DAY + timedelta(7), "Ada")
    assert {daily.game_of(CATALOG, DAY + timedelta(n)) for n in range(7)} == set(CATALOG[:7])


async def test_only_the_first_attempt_counts_and_gives_a_line_to_share(tmp_path):
    saves = Saves(CATALOG, Folders.under(tmp_path))
    async with running(tmp_path) as driver:
        await driver.press("d", "enter", "q", "d")
        assert "Go on" in driver.text
        await driver.press("enter")
        await driver.play_to_the_end()
        [save] = saves.list()
        result = "won" if save.standings[0].won else "lost"
        line = re.search(rf"spytui {DAY}.* moves", driver.text)[0]
        assert line.startswith(f"spytui {DAY}: Agent Avenue, {result} in ")
        await driver.press("q", "d", "enter")
        assert line in driver.text
        assert driver.app.clipboard == line
        await driver.press("2")
        assert "assisted" in driver.text
        await driver.play_to_the_end(seed=1)
        assert f"spytui {DAY}" not in driver.text
        await driver.press("q", "d")
        assert line in driver.text
        await driver.press("q", "v")
        assert re.search(r"Agent Avenue +normal bot +1 ", driver.text)
        assert "/1" in driver.text


async def test_deleting_the_save_gives_no_second_first_attempt(tmp_path):
    async with running(tmp_path) as driver:
        await driver.press("d", "enter", "q", "s", "d", "y", "q", "d")
        assert "Practise" in driver.text
        await driver.press("enter")
        assert [save.daily for save in Saves(CATALOG, Folders.under(tmp_path)).list()] == [""]
