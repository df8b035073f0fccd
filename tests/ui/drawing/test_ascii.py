from dataclasses import replace
from pathlib import Path

import pytest

import spytui
from spytui.games.catalog import CATALOG
from spytui.match.record import Record
from spytui.table.seating import players_from
from spytui.terminal.capabilities import draws_unicode
from spytui.ui.drawing.ascii import STAND_IN_FOR, redraw_in_ascii
from spytui.ui.drawing.canvas import Canvas
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.playback import frames
from spytui.ui.screens import playout
from tests.ui.driving import playing


def test_every_sign_that_we_draw_has_a_stand_in():
    files = [
        *Path(spytui.__file__).parent.rglob("*.py"),
        *Path(spytui.__file__).parent.rglob("*.md"),
    ]
    used = {char for file in files for char in file.read_text("utf-8") if not char.isascii()}
    assert len(used) > 50
    assert used <= STAND_IN_FOR.keys()


def test_the_seats_marks_stay_distinct():
    assert len({STAND_IN_FOR[seat_mark(seat)[0]] for seat in range(1, 7)}) == 6


def test_names_keep_their_width():
    canvas = Canvas(12, 1)
    canvas.area.put(0, 0, "Zoë 李e\u0301│")
    redraw_in_ascii(canvas)
    assert canvas.text() == "Zoe ??e|"


@pytest.mark.parametrize(
    ("term", "environment", "able"),
    [
        ("xterm", {}, True),
        ("xterm", {"LANG": "en_GB.utf8"}, True),
        ("xterm", {"LANG": "en_GB.UTF-8", "LC_ALL": "de_DE.ISO-8859-15@euro"}, False),
        ("vt100", {}, False),
    ],
)
def test_a_client_gets_ascii_if_it_says_that_it_needs_it(term, environment, able):
    assert draws_unicode(term, environment) is able


@pytest.mark.parametrize(("motion", "hops"), [("full", True), ("reduced", False)])
async def test_reduced_motion_shows_each_event_but_no_hops(tmp_path, monkeypatch, motion, hops):
    extra = []

    def counting(update, *rest):
        made = list(frames(update, *rest))
        extra.append(len(made) - len(update.scenes) - 1)
        return made

    monkeypatch.setattr(playout, "frames", counting)
    record = Record.new(CATALOG.find("agent-avenue"), players_from(["Ada", "normal"]), seed=4)
    async with playing(tmp_path, record) as driver:
        driver.app.settings = replace(driver.app.settings, motion=motion)
        await driver.play_to_the_end()
    assert min(extra) == 0
    assert any(extra) is hops
