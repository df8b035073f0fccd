"""Idle, the input thread sleeps until there is something to read."""

from tests.pty.terminal import CTRL_C, ESCAPE

NOTE_ENDLESS_WAITS = """
from spytui.ui.textual_private import posix_driver
select = posix_driver.select

def noting(read, write, errors, patience):
    with open({path!r}, "w") as file:
        file.write(str(patience))
    return select(read, write, errors, patience)

posix_driver.select = noting
"""


def test_the_input_thread_stops_polling_and_still_hears_a_lone_escape_and_an_exit(spytui, tmp_path):
    wait = tmp_path / "wait"
    terminal = spytui(prelude=NOTE_ENDLESS_WAITS.format(path=str(wait)))

    def fall_asleep():
        terminal.wait_until(lambda: wait.exists() and wait.read_text() == "None")

    terminal.wait_for("Service record")
    terminal.send("v")
    terminal.wait_for("Nothing yet")
    fall_asleep()
    terminal.send(ESCAPE)
    terminal.wait_for("Spy board games")
    fall_asleep()
    terminal.send(CTRL_C)
    assert (terminal.exit_code(), terminal.left_changed()) == (0, [])
