import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Record
from spytui.storage.folders import Folders
from spytui.storage.settings import load_settings, settings_path
from spytui.table.seating import players_from
from spytui.ui.game.side_panel import SidePanel
from tests.ui.driving import playing, running

DEAL = Record.new(CATALOG.find("agent-avenue"), players_from(["Ada", "normal"]), seed=4)


def with_keys(home, lines):
    folders = Folders.under(home)
    folders.config.mkdir(parents=True)
    settings_path(folders).write_text(f"# mine\n[keys]\n{lines}\n", encoding="utf-8")
    return folders


async def test_own_keys_work_and_are_shown_and_the_usual_ones_still_work(tmp_path):
    with_keys(tmp_path, 'left = "h"\nright = "l"\nhint = "i"\nlog = "F2"\nnotes = "m"')
    async with playing(tmp_path, DEAL) as driver:
        game, start = driver.table, driver.table.cursor
        await driver.until_shown("f2 Log")
        assert "i Hint" in driver.text and "m Notes" in driver.text
        await driver.press("l")
        assert driver.screen is game and game.cursor != start
        await driver.press("h")
        assert driver.screen is game and game.cursor == start
        for key, tab in (("f2", "log"), ("m", "notes"), ("n", "notes")):
            await driver.press(key)
            assert driver.screen.query_one(SidePanel).tab == tab and driver.screen is not game
            await driver.press(key)
        await driver.press("?", "end")
        await driver.until_shown(" i  The best few moves")


async def test_own_keys_work_stock_widgets_too(tmp_path):
    with_keys(tmp_path, 'left = "a"\nchoose = ","')
    async with playing(tmp_path, DEAL) as driver:
        await driver.press("!", "a", ",")
        await driver.until(lambda: driver.table.state.view.outcome)


async def test_a_screens_own_key_comes_first_and_typing_stays_typing(tmp_path):
    with_keys(tmp_path, 'hint = "x"\nback = "b"')
    async with playing(tmp_path, DEAL) as driver:
        await driver.until_shown("h Hint")
        await driver.press("x")
        assert driver.table.controls.move.half_made
        await driver.press("b")
        assert not driver.table.controls.move.half_made
        await driver.press("r", "b", "x")
        assert "bx" in driver.text


@pytest.mark.parametrize(
    ("lines", "kept", "complaint"),
    [
        ('hint = "1"\nlog = "g"', {"log": "g"}, "the key for hint cannot be '1'"),
        ('choose = "space"', {}, "no digit or space"),
        ('menu = "ctrl+c"', {}, "but c, h"),
        ("hint = 3", {}, "cannot be '3'"),
        ('hnit = "i"', {}, "no key for 'hnit'"),
        ('left = "h"', {}, "'h': hint has it"),
        ('log = "g"\nnotes = "G"', {"log": "g"}, "'g': log has it"),
        ('left = "h"\nhint = "u"', {}, "undo has it"),
        ('hint = "u"\nundo = "h"\nLog: Ctrl-G', {"hint": "u", "undo": "h", "log": "ctrl+g"}, None),
    ],
)
def test_a_key_that_cannot_be_used_is_named_and_costs_no_other(tmp_path, lines, kept, complaint):
    settings, problems = load_settings(with_keys(tmp_path, lines))
    assert settings.keys == kept
    assert complaint in problems[0] if complaint else not problems


async def test_changing_a_setting_leaves_the_keys_as_they_were_written(tmp_path):
    folders = with_keys(tmp_path, 'hint = "I"  # for insight')
    async with running(tmp_path) as driver:
        await driver.press("o", "right")
    settings, problems = load_settings(folders)
    assert (settings.theme, settings.keys, problems) == ("light", {"hint": "i"}, [])
    assert 'hint = "I"  # for insight' in settings_path(folders).read_text()


async def test_a_crowded_footer_narrows_its_gaps_and_its_keys_can_be_clicked(tmp_path):
    with_keys(tmp_path, 'hint = "insert"\nlog = "f12"')
    async with playing(tmp_path, DEAL) as driver:
        await driver.press("1")
        await driver.until_shown("esc Back")
        assert "Choose esc Back" in driver.text
        await driver.click_on("esc Back")
        assert "esc Back" not in driver.text
