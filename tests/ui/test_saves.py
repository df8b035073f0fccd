from dataclasses import replace
from functools import partial

import pytest
from textual import events

from spytui.games.catalog import CATALOG
from spytui.match.record import Player
from spytui.storage.folders import Folders
from spytui.storage.records import read_record
from spytui.storage.saves import Saves, SaveState
from spytui.table.simulation import Plan, play_game
from spytui.ui.screens.debrief import DebriefScreen
from spytui.ui.screens.saves import SavesScreen
from tests.storage.samples import broken, finished, store, unfinished
from tests.ui.driving import running
from tests.ui.forms import hit

PEOPLE = (Player("Ada"), Player("Bo"))


@pytest.fixture
def saves(spytui_home):
    return Saves(CATALOG, Folders.under(spytui_home))


@pytest.fixture(params=["press", "click"])
def at_the_list(request, spytui_home):
    """Opens the list, and gives the way to work it: by keys, or by clicking on words."""

    async def arrive(app):
        work = partial(hit, app, mouse=request.param == "click")
        await work("s", "s  Saves")
        return work

    return arrive


async def test_enter_debriefs_a_finished_game_and_resumes_another(spytui_home, saves, at_the_list):
    store(saves, replace(unfinished(), players=PEOPLE))
    store(saves, finished())
    async with running(spytui_home) as app:
        work = await at_the_list(app)
        await work("enter", "Debrief")
        assert isinstance(app.screen, DebriefScreen)
        await work("q", "Back")
        await work("down", "unfinished")
        await work("enter", "unfinished")
        assert app.table.state.names.names == ("Ada", "Bo")


async def test_export_copies_and_never_overwrites(spytui_home, saves, at_the_list, tmp_path):
    path = store(saves, finished())
    async with running(spytui_home) as app:
        work = await at_the_list(app)
        for answer in ("Exported", "already"):
            await work("e", "Export")
            await app.paste(str(tmp_path))
            await app.press("enter")
            assert answer in app.text
    assert (tmp_path / path.name).read_bytes() == path.read_bytes()


async def test_delete_asks_first(spytui_home, saves, at_the_list):
    path = store(saves, finished())
    async with running(spytui_home) as app:
        work = await at_the_list(app)
        await work("d", "Delete")
        await work("enter", "Cancel")
        assert path.exists()
        await work("d", "Delete")
        await work("y", "y Delete")
        assert not path.exists() and "No games yet" in app.text


@pytest.mark.parametrize("content", ["", "{}", '{"format": 1, "ga'])
async def test_an_unreadable_save_is_listed_and_left_alone(spytui_home, saves, content):
    path = store(saves, finished())
    path.write_text(content)
    async with running(spytui_home) as app:
        await app.press("s", "enter")
        assert (
            isinstance(app.screen, SavesScreen)
            and "unreadable" in app.text
            and "Left as it is" not in app.text
        )
    assert path.read_text() == content


async def test_a_damaged_save_goes_on_in_a_copy(spytui_home, saves, at_the_list):
    path = store(saves, replace(broken(), players=PEOPLE))
    content = path.read_bytes()
    async with running(spytui_home) as app:
        work = await at_the_list(app)
        await work("enter", "Resume")
        await work("y", "y Go on")
        assert app.app.host.table
    (copy,) = (save for save in saves.list() if save.state is SaveState.UNFINISHED)
    assert read_record(CATALOG, copy.path).steps == unfinished().steps
    assert path.read_bytes() == content


async def test_a_row_has_the_result_score_and_opponent(spytui_home, saves):
    plan = Plan(CATALOG.find("woods"), ("random", "random"), {}, 1, 1, keep_records=True)
    players = (Player("Bo", "hard"), Player("Ada"))
    store(saves, replace(play_game(plan, 1).record, players=players))
    theirs, own = saves.list()[0].scores
    async with running(spytui_home) as app:
        await app.press("s")
        row = next(row for row in app.text.split("\n") if "Woods" in row)
        assert (
            row.split()[7:]
            == f"{'won' if own > theirs else 'lost'} {own} to {theirs} Bo (hard)".split()
        )


async def test_the_wheel_scrolls_a_long_list(spytui_home, saves):
    record = unfinished()
    for number in range(20):
        store(saves, replace(record, players=(Player("Ada"), Player(f"Bot {number}", "easy"))))
    last = saves.list()[-1].names[1]
    async with running(spytui_home) as app:
        await app.press("s")
        assert f"{last} (easy)" not in app.text
        for _ in range(3):
            app.app.post_message(events.MouseScrollDown(None, 9, 9, 0, 0, 0, False, False, False))
        await app.until_shown(f"{last} (easy)")
