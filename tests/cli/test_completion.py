import os
import shutil
import sys
from pathlib import Path

import pytest

from spytui.cli.group import COMMANDS
from spytui.games.catalog import CATALOG
from spytui.reference.book import Book
from spytui.storage import index
from tests.storage.samples import finished, store

ENDINGS = [
    ("spytui sim", "spytui simulate"),
    ("spytui --ver", "spytui --version"),
    ("spytui play ani", "spytui play animals-in-espionage"),
    ("spytui simulate avenue --rec", "spytui simulate avenue --records"),
    ("spytui play avenue --option mode=a", "spytui play avenue --option mode=advanced"),
    ("spytui play avenue --seats me,no", "spytui play avenue --seats me,normal"),
    ("spytui play woods --seats=me,ea", "spytui play woods --seats=me,easy"),
    ("spytui play crisis --option spies=f", "spytui play crisis --option spies=false"),
    ("spytui resume my-sa", "spytui resume my-save"),
    ("spytui rules 'Agent Avenue' summ", "spytui rules 'Agent Avenue' summary"),
    ("spytui replay my-rec", "spytui replay my-record.json"),
]
SHELLS = {
    "bash": (["--norc", "-i"], 'eval "$(spytui completion bash)"'),
    "zsh": (["-f", "-i"], 'autoload -Uz compinit; compinit -u; eval "$(spytui completion zsh)"'),
    "fish": (["--no-config", "-i"], "spytui completion fish | source"),
}


@pytest.fixture
def offered(spytui):
    def offered(line):
        result = spytui("__complete", f"spytui {line}")
        assert (result.code, result.err) == (0, "")
        return [offer.partition("\t")[0] for offer in result.out.splitlines()]

    return offered


def test_every_command_is_offered_with_the_flags_of_its_parser(offered):
    assert offered("") == list(COMMANDS)
    assert all("--help" in offered(f"{command} --") for command in COMMANDS)
    assert offered("replay a.json --") == ["--seat", "--json", "--plain", "--help"]


@pytest.mark.parametrize("game", CATALOG, ids=lambda game: game.id)
def test_rules_offers_the_games_and_then_that_games_topics(offered, game):
    assert game.id in offered("rules ")
    assert offered(f'rules "{game.title}" ') == [entry.id for entry in Book(game).entries]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("play --seed 3 ave", ["avenue"]),
        ("play 'ag", ["agent-avenue"]),
        ("play avenue --option=mode=s", ["--option=mode=simple"]),
        ("play avenue --seed ", []),
        ("play chess --option ", []),
        ("rules daredev", ["daredevil"]),
        ("simulate avenue --records ", [":files"]),
        ("completion ", list(SHELLS)),
        ("nonsense x", []),
    ],
)
def test_the_offer_fits_the_place(offered, line, words):
    assert offered(line) == words


def test_saves_are_offered_unless_a_shell_would_obey_their_names(offered, saves):
    path = store(saves, finished())
    path.with_name("$(true) \x9b.json").touch()
    assert offered("resume ") == [path.stem, ":files"]


def test_every_save_is_offered_without_replaying_them_all(offered, saves, monkeypatch):
    ids = [store(saves, finished()).stem for _ in range(8)]
    replayed, summarise = [], index.summarise
    monkeypatch.setattr(index, "summarise", lambda *a: replayed.append(a) or summarise(*a))
    assert offered("resume ") == [*sorted(ids), ":files"]
    assert len(replayed) == 5


def test_an_unknown_shell_is_refused(spytui):
    assert "fish" in spytui("completion", "tcsh").refusal


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_in_the_real_shell(shell, tmp_path, saves, monkeypatch):
    from tests.pty.terminal import Terminal

    if not (program := shutil.which(shell)):
        pytest.skip(f"{shell} is not installed")
    (tmp_path / "my-record.json").touch()
    store(saves, finished()).rename(saves.folder / "my-save.json")
    # With this folder there, fish does not start reading every manual page.
    (tmp_path / "fish" / "generated_completions").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    flags, loading = SHELLS[shell]
    become_shell = f"import os; os.execv({program!r}, {[shell, *flags]})"
    terminal = Terminal(size=(200, 24), prelude=become_shell)
    try:
        terminal.send(f"{loading}; printf 'load%s\\n' ed\r")
        terminal.wait_for("loaded")
        for typed, completed in ENDINGS:
            terminal.send("\x15", typed, "\t")
            terminal.wait_for(completed)
    finally:
        terminal.close()
