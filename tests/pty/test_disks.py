import os
import signal

from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.storage.saves import SaveState
from tests.pty.avenue import FACE_UP, PLAY, TAKE, answer, asked
from tests.pty.terminal import CTRL_C, DOWN, ENTER, UP

# Permissions do not stop root, so each has its own way to fail every write until SIGUSR1.
FULL = """
import resource, signal, sys
sys.dont_write_bytecode = True
usual = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
signal.signal(signal.SIGUSR1, lambda *_: resource.setrlimit(resource.RLIMIT_FSIZE, usual))
"""
READ_ONLY = """
import errno, os, sys
def refuse(event, args):
    writes = args[2] & (os.O_WRONLY | os.O_RDWR) if event == "open" else event == "os.mkdir"
    if writes and str(args[0]).startswith(os.environ["SPYTUI_HOME"]):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))
sys.addaudithook(refuse)
"""


def test_on_a_full_disk_play_goes_on_and_is_saved_once_there_is_room(spytui, saves):
    terminal = spytui(*PLAY, prelude=FULL)
    while asked(terminal) != TAKE:
        answer(terminal)
    terminal.wait_for("NOT SAVED")
    assert not saves.list()
    terminal.process.send_signal(signal.SIGUSR1)
    answer(terminal)
    terminal.wait_until(lambda: terminal.rows[0].endswith(" saved"), "it to be saved")
    assert [save.state for save in saves.list()] == [SaveState.UNFINISHED]


def test_with_a_read_only_folder_play_goes_on_and_leaving_says_so(spytui, saves):
    terminal = spytui(prelude=READ_ONLY)
    terminal.wait_for("Agent Avenue")
    terminal.send(ENTER)
    terminal.wait_for("Skip it")
    terminal.send("q", ENTER)
    answer(terminal)
    terminal.wait_for("NOT SAVED: Read-only")
    terminal.send(CTRL_C)
    assert terminal.exit_code() == 0
    assert b"could not be saved: Read-only file system" in terminal.output
    assert not saves.list()


def test_unreadable_saves_are_listed_and_left_alone_and_others_work(spytui, saves):
    slot = saves.create("agent-avenue")
    slot.write(
        Record.new(CATALOG.find("agent-avenue"), [Player("Ada"), Player("Bo", "easy")], {}, 3)
    )
    slot.close()
    damaged = {"empty": "", "cut": slot.path.read_text()[:60], "bare": "{}"}
    for name, text in damaged.items():
        (saves.folder / f"{name}.json").write_text(text)
        os.utime(saves.folder / f"{name}.json", (0, 0))
    terminal = spytui()
    terminal.wait_for("Agent Avenue")
    terminal.send("s")
    terminal.wait_until(lambda: terminal.text.count("unreadable") == len(damaged))
    terminal.send(DOWN)
    terminal.wait_for("Left as it is")
    terminal.send(ENTER)
    terminal.wait_until(lambda: "Left as it is" not in terminal.text and "empty." in terminal.text)
    terminal.send(UP, ENTER)
    terminal.wait_for(FACE_UP)
    assert {name: (saves.folder / f"{name}.json").read_text() for name in damaged} == damaged
