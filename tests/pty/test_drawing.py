import json
import re

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from tests.pty.avenue import FACE_DOWN, FACE_UP, PLAY, answer
from tests.pty.hardships import (
    ESCAPING,
    MARKUP,
    WIDE,
    edges,
    has_colour,
)
from tests.pty.terminal import CTRL_C, RIGHT


def game_between(path, *names):
    """A record as anyone might write one, with no check on its names."""
    record = Record.new(CATALOG.find("agent-avenue"), [Player("Ada"), Player("Bo", "easy")], {}, 3)
    text = json.dumps(record.to_dict())
    for usual, name in zip(('"Ada"', '"Bo"'), names, strict=True):
        text = text.replace(usual, json.dumps(name))
    path.write_text(text)
    return str(path)


@pytest.mark.parametrize(
    ("env", "marks", "cursor"),
    [
        ({"NO_COLOR": "1"}, "●◆", "▶"),
        ({"TERM": "vt100", "COLORTERM": "truecolor"}, "@&", ">"),
    ],
)
def test_without_colour_the_cursor_and_seats_differ_in_shape(spytui, tmp_path, env, marks, cursor):
    terminal = spytui("resume", game_between(tmp_path / "é.json", "Ada", "Bo"), env=env)
    terminal.wait_for("q Menu")
    assert f"{marks[0]} You" in terminal.text and f"{marks[1]} Bo" in terminal.text
    terminal.wait_for(f"{cursor}1 ")
    terminal.send(RIGHT)
    terminal.wait_for(f"{cursor}2 ")
    terminal.wait_until(lambda: f"{cursor}1 " not in terminal.text)
    terminal.send(CTRL_C)
    assert terminal.exit_code() == 0
    assert not has_colour(terminal.output)
    assert terminal.output.isascii() == marks.isascii()


def test_an_encoding_that_is_not_utf_8_gets_ascii_from_start_to_exit(spytui, tmp_path):
    path = game_between(tmp_path / "café.json", "Ada", "Zoë 田中")
    terminal = spytui("resume", path, env={"PYTHONIOENCODING": "latin-1"})
    terminal.wait_for("& Zoe ????")
    terminal.send("r")
    terminal.wait_until(lambda: FACE_UP not in terminal.text, "the rules")
    terminal.send(CTRL_C)
    assert terminal.exit_code() == 0
    assert terminal.output.isascii() and has_colour(terminal.output)
    assert b"Saved. To go on" in terminal.output


def test_wide_names_leave_the_borders_aligned(spytui):
    """With 16 colours everything has a border, and each is where narrow names leave it."""
    borders = []
    for seats in ("Ada,Bo", f"{WIDE},a{WIDE}"):
        terminal = spytui("play", "avenue", "--seats", seats, "--seed", "3", env={"TERM": "xterm"})
        terminal.wait_for("Show my side")
        assert seats[:2] in terminal.text
        curtain = edges(terminal.screen, range(terminal.screen.lines))
        terminal.send(" ")
        terminal.wait_for("r Rule")
        assert FACE_UP in terminal.text and seats.partition(",")[2][:3] in terminal.rows[1]
        borders.append((curtain, edges(terminal.screen, range(terminal.screen.lines))))
    assert borders[0] == borders[1] and all(len(each) > 1 for each in borders[0])


def test_a_terminal_of_16_colours_is_sent_no_others(spytui):
    terminal = spytui(*PLAY, env={"TERM": "linux"})
    answer(terminal)
    for key, words in (("?", "How to play"), ("q", FACE_DOWN), ("q", "Spy board games")):
        terminal.send(key)
        terminal.wait_for(words)
    assert has_colour(terminal.output)
    assert not re.search(rb"[34]8;[25];", terminal.output)


def test_names_are_shown_as_typed_less_their_control_characters(spytui, saves):
    saves.folder.mkdir(parents=True)
    path = game_between(saves.folder / "game.json", ESCAPING, MARKUP)
    terminal = spytui("resume", path, size=(140, 40))
    terminal.wait_for(f"◆ {MARKUP}")
    terminal.send("q")
    terminal.wait_for("Spy board games")
    terminal.send("s")
    terminal.wait_for("Against")
    terminal.wait_for("B[2J2Jo")
    terminal.wait_for(MARKUP)
    assert b"B\x1b[2J" not in terminal.output and "\x9b".encode() not in terminal.output


@pytest.mark.parametrize(
    ("env", "code"),
    [
        ({"NO_COLOR": "", "COLUMNS": "70", "LINES": "20"}, b"38;5;"),
        ({"TERM": "alacritty"}, b"38;2;"),
    ],
)
def test_colour_and_size_are_the_terminals_own(spytui, env, code):
    terminal = spytui(env=env)
    terminal.wait_for("q Quit")
    assert "q Quit" in terminal.rows[-1] and code in terminal.output
    terminal.resize(100, 30)
    terminal.wait_until(lambda: "q Quit" in terminal.rows[29])


@pytest.mark.parametrize("locale", ["C", "en_GB.ISO-8859-1"])
def test_pythons_utf_8_mode_does_not_overrule_the_locale(spytui, locale):
    terminal = spytui(env={"PYTHONUTF8": "1", "LC_ALL": locale})
    terminal.wait_for("q Quit")
    assert terminal.output.isascii()
