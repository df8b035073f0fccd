import sys
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from spytui.cli.main import main
from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def refusal(self):
        """The message, once it is known to be all that was printed, on one line, with exit 2."""
        assert (self.code, self.out) == (2, "")
        assert self.err.startswith("spytui: ") and self.err[:-1].isprintable()
        return self.err


@pytest.fixture
def spytui(capsys):
    def run(*words):
        return Result(main([str(word) for word in words]), *capsys.readouterr())

    return run


@pytest.fixture
def saves():
    return Saves(CATALOG, Folders.locate())


@pytest.fixture
def openings(monkeypatch):
    """Pretend to be on a terminal, and collect what the app is asked to open."""
    opened = []
    monkeypatch.setattr("spytui.cli.screen.terminal_problem", lambda: None)
    launch = SimpleNamespace(run=lambda _catalog, _folders, opening, _: opened.append(opening) or 0)
    monkeypatch.setitem(sys.modules, "spytui.ui.launch", launch)
    return opened
