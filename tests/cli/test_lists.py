import json
from datetime import datetime

import pytest

from spytui.cli import screen
from spytui.storage import index
from tests.platforms import posix_only
from tests.storage.samples import finished, store


def test_games_gives_seats_and_options_with_the_default_first(spytui):
    assert json.loads(spytui("games", "--json").out)[0] == {
        "id": "agent-avenue",
        "title": "Agent Avenue",
        "seats": [2, 4],
        "options": {"mode": ["simple", "advanced"]},
    }
    assert "mode=advanced" in spytui("games").out


def test_no_saves_is_an_empty_list(spytui):
    assert spytui("saves", "--json") == (0, "[]\n", "")
    assert spytui("saves").out.startswith("No saves yet")


def test_saves_gives_id_game_date_state_and_path(spytui, saves):
    path = store(saves, finished())
    (save,) = json.loads(spytui("saves", "--json").out)
    assert datetime.fromisoformat(save.pop("date")).tzinfo
    assert save == {"id": path.stem, "game": "agent-avenue", "state": "finished", "path": str(path)}
    assert spytui("saves").out.endswith(f"finished  {path}\n")


@posix_only
def test_an_unreadable_save_is_explained_and_its_name_is_harmless(spytui, saves):
    store(saves, finished()).with_name("a\x1b[2J.json").touch()
    out = spytui("saves").out
    assert "a[2J: the file is empty" in out
    assert "\x1b" not in out


@pytest.mark.parametrize("command", ["saves", "stats", "resume", "daily"])
def test_a_long_reading_of_the_saves_is_announced_once(spytui, saves, monkeypatch, command):
    monkeypatch.setattr(index, "_REPLAYS_UNANNOUNCED", 2)
    monkeypatch.setattr(screen, "play", lambda *_: 0)
    for _ in range(3):
        store(saves, finished())
    assert spytui(command).err.startswith("spytui: reading 3 saves, which is done only once\n")
    store(saves, finished())
    assert "reading" not in spytui(command).err
