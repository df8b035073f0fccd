import pytest

from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves
from spytui.ui.screens.game import GamePage
from spytui.ui.screens.menu import MenuPage
from spytui.ui.screens.setup import SetupPage
from tests.storage.samples import finished, store
from tests.ui.driving import running


async def test_a_newcomer_plays_a_bot_within_three_keys(spytui_home):
    async with running(spytui_home) as app:
        await app.press("enter", "enter")
        assert isinstance(app.page, GamePage)
        assert app.page.handle.is_wanted and "Magpie" in app.text


@pytest.mark.parametrize("mouse", [False, True])
async def test_continue_comes_first_and_goes_back_to_the_same_game(spytui_home, mouse):
    async with running(spytui_home) as app:
        hit = app.click if mouse else app.press
        await hit("enter")
        await hit("enter")
        left = app.text
        await hit("q")
        assert isinstance(app.page, MenuPage)
        assert app.text.index("Continue") < app.text.index("Agent Avenue")
        await hit(app.page.cursor if mouse else "enter")
        assert app.text == left


async def test_a_finished_game_is_not_offered_to_continue(spytui_home):
    store(Saves(CATALOG, Folders.under(spytui_home)), finished())
    async with running(spytui_home) as app:
        assert "Continue" not in app.text


async def test_a_double_click_acts_on_one_screen_only(spytui_home):
    async with running(spytui_home) as app:
        await app.click("enter")
        assert isinstance(app.page, SetupPage)
        await app.click("enter", chain=2)
        assert isinstance(app.page, SetupPage)
        await app.click("escape")
        await app.click("enter", chain=2)
        assert isinstance(app.page, MenuPage)


async def test_quick_clicks_that_stay_on_one_screen_all_count(spytui_home):
    async with running(spytui_home) as app:
        await app.press("o")
        first = app.text
        await app.click(app.page.cursor)
        second = app.text
        await app.click(app.page.cursor, chain=2)
        assert first != second != app.text
