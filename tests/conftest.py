import gc
import os
import sys

import pytest

from spytui.games.catalog import CATALOG
from tests.effort import GARBAGE_THRESHOLDS, search_effort
from tests.speeds import is_slow


def pytest_configure(config):
    gc.set_threshold(*GARBAGE_THRESHOLDS)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the commands do
    if sys.dont_write_bytecode and hasattr(config, "cache"):
        # Or each process that a test starts compiles Textual anew. Only pytest's cache is written.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix = str(config.cache.mkdir("bytecode"))
        sys.dont_write_bytecode = False


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    for item in items:
        if is_slow(item.path):
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """Modules and tests last as long as the process, so the collector need not search them."""
    gc.freeze()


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
