import pytest

from spytui.table.thinking import Thinker


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch):
    monkeypatch.setattr(Thinker, "effort", 0.02)


@pytest.fixture(autouse=True)
def spytui_home(tmp_path_factory, monkeypatch):
    """No test, nor any process that it starts, touches the user's own saves or settings."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SPYTUI_HOME", str(home))
    return home
