import platformdirs

from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.storage.settings import load_settings
from spytui.storage.setups import last_setup


def test_spytui_home_holds_every_folder(folders, spytui_home):
    homes = {f.parent for f in (folders.data, folders.config, folders.cache, folders.logs)}
    assert homes == {spytui_home}


def test_an_empty_spytui_home_means_the_platforms_folders(monkeypatch):
    monkeypatch.setenv("SPYTUI_HOME", "")
    assert Folders.locate().data == platformdirs.user_data_path("spytui", appauthor=False)


def test_nothing_is_made_until_something_is_written(folders, saves, spytui_home):
    saves.list()
    saves.create("agent-avenue").close()
    load_settings(folders)
    last_setup(folders, CATALOG.by_id("agent-avenue"))
    assert list(spytui_home.iterdir()) == []
