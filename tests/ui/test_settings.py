import pytest
from textual.widgets import OptionList

from spytui.storage.folders import Folders
from spytui.storage.settings import Settings, load_settings, settings_path
from tests.ui.driving import running
from tests.ui.forms import fill, hit, set_up, turn


def write_settings(home, text):
    path = settings_path(Folders.under(home))
    path.parent.mkdir()
    path.write_text(text, encoding="utf-8")


@pytest.mark.parametrize("mouse", [False, True])
async def test_a_change_takes_effect_and_is_kept(spytui_home, mouse):
    async with running(spytui_home, pace="normal") as app:
        await hit(app, "o", "Settings", mouse)
        await turn(app, "Theme", 1, mouse)
        assert app.app.theme == "light"
        await turn(app, "Pace", -1, mouse)
        await fill(app, "Your name", "Ada", mouse)
        await app.press("escape")
        await set_up(app)
        assert "Ada" in app.text
    assert load_settings(Folders.under(spytui_home)) == (Settings("Ada", "light", "slow"), [])


async def test_a_bad_value_is_named_on_screen(spytui_home):
    write_settings(spytui_home, 'theme = "mauve"\n')
    async with running(spytui_home) as app:
        assert "mauve" in app.text
        await app.press("o")
        assert "mauve" in app.text and app.app.settings.theme == "dark"


async def test_many_long_faults_still_fit(spytui_home):
    write_settings(
        spytui_home, "".join(f'{k} = "{"田" * 90}"\n' for k in ("theme", "pace", "name"))
    )
    async with running(spytui_home) as app:
        await app.press("o")
        assert app.text.count("cannot be") == 3


async def test_every_problem_can_be_read_however_many(spytui_home):
    write_settings(spytui_home, "".join(f"odd{number} = 1\n" for number in range(12)))
    async with running(spytui_home) as app:
        await app.press("o")
        assert "odd0" in app.text and "odd11" not in app.text
        await app.press(*["pagedown"] * 4)
        assert "odd11" in app.text


async def test_a_change_that_cannot_be_kept_says_so(spytui_home):
    (spytui_home / "config").write_text("a file where the folder should be")
    async with running(spytui_home) as app:
        await app.press("o", "right")
        assert "not kept" in app.text and app.app.settings.theme == "light"


async def test_a_change_keeps_what_was_edited_while_the_app_was_open(spytui_home):
    async with running(spytui_home, pace="normal") as app:
        write_settings(spytui_home, 'name = "Bo"\n')
        await app.press("o", "right")
    assert load_settings(Folders.under(spytui_home)) == (Settings("Bo", "light"), [])


@pytest.mark.parametrize("name", ["e\u0301" * 9, "علی\u200cرضا"])
async def test_a_name_is_kept_as_it_was_typed(spytui_home, name):
    async with running(spytui_home) as app:
        await app.press("o")
        await fill(app, "Your name", name, False)
    assert load_settings(Folders.under(spytui_home))[0].name == name


async def test_a_list_of_values_that_is_shut_at_once_does_not_keep_the_keys(spytui_home):
    async with running(spytui_home) as app:
        await app.press("o")
        select = app.screen.form_rows["Theme"].select
        with app.app._context():  # as a double click does, before the list has taken the focus
            select.expanded = True
            select.expanded = False
        await app.settle()
        await app.press("pagedown", "right")
        assert app.app.theme == "light"


@pytest.mark.parametrize("key", ["pageup", "pagedown"])
async def test_a_page_key_ahead_of_a_lists_first_frame_is_no_crash(spytui_home, key):
    async with running(spytui_home) as app:
        await app.press("o")
        with app.app.batch_update():
            app.type_ahead("enter")
            await app.until(lambda: isinstance(app.screen.focused, OptionList))
            app.type_ahead(key)
            await app.settle(drawn=False)
        await app.settle()
