"""Installed copies, tried as a player would. `scripts/check-install` makes them and runs this."""

import asyncio
import os
import re
import subprocess
import tarfile
import zipfile
from email import message_from_bytes
from pathlib import Path

import psutil
import pytest

from spytui import __version__
from spytui.games.catalog import CATALOG
from tests.pty.terminal import CTRL_C, PATIENCE, Terminal
from tests.server.clients import Host

ROOT = Path(__file__).parents[2]
INSTALLS = Path(os.environ["SPYTUI_INSTALLS"])
MOLE = "The Mole moves you"


@pytest.fixture(params=["wheel", "git"])
def environment(request, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONUTF8", "1")
    return INSTALLS / request.param


@pytest.fixture
def command(environment):
    return str(environment / "bin" / "spytui")


@pytest.fixture
def terminal(command, request):
    def start(*words):
        become = f"import os, sys; os.execv({command!r}, [{command!r}, *sys.argv[1:]])"
        opened = Terminal(*words, prelude=become)
        request.addfinalizer(opened.close)
        return opened

    return start


def printed(*words, typed=""):
    done = subprocess.run(words, input=typed, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def needed_files():
    data = []
    for spec in CATALOG:
        weights = (f"bot/weights-{n}.npz" for n in range(1, spec.rules().version + 1))
        folder = spec.package.replace(".", "/")
        data += [f"{folder}/{name}" for name in ("rulebook.md", "puzzles.jsonl", *weights)]
    sources = (path for kind in ("py", "tcss") for path in (ROOT / "spytui").rglob(f"*.{kind}"))
    code = [path.relative_to(ROOT).as_posix() for path in sources]
    return {*code, *data, "spytui/py.typed"}


def test_the_wheel_holds_what_is_needed_and_no_more():
    about = f"spytui-{__version__}.dist-info"
    with zipfile.ZipFile(INSTALLS / "dist" / f"spytui-{__version__}-py3-none-any.whl") as wheel:
        assert {name for name in wheel.namelist() if not name.startswith(about)} == needed_files()
        metadata = message_from_bytes(wheel.read(f"{about}/METADATA"))
    assert (metadata["Name"], metadata["Requires-Python"]) == ("spytui", ">=3.11")
    assert metadata["Description-Content-Type"] == "text/markdown"


def test_the_sdist_holds_what_is_needed_and_no_more():
    with tarfile.open(INSTALLS / "dist" / f"spytui-{__version__}.tar.gz") as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    beside = {".gitignore", "CHANGELOG.md", "PKG-INFO", "README.md", "pyproject.toml"}
    assert names == needed_files() | beside


def test_a_whole_game_plays_in_line_mode(command):
    words = "play", "avenue", "--plain", "--seats", "Ada,easy", "--seed", "7"
    assert "The seed was 7." in printed(command, *words, typed="1\n" * 500)
    assert '"state": "finished"' in printed(command, "saves", "--json")


def test_hints_and_the_hard_bot_search_in_a_process_of_the_installed_copy(terminal, environment):
    game = terminal("play", "avenue", "--plain", "--seats", "Ada,hard", "--seed", "3")
    game.wait_for("Answer 1 to")
    game.send("hint\n1\n1\n1\n")
    game.wait_until(lambda: b"Turn 3" in game.output, "the third turn")
    assert b"Hint: " in game.output
    # A worker that failed would be gone by now, and its search made in the game's own process.
    (worker,) = psutil.Process(game.process.pid).children()
    python, *_, packages = worker.cmdline()
    assert Path(python).is_relative_to(environment)
    assert Path(packages).is_relative_to(environment)
    game.send("quit\n")
    assert game.exit_code() == 0
    assert b"failed" not in game.output


def test_the_menu_opens_on_a_terminal(terminal):
    menu = terminal()
    for spec in CATALOG:
        menu.wait_for(spec.title)
    menu.send("q")
    assert menu.exit_code() == 0


def test_a_guided_game_opens(terminal):
    lesson = terminal("learn", "avenue")
    lesson.wait_for("guided game · 1 of")
    lesson.send(CTRL_C)
    lesson.exit_code()
    assert lesson.left_changed() == []


def test_rules_print(command):
    assert MOLE in printed(command, "rules", "avenue", "mole")


async def test_the_server_serves_a_screen_and_a_rule(command):
    server = await asyncio.create_subprocess_exec(
        command, "serve", "--port", "0", stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
    )
    try:
        said = await asyncio.wait_for(server.stdout.readuntil(b"Ctrl+C"), PATIENCE)
        host = Host(int(re.search(rb"ssh -p (\d+)", said)[1]), folder=None)
        client = await host.client()
        await client.wait_for("Agent Avenue")
        client.drop()
        assert MOLE in (await host.run("rules avenue mole")).stdout
    finally:
        server.terminate()
        code = await server.wait()
    assert code == 0
