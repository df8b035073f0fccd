import re
import signal
import subprocess
import sys

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.referee import Referee
from spytui.match.telling import story
from spytui.rules.names import Names
from spytui.storage.folders import Folders
from spytui.storage.records import read_record
from spytui.storage.saves import SaveState
from tests.pty.avenue import FACE_UP, PLAY, TAKE, answer, asked
from tests.pty.terminal import CTRL_C, ENTER, PATIENCE

# A slow disk widens the moment in which a step could be on the screen but not in the file.
SLOW_DISK = """
import os, time
replace = os.replace
os.replace = lambda *paths: (time.sleep(0.1), replace(*paths))
"""
CRASH = """
from spytui.ui.game.screen import GameScreen
def show_notes(self, tab):
    hand = "Double" + "Secret"
    raise RuntimeError(len(hand))
GameScreen.action_tab = show_notes
"""


def moves_told(text):
    return len(re.findall(r"(?:You|Pigeon) (?:offered|took the)", text))


def moves_shown(terminal):
    """In the log, which is read from its tab's corner."""
    corner = ((y, row) for y, row in enumerate(terminal.rows) if "Log  Notes" in row)
    y, row = next(corner, (len(terminal.rows), ""))
    return moves_told(" ".join(each[row.index("Log  Notes") - 1 :] for each in terminal.rows[y:]))


def moves_saved(saves):
    (save,) = saves.list()
    record = read_record(CATALOG, save.path)
    return moves_told(" ".join(story(Referee.replay(record).view(1), Names(record.names, 1))))


def test_a_kill_loses_no_step_that_was_shown(spytui, saves):
    """The window is large enough to keep the whole log open."""
    words, shown = PLAY, 0
    for more in (1, 2, 0):
        terminal = spytui(*words, size=(200, 60), prelude=SLOW_DISK)
        asked(terminal)
        terminal.wait_until(lambda t=terminal, n=shown: moves_shown(t) >= n, "what was shown")
        if more == 2:
            answer(terminal)
        while asked(terminal) == FACE_UP:
            answer(terminal)
        wanted = moves_shown(terminal) + min(more, 1)
        terminal.send(ENTER)
        terminal.wait_until(lambda t=terminal, n=wanted: moves_shown(t) >= n)
        terminal.process.kill()
        assert terminal.exit_code() == -signal.SIGKILL
        shown = moves_shown(terminal)
        assert 0 < shown <= moves_saved(saves)
        words = ("resume",)


def test_a_second_process_cannot_play_the_same_save(spytui):
    first = spytui(*PLAY)
    asked(first)
    second = spytui("resume", size=(300, 24))
    assert second.exit_code() == 2
    assert "being played in another window" in second.text


@pytest.mark.parametrize("how", ["ctrl+c", "SIGTERM", "SIGHUP"])
def test_leaving_keeps_the_game_and_restores_the_terminal(spytui, saves, how):
    terminal = spytui(*PLAY)
    while asked(terminal) != TAKE:
        answer(terminal)
    assert {"cursor", "main screen", "mouse"} <= set(terminal.left_changed())
    if how == "ctrl+c":
        terminal.send(CTRL_C)
    else:
        terminal.process.send_signal(getattr(signal, how))
    assert terminal.exit_code() == 0
    assert terminal.left_changed() == []
    assert moves_saved(saves) == 3
    assert f"spytui resume {saves.list()[0].id}".encode() in terminal.output


def test_closing_the_window_ends_the_process(spytui, saves):
    terminal = spytui(*PLAY)
    asked(terminal)
    terminal.hang_up()
    terminal.process.wait(PATIENCE)
    assert [save.state for save in saves.list()] == [SaveState.UNFINISHED]
    assert not Folders.locate().logs.exists()


def test_with_no_terminal_it_says_so_and_ends():
    command = [sys.executable, "-m", "spytui"]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"needs a terminal" in done.stderr


def test_a_crash_gives_one_line_and_a_log_with_no_locals(spytui):
    terminal = spytui(*PLAY, prelude=CRASH)
    asked(terminal)
    terminal.send("n")
    assert terminal.exit_code() != 0
    assert terminal.left_changed() == []
    (log,) = Folders.locate().logs.iterdir()
    (line,) = terminal.output.rpartition(b"[?1049l")[2].strip().splitlines()
    assert str(log).encode() in line
    assert "RuntimeError" in log.read_text()
    assert b"DoubleSecret" not in log.read_bytes() + terminal.output
