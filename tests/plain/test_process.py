"""The real command, on pipes and on a dumb terminal."""

import json
import os
import signal
import subprocess
import sys

from tests.platforms import posix_only

PLAY = ("play", "avenue", "--seed", "3", "--seats", "Zoë,random")
PATIENCE = 60


def start(*words, end=subprocess.PIPE, **variables):
    command = [sys.executable, "-m", "spytui", *words]
    env = os.environ | variables
    return subprocess.Popen(command, stdin=end, stdout=end, stderr=subprocess.PIPE, env=env)


def finish(process, typed=None):
    said, complaints = process.communicate(typed, PATIENCE)
    assert (process.returncode, complaints) == (0, b"")
    return said


def steps(home):
    (save,) = home.rglob("saves/*.json")
    return json.loads(save.read_bytes())["steps"]


def read_until(stream, words):
    heard = b""
    while words not in heard:
        heard += (more := os.read(stream, 4096))
        assert more, heard
    return heard


def test_the_end_of_input_saves_and_resume_goes_on(spytui_home):
    process = start(*PLAY, "--plain", PYTHONIOENCODING="ascii")
    said = finish(process, b"\xff\x1b[2J\r\noffer saboteur enforcer")
    assert b"Zoe (you)" in said and b"\x1b" not in said and b"Saved. To go on" in said
    assert "1 offer saboteur enforcer" in steps(spytui_home)
    assert b"The game is over." in finish(start("resume", "--plain"), b"1\n" * 200)


@posix_only
def test_a_signal_loses_nothing(spytui_home):
    process = start(*PLAY, "--plain")
    os.write(process.stdin.fileno(), b"discard enforcer\n")
    read_until(process.stdout.fileno(), b"You discarded")
    process.send_signal(signal.SIGTERM)
    process.wait(PATIENCE)
    assert b"Saved." in finish(process) and "1 discard enforcer" in steps(spytui_home)


@posix_only
def test_a_closed_output_pipe_ends_quietly(spytui_home):
    process = start(*PLAY, "--plain")
    process.stdout.close()
    finish(process, b"1\n")
    assert steps(spytui_home)


@posix_only
def test_a_dumb_terminal_gets_the_menu_in_lines():
    master, slave = os.openpty()
    process = start(end=slave, TERM="dumb")
    heard = read_until(master, b"Answer 1 to")
    os.write(master, b"animals\n1\n1\n1\n")
    heard += read_until(master, b"hold back")
    os.write(master, b"\x04")
    heard += read_until(master, b"Saved.")
    finish(process)
    os.close(master)
    os.close(slave)
    assert heard.isascii() and b"\x1b" not in heard
