import pytest

from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves
from spytui.storage.settings import change_settings


@pytest.fixture
def saves():
    return Saves(CATALOG, Folders.locate())


@pytest.fixture
def spytui():
    """Starts the command in a terminal of its own."""
    from tests.pty.terminal import Terminal

    change_settings(Folders.locate(), pace="instant")
    opened = []

    def start(*words, **options):
        opened.append(Terminal(*words, **options))
        return opened[-1]

    yield start
    for terminal in opened:
        terminal.close()
