"""The line that says how to resume can be pasted into a shell."""

import os
import shutil
import subprocess
from contextlib import closing

import pytest

from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves
from spytui.storage.shell_quoting import shell_quoted
from tests.storage.samples import store, unfinished

NAMES = ["my game (1)", "it's", "$HOME;`x`*", "-x", "--plain", "~", "=ls", "a\\\\'b\\", "Zoë "]
LEAD = "Saved. To go on: spytui resume "
posix_only = pytest.mark.skipif(os.name != "posix", reason="these names need a POSIX system")


@pytest.fixture
def saves():
    return Saves(CATALOG, Folders.locate())


def line_for(saves, path):
    store(saves, unfinished()).rename(path)
    slot, _ = saves.open(path)
    with closing(slot):
        return saves.exit_message(slot, None)


@posix_only
@pytest.mark.parametrize("shell", ["sh", "bash", "zsh", "fish"])
def test_a_shell_reads_it_as_one_word_that_finds_the_save(saves, tmp_path, shell):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    paths = [folder / f"{name}.json" for folder in (saves.folder, tmp_path) for name in NAMES]
    script = "\n".join(line_for(saves, path).replace(LEAD, r"printf '%s\n' ") for path in paths)
    flags = ["--no-config"] if shell == "fish" else []
    words = subprocess.check_output([shell, *flags, "-c", script], text=True).splitlines()
    assert [saves.find(word) for word in words] == paths
    assert not any(word.startswith("-") for word in words)


def test_a_save_goes_by_its_id_unless_a_file_here_has_that_name(saves, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").touch()
    assert line_for(saves, saves.folder / "free.json") == f"{LEAD}free"
    assert "taken.json" in line_for(saves, saves.folder / "taken.json")


@posix_only
def test_no_command_is_given_for_a_name_that_cannot_be_typed(saves):
    assert line_for(saves, saves.folder / "a\x1bb.json").startswith("Saved in ")


@pytest.mark.parametrize(
    ("word", "spelt"),
    [
        (r"C:\Users\Zoë\a-1.json", r"C:\Users\Zoë\a-1.json"),
        (r"C:\my game (1).json", r'"C:\my game (1).json"'),
        ("a&b,it's", '"a&b,it\'s"'),
        ("100%", '"100%"'),
        ("%TEMP%", None),
        ("a$b", None),
    ],
)
def test_windows_gets_what_both_of_its_shells_read_alike(word, spelt):
    assert shell_quoted(word, windows=True) == spelt
