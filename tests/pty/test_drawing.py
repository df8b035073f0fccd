import json

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.terminal.capabilities import colour_depth
from tests.pty.avenue import FACE_UP
from tests.pty.hardships import (
    ESCAPING,
    HAND_EDGES,
    HAND_ROWS,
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
        ({"NO_COLOR": "1"}, "●◆", "╔"),
        ({"TERM": "vt100", "COLORTERM": "truecolor"}, "@&", "#"),
    ],
)
def test_without_colour_the_cursor_and_seats_differ_in_shape(spytui, tmp_path, env, marks, cursor):
    terminal = spytui("resume", game_between(tmp_path / "é.json", "Ada", "Bo"), env=env)
    terminal.wait_for("q menu")
    assert f"{marks[0]} You" in terminal.text and f"{marks[1]} Bo" in terminal.text
    terminal.wait_for(f"{cursor} 1 ")
    terminal.send(RIGHT)
    terminal.wait_for(f"{cursor} 2 ")
    terminal.wait_until(lambda: f"{cursor} 1 " not in terminal.text)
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
    terminal = spytui("play", "avenue", "--seats", f"{WIDE},a{WIDE}", "--seed", "3")
    terminal.wait_for("q menu")
    assert len(edges(terminal.screen, range(terminal.screen.lines)) - {()}) == 1
    terminal.send(" ")
    terminal.wait_for("to offer face up")
    assert WIDE[:2] in terminal.rows[-3]
    assert edges(terminal.screen, HAND_ROWS) == {HAND_EDGES}


def test_names_are_shown_as_typed_less_their_control_characters(spytui, saves):
    saves.folder.mkdir(parents=True)
    terminal = spytui("resume", game_between(saves.folder / "game.json", ESCAPING, MARKUP))
    terminal.wait_for(f"◆ {MARKUP}")
    terminal.send("q")
    terminal.wait_for("Spy games")
    terminal.send("s")
    terminal.wait_for("Saves")
    terminal.wait_for(f"B[2J2Jo, {MARKUP}")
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
    terminal.wait_for("q quit")
    assert "q quit" in terminal.rows[-1] and code in terminal.output
    terminal.resize(100, 30)
    terminal.wait_until(lambda: "q quit" in terminal.rows[29])


@pytest.mark.parametrize("locale", ["C", "en_GB.ISO-8859-1"])
def test_pythons_utf_8_mode_does_not_overrule_the_locale(spytui, locale):
    terminal = spytui(env={"PYTHONUTF8": "1", "LC_ALL": locale})
    terminal.wait_for("q quit")
    assert terminal.output.isascii()


@pytest.mark.parametrize(
    ("term", "env", "depth"),
    [
        *((term, {}, "truecolor") for term in ("alacritty", "foot", "xterm-direct", "xterm-kitty")),
        ("xterm", {"COLORTERM": "24bit"}, "truecolor"),
        ("tmux-256color", {"NO_COLOR": ""}, "256"),
        ("linux", {}, "standard"),
        ("foot", {"NO_COLOR": "0"}, None),
        ("xterm-mono", {}, None),
    ],
)
def test_colour_depth(term, env, depth):
    assert colour_depth(term, env) == depth
