import pytest

from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves


@pytest.fixture
def folders():
    return Folders.locate()


@pytest.fixture
def saves(folders):
    return Saves(CATALOG, folders)
