import os
import subprocess
import sys

import pytest

from spytui.games.catalog import CATALOG
from spytui.reference.book import Book

RULES = [sys.executable, "-m", "spytui", "rules"]
every_game = pytest.mark.parametrize("game", CATALOG, ids=lambda game: game.id)


def test_no_words_lists_the_games(spytui):
    result = spytui("rules")
    assert result.code == 0
    assert all(game.id in result.out and game.title in result.out for game in CATALOG)


@every_game
def test_a_game_gives_its_summary_and_topics(spytui, game):
    summary, topics = spytui("rules", game.title).out.split("\nTopics")
    book = Book(game)
    assert summary.startswith(book.summary.title)
    assert {entry.id for entry in book.entries[1:]} <= set(topics.replace(",", " ").split())


@every_game
def test_all_prints_every_entry(spytui, game):
    out = spytui("rules", "--all", game.id).out
    assert all(f"\n{entry.title} " in out for entry in Book(game).entries)
    assert "**" not in out and "(H)" not in out


def test_all_takes_only_a_game(spytui):
    assert "leave out either it or 'mole'" in spytui("rules", "avenue", "mole", "--all").refusal
    assert "no game 'chess'" in spytui("rules", "chess", "--all").refusal


@pytest.mark.parametrize("game", [[], ["woods"]])
def test_no_match_exits_1_and_suggests_topics(spytui, game):
    result = spytui("rules", *game, "xyzzy")
    assert result.code == 1
    assert result.out.startswith("No rule matches 'xyzzy'.") and "setup" in result.out


@pytest.mark.parametrize(
    "text",
    ["\x1b]0;qqq\x07", "\x9bqqq\u202e", "\udcffqqq", "q" * 100_000, "'", "", "(*[\\"],
    ids=range(7),
)
@pytest.mark.parametrize("before", [[], ["avenue"], ["--"], ["--all"], ["avenue", "--all"]])
def test_odd_text_is_never_echoed_raw(spytui, before, text):
    result = spytui("rules", *before, text)
    assert result.code in (0, 1, 2)
    assert (result.out + result.err).replace("\n", "").isprintable()
    assert "q" * 100 not in result.out + result.err


@pytest.mark.parametrize("word", ["-3", "-the", "-", "---", "- a", "--what is it"])
@pytest.mark.parametrize("end", [[], ["--"]])
def test_a_question_may_have_words_that_start_with_a_dash(spytui, word, end):
    assert spytui("rules", "avenue", word, "daredevil", *end).out.startswith("Daredevil")


def test_after_two_dashes_a_flag_is_a_word(spytui):
    assert spytui("rules", "avenue", "--", "--all", "daredevil").out.startswith("Daredevil")


def test_a_reader_that_has_gone_is_no_fault():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*RULES, "--all"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_look_up_is_plain_when_piped_and_needs_no_folder(tmp_path):
    (tmp_path / "file").touch()
    nowhere = dict.fromkeys(("HOME", "SPYTUI_HOME", "TMPDIR"), str(tmp_path / "file" / "home"))
    out = subprocess.check_output([*RULES, "walrus"], env=os.environ | nowhere)
    assert out.startswith(b"Walrus") and b"\x1b" not in out


def test_a_look_up_imports_nothing_heavy():
    code = (
        "import sys; before = set(sys.modules); from spytui.cli.main import main; "
        "main(['rules', 'daredevl']); print(*set(sys.modules) - before, file=sys.stderr)"
    )
    subprocess.run([*RULES, "mole"], capture_output=True, check=True)  # builds the indexes
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout.startswith("Daredevil")
    heavy = {"click", "numpy", "textual", "rich", "platformdirs", "spytui.match", "spytui.storage"}
    assert {*heavy, "subprocess"} & set(done.stderr.split()) == set()
