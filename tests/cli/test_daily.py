import subprocess
import sys
from datetime import date

import pytest

from spytui.games.catalog import CATALOG
from spytui.host.openings import NewGame, Resume
from spytui.table import daily

DAY = date(2027, 1, 3)
ON_THAT_DAY = (
    "import datetime, sys, spytui.cli.main as cli, spytui.table.daily as daily;"
    f"daily.today = lambda: {DAY!r}; sys.exit(cli.main())"
)


@pytest.fixture(autouse=True)
def a_fixed_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


def in_lines(*words, typed):
    command = [sys.executable, "-c", ON_THAT_DAY, *words]
    return subprocess.run(command, input=typed, text=True, capture_output=True, check=True).stdout


def test_a_refusal_does_not_spend_the_attempt(spytui, request):
    assert "needs a terminal" in spytui("daily").refusal
    openings = request.getfixturevalue("openings")
    spytui("daily")
    assert openings == [NewGame(daily.assignment(CATALOG, DAY, "Player"))]


def test_it_is_begun_resumed_and_then_only_printed(spytui, openings):
    assert spytui("stats").out == "No finished games yet.\n"
    assert "Saved." in in_lines("--plain", typed="daily\n")
    spytui("daily")
    assert [type(opening) for opening in openings] == [Resume]
    result = in_lines("daily", "--plain", typed="1\n" * 500).splitlines()[-1]
    assert result.startswith(f"spytui {DAY}: {daily.game_of(CATALOG, DAY).title}, ")
    assert spytui("daily").out == f"{result}\n"
    assert spytui("stats").out.splitlines()[-1].split()[:4] == ["All", "games", "all", "1"]
