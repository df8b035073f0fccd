import shlex
import signal
import sys

import psutil

from tests.pty.avenue import PLAY, answer
from tests.pty.terminal import CTRL_C, CTRL_Z, has_ended

SHELL = "import os; os.execvp('sh', ['sh', '-i'])"
# As from a script that starts the game and waits for it: the shell must get its turn all the same.
WRAPPED = shlex.join(["sh", "-c", '"$@"; :', "sh", sys.executable, "-m", "spytui", *PLAY])


def ask_the_shell(terminal, command=":"):
    """Returns once it has run the command, and so has the terminal."""
    start = len(terminal.output)
    terminal.send(f"{command}; echo done$((6 * 7))\n")
    terminal.wait_until(lambda: b"done42" in terminal.output[start:], "the shell")


def suspend(terminal, game):
    terminal.send(CTRL_Z)
    terminal.wait_until(lambda: game.status() == psutil.STATUS_STOPPED, "it to stop")
    ask_the_shell(terminal)
    assert terminal.left_changed() == []


def test_ctrl_z_gives_the_shell_its_terminal_and_fg_redraws(spytui):
    terminal = spytui(prelude=SHELL, env={"ENV": "", "PS1": "$ ", "HISTFILE": "/dev/null"})
    terminal.send(f"{WRAPPED}\n")
    answer(terminal)
    terminal.wait_for("esc Back")
    before = terminal.rows[:-1]  # the footer is drawn last
    game = psutil.Process(terminal.process.pid).children(recursive=True)[-1]
    for meanwhile in (":", "bg"):
        suspend(terminal, game)
        ask_the_shell(terminal, meanwhile)
        terminal.wait_until(lambda: game.status() == psutil.STATUS_STOPPED, "it to stay stopped")
        assert terminal.left_changed() == []
        terminal.screen.erase_in_display(2)
        terminal.send("fg\n")
        terminal.wait_until(lambda: terminal.rows[:-1] == before, "the same screen")
    answer(terminal)
    suspend(terminal, game)
    game.terminate()
    game.resume()
    terminal.wait_until(lambda: has_ended(game), "it to end")


def test_with_no_shell_to_return_to_play_goes_on(spytui):
    terminal = spytui(*PLAY)
    answer(terminal)
    terminal.process.send_signal(signal.SIGCONT)
    terminal.send(CTRL_Z)
    terminal.wait_until(lambda: b"[?1049l" in terminal.output and terminal.screen.cursor.hidden)
    answer(terminal)
    terminal.send(CTRL_C)
    assert (terminal.exit_code(), terminal.left_changed()) == (0, [])
