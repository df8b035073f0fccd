from dataclasses import replace

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Player
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves
from spytui.ui.game.lesson import LessonControls
from spytui.ui.game.screen import GameScreen
from spytui.ui.screens.menu import MenuScreen
from spytui.ui.screens.setup import SetupScreen
from tests.storage.samples import broken, finished, store, unfinished
from tests.ui.driving import running
from tests.ui.forms import hit, set_up
from tests.ui.test_settings import write_settings


@pytest.fixture
def saves(spytui_home):
    return Saves(CATALOG, Folders.under(spytui_home))


async def test_a_newcomer_plays_a_bot_within_three_keys_even_if_typed_ahead(spytui_home):
    async with running(spytui_home) as driver:
        driver.type_ahead("down", "up", "enter", "n", "enter")
        await driver.until(lambda: isinstance(driver.screen, GameScreen))
        await driver.settle()
        await driver.until_wanted()
        assert driver.table.state.names.names[1] == "Magpie"


async def test_the_guide_is_offered_once_and_is_then_a_key_away(spytui_home):
    async with running(spytui_home) as driver:
        await driver.press("enter", "enter")
        assert isinstance(driver.table.controls, LessonControls)
        await driver.press("q", "escape", "enter")
        assert isinstance(driver.screen, SetupScreen)
        await driver.press("g")
        assert isinstance(driver.table.controls, LessonControls)


@pytest.mark.parametrize("mouse", [False, True])
async def test_continue_comes_first_and_goes_back_to_the_same_game(spytui_home, mouse):
    async with running(spytui_home) as driver:
        await set_up(driver)
        await hit(driver, "enter", "Start the game", mouse)
        left = driver.table.state.view
        await driver.press("q")
        assert driver.text.index("Continue") < driver.text.index("Agent Avenue")
        await hit(driver, "enter", "c  Continue", mouse)
        assert driver.table.state.view == left


async def test_the_preview_follows_the_cursor_and_the_mouse_with_your_record(spytui_home, saves):
    store(saves, replace(finished(), players=(Player("Ada"), Player("Bo", "normal"))))
    won = int(saves.list()[0].standings[0].won)
    async with running(spytui_home) as driver:
        await driver.until_shown(f"You have won {won} of 1")
        assert "Continue" not in driver.text and "2-4 seats · 15 minutes" in driver.text
        await driver.press("down")
        assert "unmask" in driver.text and "You have won" not in driver.text
        y = next(y for y, row in enumerate(driver.text.split("\n")) if "5  Infil" in row)
        await driver.hover_at(6, y)
        assert "Go deep for data" in driver.text
        await driver.press("s", "d", "y", "escape", "home")
        await driver.until_shown("New to you?")


async def test_moved_keys_work_but_never_take_a_place_s_key(spytui_home):
    write_settings(spytui_home, '[keys]\ndown = "j"\nrules = "b"\nchoose = "s"\n')
    async with running(spytui_home) as driver:
        await driver.press("j")
        assert driver.screen.selected.label == CATALOG[1].title and "b  Rules" in driver.text
        await driver.press("b")
        assert "Search" in driver.text
        await driver.press("escape", "s")
        assert "No games yet" in driver.text


@pytest.mark.parametrize(
    ("size", "term"), [((80, 24), "vt100"), ((120, 36), "xterm"), ((200, 60), "xterm-direct")]
)
async def test_every_place_opens_whole_and_shows_names_as_typed(spytui_home, saves, size, term):
    name = "[/oops][@c=x]\\"
    write_settings(spytui_home, f"name = '{name}'\n")
    for record in (broken(), finished(), unfinished()):
        store(saves, replace(record, players=(Player(name), Player("[b]Bo"))))
    async with running(spytui_home, size=size, term=term) as driver:
        assert name in driver.text
        for _ in driver.screen.query_one("ChoiceList").options:
            await driver.press("down")
        for key in "1sdvro":
            await set_up(driver, key)
            assert name in driver.text or key in "dr"
            assert driver.text.isascii() == (term == "vt100")
            await driver.press("escape")
            assert isinstance(driver.screen, MenuScreen)


async def test_the_largest_screen_is_filled_by_the_list_and_by_the_records_covers(
    spytui_home, saves
):
    store(saves, replace(finished(), players=(Player("Ada"), Player("Bo", "normal"))))
    store(saves, unfinished())
    async with running(spytui_home, size=(200, 60)) as driver:
        assert driver.place_of("o  Settings")[1] >= 55
        assert not driver.screen.query_one("ChoiceList").max_scroll_y
        await driver.press("v")
        await driver.until_shown("Zoologistics · not played yet")
        assert driver.text.count("not played yet") == len(CATALOG) - 1
        await driver.resize(160, 46)
        assert "not played yet" in driver.text and "All games" in driver.text
        await driver.resize(120, 36)
        assert "not played yet" not in driver.text
