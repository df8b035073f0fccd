import os
import subprocess
import sys
from dataclasses import replace

import pytest

from spytui import __version__
from spytui.cli.main import COMMANDS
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
    assert result.out.startswith(f"usage: spytui {command} ")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["simulat"], "did you mean simulate?"),
        (["--vers"], "no option '--vers'"),
        (["games", "--js"], "unrecognized arguments: --js"),
        (["games", "\x1b[2J\nx"], "unrecognized arguments: [2J x"),
        (["replay"], "required: FILE"),
    ],
)
def test_a_bad_command_line_is_refused_in_one_line(spytui, words, cause):
    assert cause in spytui(*words).refusal


def test_a_crash_is_one_line_and_a_log(spytui, spytui_home, monkeypatch):
    monkeypatch.setattr("spytui.cli.games.run", lambda _: 1 / 0)
    result = spytui("games")
    (log,) = (spytui_home / "logs").iterdir()
    assert (result.code, result.err.count("\n")) == (70, 1)
    assert str(log) in result.err
    assert "division by zero" in log.read_text()


def test_a_reader_that_has_gone_is_no_fault():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*SPYTUI, "games"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_an_ascii_output_gets_the_nearest_characters(saves):
    path = store(saves, replace(finished(), players=(Player("Zoë−1"), Player("間"))))
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output([*SPYTUI, "replay", path], env=ascii_only)
    assert out.startswith(b"Agent Avenue: Zoe-1 and ?\n")


def imported_by(code):
    listing = f"import sys; before = set(sys.modules); {code}; print(*set(sys.modules) - before)"
    return set(subprocess.check_output([sys.executable, "-c", listing], text=True).split())


def test_the_way_in_imports_next_to_nothing():
    heavy = {"argparse", "dataclasses", "json", "pathlib", "rich", "typing"}
    assert imported_by("import spytui.cli.main") & heavy == set()


@pytest.mark.parametrize("command", COMMANDS)
def test_no_command_loads_the_app_before_it_must(command):
    assert imported_by(f"import spytui.cli.{command}") & {"textual"} == set()
