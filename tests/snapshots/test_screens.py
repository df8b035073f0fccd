"""Every screen against its stored picture, with no text cut.

To accept a change: scripts/test tests/snapshots -n0 --snapshot-update
"""

import os
import re
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime
from functools import cache
from random import Random

import pytest
from textual.widgets import ProgressBar

from spytui.games.catalog import CATALOG
from spytui.host import openings
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.server import codes
from spytui.server.app import ServerApp
from spytui.server.host import ServerHost
from spytui.server.limits import Limits
from spytui.server.online_table import SeatHolder, TableConfig
from spytui.server.presence import Login
from spytui.server.state import ServerState
from spytui.storage.folders import Folders
from spytui.storage.records import write_record
from spytui.storage.saves import Saves
from spytui.table import daily
from spytui.table.seating import players_from
from spytui.ui.input.remote import RemoteTerminal
from spytui.ui.local_app import LocalApp
from spytui.ui.screens import saves
from tests.ui.driving import TRUE_COLOUR, Driver

AVENUE = CATALOG.find("agent-avenue")
at_both_sizes = pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=["80", "120"])
_NEEDLESS = re.compile(
    r'@font-face {.*?}|<clipPath.*?</clipPath>| (clip-path|shape-rendering)="[^"]*"', re.DOTALL
)
"""A third of each stored file."""


@cache
def played(spec, seats=3):
    """Halfway, with only Ada to move, and at the end. Moves are random, so no bot bears on them."""
    players = players_from(["Ada", *["normal"] * (min(seats, spec.seats[-1]) - 1)])
    referee, chance, turns = Referee(Record.new(spec, players, seed=1)), Random(1), []
    while not referee.outcome:
        moves = referee.view(seat := max(referee.to_act())).moves
        if seat == 1 and len(moves) > 1:
            turns.append(len(referee.record().steps))
        referee.play(seat, chance.choice(moves))
    record = referee.record()
    return replace(record, steps=record.steps[: turns[len(turns) // 2]]), record


@pytest.fixture
def matches(snap_compare, monkeypatch, tmp_path_factory):
    """`matches(app, size, keys)` presses the keys, and compares what is then shown."""
    monkeypatch.setattr(daily, "today", lambda: date(2027, 1, 4))

    def compare(app, size, keys="", term=TRUE_COLOUR, first=None):
        async def settle(driver):
            await driver.settle()
            await driver.until(lambda: all(each.is_finished for each in app.workers))
            await driver.until(lambda: not app.screen.query(ProgressBar))
            await driver.settle()  # which fails if any text is cut

        async def press(pilot):
            driver = Driver(app, pilot)
            if first:
                await first()
            await settle(driver)
            for key in keys.split():
                await pilot.press(key)
                await settle(driver)
            assert str(tmp_path_factory.getbasetemp())[:16] not in driver.text

        export = app.export_screenshot
        app.export_screenshot = lambda **how: _NEEDLESS.sub("", export(**how))
        app.suit_terminal(term, {})
        app.apply_settings(replace(app.settings, name="Ada", pace="instant", motion="reduced"))
        return snap_compare(app, terminal_size=size, run_before=press)

    return compare


@pytest.fixture
def local(spytui_home):
    def app(record=None):
        opening = openings.NewGame(record) if record else openings.Menu()
        return LocalApp(CATALOG, Folders.under(spytui_home), opening)

    return app


@pytest.fixture
def some_saves(spytui_home, monkeypatch):
    """Dated in the past, since a date in the future is not believed, and by the local clock."""
    monkeypatch.setattr(saves, "shown", lambda path: path.relative_to(spytui_home).as_posix())
    folder = Saves(CATALOG, Folders.under(spytui_home)).folder
    folder.mkdir(parents=True)
    for day, record in enumerate([*played(CATALOG[1]), *played(AVENUE, 2)], 1):
        write_record(path := folder / f"{record.game}-{day}.json", record)
        os.utime(path, (datetime(2024, 1, day, 20, 30).timestamp(),) * 2)


PLACES = {
    "menu": "down",
    "offer": "1",
    "setup": "1 n",
    "saves": "s down",
    "daily": "d",
    "service": "v",
    "ladder": "v 2",
    "puzzles": "p",
    "puzzle": "p enter",
    "rules": "r enter",
    "settings": "o",
    "help": "question_mark",
}


@at_both_sizes
@pytest.mark.parametrize("place", PLACES)
def test_behind_the_menu(matches, local, request, place, size):
    if place in ("saves", "service", "ladder"):
        request.getfixturevalue("some_saves")
    assert matches(local(), size, PLACES[place])


@at_both_sizes
@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
def test_table(matches, local, spec, size):
    assert matches(local(played(spec)[0]), size, "tab")


@at_both_sizes
@pytest.mark.parametrize(
    "keys", ["enter", "enter 2", "enter 3"], ids=["ending", "debrief", "replay"]
)
def test_after_a_game(matches, local, keys, size):
    assert matches(local(played(AVENUE, 2)[1]), size, keys)


@at_both_sizes
def test_curtain(matches, local, size):
    assert matches(local(Record.new(AVENUE, players_from(["Ada", "Bo"]), seed=1)), size)


def test_flat_form(matches, local):
    assert matches(local(played(AVENUE, 2)[0]), (80, 24), "tab", term="vt100")


@at_both_sizes
@pytest.mark.parametrize("keys", ["l", "l enter"], ids=["lobby", "waiting"])
def test_server(matches, tmp_path, monkeypatch, keys, size):
    monkeypatch.setattr(codes, "secrets", Random(1))
    state = ServerState(CATALOG, tmp_path, Limits())
    ada, bo = (state.users.with_key(f"SHA256:{name}", name) for name in ("Ada", "Bo"))
    terminal = RemoteTerminal(lambda _: None, paste_length=1)
    app = ServerApp(ServerHost(state, Login(ada, None, "", print)), terminal, None)

    async def make_a_table():
        holders = [SeatHolder(bo), SeatHolder(), SeatHolder(), SeatHolder(bot="hard")]
        await state.lobby.make(bo, AVENUE.id, TableConfig({}, public=True), holders, None)

    with closing(state.database):
        assert matches(app, size, keys, first=make_a_table)
