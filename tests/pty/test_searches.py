"""Leaving, or losing a worker, in the middle of a search."""

import signal
import time
from contextlib import suppress

import psutil
import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.storage.folders import Folders
from spytui.storage.records import read_record
from spytui.storage.saves import SaveState
from tests.pty.avenue import FACE_UP, TAKE
from tests.pty.terminal import CTRL_C, ENTER, PATIENCE, has_ended
from tests.server.tables import played_until

# The first search is swapped for one that says it has begun and then outlasts any test.
ENDLESS = """
import functools, os
from spytui.table.thinking import Thinker
from spytui.table.workers import _Worker
Thinker.__init__.__kwdefaults__["effort"], ask = 0.01, _Worker.ask
def first_ask(worker, call):
    _Worker.ask = ask
    begun = os.path.join(os.environ["SPYTUI_HOME"], "begun")
    program = f"open({begun!r}, 'w').close()\\nwhile True: __import__('time').sleep(1)"
    return ask(worker, functools.partial(exec, program, {}))
_Worker.ask = first_ask
"""


@pytest.fixture
def searching(spytui, saves, spytui_home):
    """`searching(what)` gives a terminal, and the worker that is busy for it."""
    workers = []

    def start(what):
        if what == "debrief":
            finish_a_game(saves)
            terminal = spytui(prelude=ENDLESS)
            terminal.wait_for("Agent Avenue")
            terminal.send("s", ENTER)
        else:
            terminal = spytui(
                "play", "avenue", "--seats", "Ada,hard", "--seed", "3", prelude=ENDLESS
            )
            terminal.wait_for(FACE_UP)
            terminal.send("hy" if what == "hint" else "12")
        terminal.wait_until((spytui_home / "begun").exists, "the search")
        workers.extend(psutil.Process(terminal.process.pid).children())
        return terminal, *workers

    yield start
    for worker in workers:
        with suppress(psutil.NoSuchProcess):
            worker.kill()


def finish_a_game(saves):
    game = Referee.replay(
        Record.new(CATALOG.find("agent-avenue"), [Player("Ada"), Player("Bo", "easy")], {}, 3)
    )
    slot = saves.create("agent-avenue")
    slot.write(played_until(game, lambda game: game.outcome).record())
    slot.close()


@pytest.mark.parametrize(
    ("what", "how"),
    [("bot", "ctrl+c"), ("hint", "SIGTERM"), ("debrief", "SIGHUP"), ("bot", "SIGKILL")],
)
def test_leaving_in_mid_search_loses_nothing_and_leaves_no_process(searching, saves, what, how):
    terminal, *workers = searching(what)
    (save,) = saves.list()
    steps = read_record(CATALOG, save.path).steps
    if how == "ctrl+c":
        terminal.send(CTRL_C)
    else:
        terminal.process.send_signal(getattr(signal, how))
    if how == "SIGKILL":  # which gives nobody the chance to restore a terminal
        assert terminal.exit_code() == -signal.SIGKILL
    else:
        assert (terminal.exit_code(), terminal.left_changed()) == (0, [])
    deadline = time.monotonic() + PATIENCE
    while not all(map(has_ended, workers)):
        assert time.monotonic() < deadline, "a worker outlived the game"
        time.sleep(0.02)
    slot, record = saves.open(save.path)
    slot.close()
    assert workers and record.steps == steps
    assert not Folders.locate().logs.exists()


def test_a_killed_worker_is_replaced_and_the_bot_moves(searching, saves):
    terminal, worker = searching("bot")
    worker.kill()
    terminal.wait_for(TAKE)
    (replacement,) = psutil.Process(terminal.process.pid).children()
    assert replacement != worker
    terminal.send(CTRL_C)
    assert (terminal.exit_code(), terminal.left_changed()) == (0, [])
    assert has_ended(replacement) and b"lost" not in terminal.output
    assert [save.state for save in saves.list()] == [SaveState.UNFINISHED]
