"""What keeps the start quick, however many saves there are."""

import asyncio
import subprocess
import sys
from dataclasses import replace

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Player
from spytui.storage import index, summarising
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves
from spytui.table.workers import Workers
from spytui.ui.screens.menu import MenuScreen
from tests.storage.samples import finished, store, unfinished
from tests.ui.driving import running

AT_THE_MENU = """
import asyncio, sys
import spytui.cli.main, spytui.cli.screen, spytui.ui.launch
from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.ui.local_app import LocalApp
from spytui.host.openings import Menu

async def look():
    app = LocalApp(CATALOG, Folders.locate(), Menu())
    async with app.run_test():
        assert app.menu.selected.label == "Continue"

asyncio.run(look())
print(*sys.modules)
"""


@pytest.fixture
def saves(spytui_home):
    return Saves(CATALOG, Folders.under(spytui_home))


def test_the_menu_loads_no_game_or_server(saves):
    store(saves, finished())
    store(saves, unfinished())
    saves.list()
    loaded = subprocess.check_output([sys.executable, "-c", AT_THE_MENU], text=True).split()
    ours = ("server", "plain", "ui.game", "ui.screens.form")
    names = [spec.id.replace("-", "_") for spec in CATALOG]
    games = [part for name in names for part in (f"rules.{name}", f"games.{name}.screen")]
    libraries = ("asyncssh", "charset_normalizer", "click", "filelock", "tomlkit")
    unwanted = {*libraries, *(f"spytui.{each}" for each in (*ours, *games))}
    assert "spytui.ui.screens.menu" in loaded
    assert unwanted.intersection(loaded) == set()


async def test_a_menu_that_is_covered_at_once_reads_the_record_only_on_return(
    spytui_home, saves, monkeypatch
):
    store(saves, unfinished())
    put_off = []
    with monkeypatch.context() as patch:
        patch.setattr(MenuScreen, "call_after_refresh", lambda _, call: put_off.append(call))
        async with running(spytui_home) as driver:
            patch.undo()
            await driver.press("s")
            for call in put_off:
                call()
            assert put_off and driver.app.menu.record_is_stale
            await driver.press("d", "y", "escape", "home")
            await driver.until_shown("New to you?")
            assert "Continue" not in driver.text


def test_a_quick_scan_decodes_no_finished_save(saves, monkeypatch):
    store(saves, finished())
    saves.list()
    monkeypatch.setattr(index.Index, "_decoded", None)
    assert saves.quick_scan() == (None, False)


def test_indexing_that_is_cut_short_keeps_what_it_had_learnt(saves, monkeypatch):
    for _ in range(3):
        store(saves, finished())
    summarise, replayed = summarising.summarise, []

    def stopped_at_the_third(*save):
        replayed.append(save)
        if len(replayed) == 3:
            raise KeyboardInterrupt
        return summarise(*save)

    monkeypatch.setattr(index, "_REPLAYS_A_WRITE", 2)
    monkeypatch.setattr(index, "summarise", stopped_at_the_third)
    with pytest.raises(KeyboardInterrupt):
        saves.list()
    assert (len(saves.list()), len(replayed)) == (3, 4)


@pytest.mark.parametrize(
    ("keys", "shown"),
    [(["s"], "7 games"), (["v"], "All games"), (["d"], "Begin"), (["s", "down"], None)],
)
async def test_a_page_of_all_the_saves_waits_for_the_index_unless_the_player_moves_on(
    spytui_home, saves, monkeypatch, keys, shown
):
    for _ in range(7):
        store(saves, replace(finished(), players=(Player("Ada"), Player("Bo", "normal"))))
    may_index = asyncio.Event()

    async def run(_, call):
        await may_index.wait()
        return call()

    monkeypatch.setattr(Workers, "run", run)
    async with running(spytui_home) as app:
        await app.press(keys[0])
        assert "Reading the saves" in app.text
        await app.press(*keys[1:])
        may_index.set()
        await app.app.workers.wait_for_complete()
        await app.settle()
        assert shown in app.text if shown else isinstance(app.screen, MenuScreen)
        assert "Reading the saves" not in app.text
