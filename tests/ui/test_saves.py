from dataclasses import replace

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Player
from spytui.storage.folders import Folders
from spytui.storage.records import read_record
from spytui.storage.saves import Saves, SaveState
from spytui.ui.screens.debrief import DebriefPage
from spytui.ui.screens.game import GamePage
from spytui.ui.screens.saves import SavesPage
from tests.storage.samples import broken, finished, store, unfinished
from tests.ui.driving import running
from tests.ui.forms import open_place

PEOPLE = (Player("Ada"), Player("Bo"))


@pytest.fixture
def saves(spytui_home):
    return Saves(CATALOG, Folders.under(spytui_home))


@pytest.fixture(params=["press", "click"])
def at_the_list(request, spytui_home):
    """Opens the list, and gives the way to work its key bar: by keys or by mouse."""

    async def arrive(app):
        await open_place(app, "s", request.param == "click")
        return getattr(app, request.param)

    return arrive


async def test_enter_debriefs_a_finished_game_and_resumes_another(spytui_home, saves, at_the_list):
    store(saves, replace(unfinished(), players=PEOPLE))
    store(saves, finished())
    async with running(spytui_home) as app:
        hit = await at_the_list(app)
        await hit("enter")
        assert isinstance(app.page, DebriefPage)
        await hit("q")
        await hit(1 if hit == app.click else "down")
        await hit("enter")
        assert isinstance(app.page, GamePage) and app.page.names.names == ("Ada", "Bo")


async def test_export_copies_and_never_overwrites(spytui_home, saves, at_the_list, tmp_path):
    path = store(saves, finished())
    async with running(spytui_home) as app:
        hit = await at_the_list(app)
        for answer in ("Exported", "already"):
            await hit("e")
            await app.paste(str(tmp_path))
            await hit("enter")
            assert answer in app.text
    assert (tmp_path / path.name).read_bytes() == path.read_bytes()


async def test_delete_asks_first(spytui_home, saves, at_the_list):
    path = store(saves, finished())
    async with running(spytui_home) as app:
        hit = await at_the_list(app)
        await hit("d")
        await hit("enter")
        assert path.exists()
        await hit("d")
        await hit("y")
        assert not path.exists() and "No games yet" in app.text


@pytest.mark.parametrize("content", ["", "{}", '{"format": 1, "ga'])
async def test_an_unreadable_save_is_listed_and_left_alone(spytui_home, saves, content):
    path = store(saves, finished())
    path.write_text(content)
    async with running(spytui_home) as app:
        await app.press("s", "enter")
        assert isinstance(app.page, SavesPage) and "unreadable" in app.text and app.page.notice
    assert path.read_text() == content


async def test_a_damaged_save_goes_on_in_a_copy(spytui_home, saves, at_the_list):
    path = store(saves, replace(broken(), players=PEOPLE))
    content = path.read_bytes()
    async with running(spytui_home) as app:
        hit = await at_the_list(app)
        await hit("enter")
        await hit("y")
        assert isinstance(app.page, GamePage)
    (copy,) = (save for save in saves.list() if save.state is SaveState.UNFINISHED)
    assert read_record(CATALOG, copy.path).steps == unfinished().steps
    assert path.read_bytes() == content
