import os
import subprocess
import sys
from dataclasses import replace
from unittest.mock import Mock

import pytest

from spytui import __version__
from spytui.cli.group import COMMANDS
from spytui.match.record import Player
from tests.storage.samples import finished, store

SPYTUI = [sys.executable, "-m", "spytui"]


def test_version(spytui):
    assert spytui("--version") == (0, f"spytui {__version__}\n", "")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_in_the_help_and_has_its_own(spytui, command):
    assert f"\n  {command} " in spytui("--help").out
    result = spytui(command, "--help")
    assert result.code == 0
    assert result.out.startswith(f"Usage: spytui {command} ")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["simulat"], "Did you mean 'simulate'?"),
        (["--vers"], "no such option '--vers'"),
        (["games", "--js"], "no such option '--js'. Did you mean '--json'? See 'spytui games"),
        (["games", "\x1b[2J\nx"], "extra argument ([2J x)"),
        (["games", "x" * 5000], "xx. See 'spytui games --help'."),
        (["replay"], "missing argument 'FILE"),
        (["completion"], "Choose from: bash, zsh, fish"),
        (["rules", "--al"], "no such option '--al'"),
        (["--plain", "stats"], "'stats' takes no --plain"),
        (["simulate", "avenue", "--records", "--json"], "'--records' requires an argument"),
    ],
)
def test_a_bad_command_line_is_refused_in_one_line(spytui, words, cause):
    assert cause in spytui(*words).refusal


@pytest.mark.parametrize("words", [["--plain", "play", "avenue"], ["play", "avenue", "--plain"]])
def test_plain_may_stand_before_or_after_the_command(spytui, monkeypatch, words):
    asked = []
    monkeypatch.setattr("spytui.cli.screen.play", lambda _, __, plain: asked.append(plain))
    assert (spytui(*words).code, asked) == (0, [True])


@pytest.mark.parametrize("kind", [ZeroDivisionError, EOFError])
def test_a_crash_is_one_line_and_a_log(spytui, spytui_home, monkeypatch, kind):
    monkeypatch.setattr("spytui.cli.games.games.callback", Mock(side_effect=kind("the cause")))
    result = spytui("games")
    (log,) = (spytui_home / "logs").iterdir()
    assert (result.code, len(result.err.strip().splitlines())) == (70, 1)
    assert kind.__name__ in result.err
    assert str(log) in result.err
    assert "the cause" in log.read_text()


@pytest.mark.parametrize("line", ["games", "--help", "--version", "rules -h"])
def test_a_reader_that_has_gone_is_no_fault(line):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*SPYTUI, *line.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_an_ascii_output_gets_the_nearest_characters(saves):
    path = store(saves, replace(finished(), players=(Player("Zoë−1"), Player("間"))))
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output([*SPYTUI, "replay", path], env=ascii_only)
    assert out.splitlines()[0] == b"Agent Avenue: Zoe-1 and ?"


def imported_by(code):
    listing = f"import sys; before = set(sys.modules); {code}; print(*set(sys.modules) - before)"
    return set(subprocess.check_output([sys.executable, "-c", listing], text=True).split())


def test_the_entry_point_loads_no_command():
    unwanted = {
        "click",
        "rich",
        "spytui.storage",
        *(f"spytui.cli.{command}" for command in COMMANDS),
    }
    assert imported_by("import spytui.cli.main") & unwanted == set()


def test_no_command_loads_the_app_or_the_server_before_it_must():
    modules = ", ".join(f"spytui.cli.{command}" for command in COMMANDS)
    assert imported_by(f"import {modules}") & {"textual", "asyncssh"} == set()


def test_the_menu_loads_no_numpy(tmp_path):
    program = f"""
import asyncio, pathlib
from tests.ui.driving import running

async def browse():
    async with running(pathlib.Path({str(tmp_path)!r})) as driver:
        await driver.press("down", "up", "enter")

asyncio.run(browse())
"""
    loaded = imported_by(f"exec({program!r})")
    assert "spytui.ui.screens.menu" in loaded and "numpy" not in loaded
