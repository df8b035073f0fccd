"""A stand-in for Windows. It shows that nothing of ours needs a POSIX name, and no more."""

import subprocess
import sys

from tests.pty.terminal import PATIENCE

# Libraries choose their own ways by platform, so they are loaded before anything is hidden.
PROGRAM = """
import asyncio, importlib, os, pkgutil, signal, sys, types
import asyncssh, click, filelock, platformdirs, textual.app, textual.drivers.headless_driver
import concurrent.futures.process, multiprocessing, shutil, sqlite3, subprocess, tomlkit, openskill

asyncio.new_event_loop().close()
for name, module in sys.modules.items():
    if name.startswith("filelock"):
        module.os = types.SimpleNamespace(**vars(os))
os.process_cpu_count = os.cpu_count
for name in "fcntl termios tty pty pwd grp resource curses readline syslog".split():
    sys.modules[name] = None
for name in '''fork forkpty openpty killpg getpgrp getpgid setpgid setsid nice getuid geteuid getgid
        chown fchmod uname mkfifo sched_getaffinity getloadavg ttyname sysconf O_DIRECTORY
        O_CLOEXEC'''.split():
    vars(os).pop(name, None)
for name in '''SIGHUP SIGKILL SIGQUIT SIGPIPE SIGALRM SIGTSTP SIGCONT SIGSTOP SIGTTIN SIGTTOU
        SIGWINCH SIGUSR1 SIGUSR2 alarm pause setitimer pthread_sigmask'''.split():
    vars(signal).pop(name, None)
asyncio.SelectorEventLoop.add_signal_handler = asyncio.AbstractEventLoop.add_signal_handler
sys.platform = "win32"

import spytui
for module in pkgutil.walk_packages(spytui.__path__, "spytui."):
    if not module.name.endswith(("__main__", "posix_driver")):
        importlib.import_module(module.name)

from spytui.cli import screen, serve
from spytui.cli.main import main
from spytui.ui.game.caption_panel import CaptionPanel
from spytui.ui.local_app import LocalApp

def stop_once_shown(*_):
    signal.raise_signal(signal.SIGINT)

LocalApp.get_driver_class = lambda _: textual.drivers.headless_driver.HeadlessDriver
screen.terminal_problem = lambda: None
CaptionPanel.paint = serve._announce = stop_once_shown
for line in (
    "play avenue --seats Ada,easy", "resume", "resume --plain", "saves", "stats", "games",
    "rules avenue mole", "simulate avenue --seats easy,easy --games 1", "serve --port 0",
):
    assert main(line.split()) == 0, line
"""


def test_every_module_imports_and_the_commands_run_without_posix_names(saves, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=PATIENCE * 3,
    )
    assert done.returncode == 0, done.stderr.decode()[-2000:]
    assert done.stdout.count(b"Saved. To go on") == 3 and len(saves.list()) == 1
