import pytest

from spytui.games.catalog import CATALOG
from spytui.ui.shell import Shell
from tests.effort import search_effort

OFFER_LESSON = Shell.offer_lesson


@pytest.fixture(autouse=True)
def old_hand(monkeypatch):
    """Most tests want the set-up screen, not the offer of a guided game."""

    async def no_offer(shell, spec):
        pass

    monkeypatch.setattr(Shell, "offer_lesson", no_offer)


@pytest.fixture
def newcomer(old_hand, monkeypatch):
    monkeypatch.setattr(Shell, "offer_lesson", OFFER_LESSON)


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
