import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Record
from spytui.storage.folders import Folders
from spytui.storage.settings import load_settings, settings_path
from spytui.table.seating import players_from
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
        game, start = driver.page, driver.page.cursor
        assert "i hint  m notes  f2 log" in driver.text
        await driver.press("l")
        assert driver.page is game and game.cursor != start
        await driver.press("h")
        assert game.cursor == start and not game.handle.assisted
        for key, title in (("f2", "Log"), ("m", "Notes"), ("n", "Notes")):
            await driver.press(key)
            assert driver.text.startswith(f" {title}")
            await driver.press(key)
        await driver.press("?")
        assert "  i       The best few moves" in driver.text


async def test_a_screens_own_key_comes_first_and_typing_stays_typing(tmp_path):
    with_keys(tmp_path, 'hint = "x"\nback = "b"')
    async with playing(tmp_path, DEAL) as driver:
        assert "x Discard first  h hint" in driver.text
        await driver.press("x")
        assert driver.page.move.half_made
        await driver.press("b")
        assert not driver.page.move.half_made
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
