"""Inputs that arrive together, as on a slow link, and dialogs that outlast what they ask about."""

import pytest

from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves
from spytui.ui.game import ending, playback
from spytui.ui.game.curtain import Curtain
from spytui.ui.game.ending import EndingScreen
from spytui.ui.screens.dialogs import Confirm
from spytui.ui.screens.menu import MenuScreen
from spytui.ui.widgets.too_small import TooSmall
from tests.pty.positions import game_at, has_move
from tests.ui.driving import playing
from tests.ui.game.deals import OFFER, dealt


def saves_in(home):
    return Saves(CATALOG, Folders.under(home)).list()


def middle_of(driver, place):
    region = list(driver.table.spots.values())[place]
    return region.x + region.width // 2, region.y + region.height // 2


async def place_of(driver, words):
    await driver.until_shown(words)
    await driver.settle()
    return driver.place_of(words)


async def test_a_doubled_enter_on_cancel_closes_only_the_dialog(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        table = driver.table
        driver.type_ahead("!", "enter", "enter")
        await driver.settle()
        assert driver.screen is table and table.controls.move.half_made


@pytest.mark.parametrize("words", ["Cancel", "esc Back"])
async def test_a_double_click_on_a_way_out_closes_only_the_dialog(tmp_path, words):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        table = driver.table
        await driver.press("1", "!")
        driver.click_ahead(*await place_of(driver, words), times=2)
        await driver.settle()
        assert driver.screen is table and table.controls.move.half_made


async def test_a_dialog_can_be_answered_by_arrows_typed_ahead(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        driver.type_ahead("!", "left", "enter", "enter")
        await driver.settle()
        assert isinstance(driver.screen, EndingScreen)


async def test_being_told_to_stop_while_a_screen_opens_is_no_crash(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        await driver.press("!", "y")
        driver.app.screen_change_signal.subscribe(driver.app, lambda _: driver.app.exit(), True)
        driver.type_ahead("enter")
        await driver.until(lambda: not driver.app.is_running)
    assert not driver.app.crash


async def test_arrows_typed_ahead_of_a_table_move_its_cursor(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        await driver.press("right")
        second = driver.table.cursor
        driver.type_ahead("q", "c", "right")
        await driver.settle()
        assert driver.table.cursor == second


@pytest.mark.parametrize("key", ["q", "space", "n"])
async def test_a_key_typed_ahead_of_a_shared_table_meets_the_curtain(tmp_path, key):
    async with playing(tmp_path, dealt()) as driver:
        driver.type_ahead("q", "c", key)
        await driver.settle()
        above = [type(each) for each in driver.app.screen_stack[2:]]
        assert above == [Curtain] * (key == "n")
        assert isinstance(driver.screen, MenuScreen) == (key == "q")


async def test_a_double_click_that_arrives_at_once_makes_one_move(tmp_path):
    async with playing(tmp_path, dealt(OFFER)) as driver:
        await driver.press("space")
        controls = driver.table.controls
        driver.click_ahead(*middle_of(driver, 0), times=2)
        await driver.settle()
        assert controls.move and not controls.move.half_made and not controls.notice


async def test_a_double_click_does_not_pass_the_keyboard_on(tmp_path):
    async with playing(tmp_path, dealt()) as driver:
        await driver.press("space", "1")
        driver.click_ahead(*middle_of(driver, -2), times=2)
        await driver.settle()
        assert driver.screen is driver.table and not driver.table.state.prompt


@pytest.mark.parametrize(
    ("game", "seats", "guess"), [("zoologistics", 3, "copy"), ("animals-in-espionage", 2, "guess")]
)
async def test_a_double_click_makes_no_final_guess(tmp_path, game, seats, guess):
    record = game_at(game, has_move(guess), seats=seats, edition=1).record()
    async with playing(tmp_path, record) as driver:
        await driver.until_wanted()
        controls = driver.table.controls
        asked = controls.move
        await driver.click(controls.cursor)
        assert asked.prompt.is_final_guess
        await driver.click(controls.cursor, chain=2)
        assert controls.move is asked


async def test_a_click_overtaken_by_leaving_makes_no_move(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        await driver.press("1")
        controls, [before] = driver.table.controls, saves_in(tmp_path)
        driver.click_ahead(*middle_of(driver, -2))
        driver.type_ahead("q")
        await driver.settle()
        assert isinstance(driver.screen, MenuScreen) and not driver.app._notifications
        assert (saves_in(tmp_path)[0].steps == before.steps) == (controls.move is not None)


async def test_a_double_click_on_the_footer_leaves_the_table_but_not_the_app(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        driver.click_ahead(*await place_of(driver, "q Menu"), times=2)
        await driver.until(lambda: isinstance(driver.screen, MenuScreen))
        await driver.press("o")
        assert "Theme" in driver.text


async def test_a_double_click_starts_one_rematch(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        await driver.press("!", "y", "enter")
        driver.click_ahead(*await place_of(driver, "Rematch"), times=2)
        await driver.until(lambda: len(saves_in(tmp_path)) > 1)
        await driver.settle()
        assert len(saves_in(tmp_path)) == 2


async def test_a_double_click_in_the_help_presses_its_key_once(tmp_path):
    async with playing(tmp_path, dealt(bots=[2]), size=(80, 60)) as driver:
        await driver.press("?")
        driver.click_ahead(*await place_of(driver, "The log of the whole"), times=2)
        await driver.settle()
        assert "Log  Notes" in driver.text


@pytest.mark.parametrize("key", ["!", "h", "u"])
async def test_yes_to_a_question_about_a_game_that_has_since_ended_changes_nothing(tmp_path, key):
    async with playing(tmp_path, dealt(OFFER, "2 take up", bots=[2])) as driver:
        await driver.until_wanted()
        await driver.press("1")
        await driver.until_wanted()
        await driver.press(key)
        assert isinstance(driver.screen, Confirm)
        handle = driver.table.controls.handle
        await handle.resign()
        ended = handle.finished_record()
        await driver.press("y")
        assert driver.screen is driver.table and handle.finished_record() == ended


async def test_a_dialog_and_the_table_under_it_outlive_any_resize(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        await driver.press("1")
        table = driver.text
        await driver.press("!")
        asking = driver.text
        await driver.resize(20, 5)
        await driver.press("y")
        for size in ((160, 48), (80, 24)):
            await driver.resize(*size)
        assert driver.text == asking
        await driver.press("n")
        await driver.until(lambda: driver.text == table)
        assert not driver.screen.query(TooSmall)


@pytest.mark.parametrize("keys", [["1", "2"], ["!", "y", "enter"]], ids=["a move", "the ending"])
async def test_leaving_stops_what_is_moving(tmp_path, monkeypatch, keys):
    monkeypatch.setitem(playback.PACES, "slow", 10_000)
    monkeypatch.setattr(ending, "_SECONDS_A_SECRET", 10_000)
    async with playing(tmp_path, dealt(bots=[2]), pace="slow", motion="full") as driver:
        await driver.press(*keys)
        if not isinstance(driver.screen, EndingScreen) and keys[-1] == "enter":
            await driver.press("enter")  # the first only skipped
        mover = getattr(driver.screen, "controls", driver.screen)
        name = "turned_up" if mover is driver.screen else "progress"
        await driver.until(lambda: driver.app.animator.is_being_animated(mover, name))
        driver.app.go_on_with(driver.app.return_to_menu)
        await driver.settle()
        assert not driver.app.animator.is_being_animated(mover, name)
