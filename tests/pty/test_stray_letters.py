"""Typing at the board, as if chat were open, costs nothing."""

from spytui.games.catalog import CATALOG
from spytui.match.annotations import assisted_seats
from spytui.storage.records import read_record
from tests.pty.avenue import FACE_UP, PLAY, TAKE
from tests.pty.terminal import CTRL_C, ENTER, RIGHT


def test_stray_words_leave_the_save_as_it_was(spytui, saves):
    terminal = spytui(*PLAY)
    terminal.wait_for(FACE_UP)
    terminal.send("12")
    terminal.wait_for(TAKE)
    before = read_record(CATALOG, saves.list()[0].path)
    for words in ("hi", "oh", "hey", "why", "ugh", "buy", "! you"):
        terminal.send(words, ENTER)
    terminal.send(CTRL_C)
    assert terminal.exit_code() == 0
    assert read_record(CATALOG, saves.list()[0].path) == before


def test_only_the_first_hint_of_a_game_is_asked_about(spytui, saves):
    terminal = spytui(*PLAY, prelude="from spytui.table.thinking import Thinker as T; T.effort=.01")
    terminal.wait_for(FACE_UP)
    terminal.send("h")
    terminal.wait_for("Take a hint?")
    assert assisted_seats(read_record(CATALOG, saves.list()[0].path)) == ()
    terminal.send("y")
    terminal.wait_for("#1")
    assert assisted_seats(read_record(CATALOG, saves.list()[0].path)) == (1,)
    terminal.send("12")
    terminal.wait_for(TAKE)
    terminal.send(RIGHT, "h")
    terminal.wait_for("#1")
