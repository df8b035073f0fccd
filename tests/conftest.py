import pytest

from spytui.games.catalog import CATALOG
from tests.effort import search_effort


@pytest.fixture
def catalog():
    """What a hosted server offers. A module that wants the toy as well overrides this."""
    return CATALOG


@pytest.fixture(autouse=True)
def brief_searches():
    with search_effort(0.02):
        yield


@pytest.fixture(autouse=True)
def spytui_home(tmp_path_factory, monkeypatch):
    """No test, nor any process that it starts, touches the user's own saves or settings."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SPYTUI_HOME", str(home))
    return home


@pytest.fixture(scope="session", autouse=True)
def shared_home(tmp_path_factory):
    """Nor does a fixture that outlives a test: opening a rulebook writes to the cache folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPYTUI_HOME", str(tmp_path_factory.mktemp("shared-home")))
        yield
