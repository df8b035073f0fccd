import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Player
from spytui.storage.folders import Folders
from spytui.storage.records import read_record
from spytui.storage.saves import SaveState
from spytui.storage.setups import LastSetup, remember_setup
from tests.pty.avenue import FACE_DOWN, FACE_UP, OVER, PLAY, answer, asked
from tests.pty.hardships import AFRESH, NOISE, WIDE
from tests.pty.terminal import CTRL_L, ENTER, ESCAPE, SHIFT_TAB, TAB, TELLS_WHEN_DRAWN


def test_a_whole_game_from_the_menu_to_the_ending(spytui, saves):
    seats = (Player("Ada"), Player("Magpie", "normal"))
    remember_setup(Folders.locate(), CATALOG.by_id("agent-avenue"), LastSetup(seats, {}, 3))
    terminal = spytui()
    terminal.wait_for("Agent Avenue")
    terminal.send(ENTER)
    terminal.wait_for("New to Agent Avenue?")
    terminal.send(ESCAPE)
    terminal.wait_until(lambda: "New to" not in terminal.text, "the set-up screen")
    terminal.send(ENTER)
    while asked(terminal) != OVER:
        answer(terminal)
    terminal.send(AFRESH, ENTER)
    terminal.wait_for("Rematch")
    terminal.send("q")
    terminal.wait_for("Spy board games")
    terminal.send("q")
    assert terminal.exit_code() == 0
    assert terminal.left_changed() == []
    assert [save.state for save in saves.list()] == [SaveState.FINISHED]


def test_noise_makes_no_move_and_play_goes_on(spytui, saves):
    terminal = spytui(*PLAY)
    terminal.wait_for(FACE_UP)
    steps = read_record(CATALOG, saves.list()[0].path).steps
    terminal.send(*NOISE, "?")
    terminal.wait_for("How to play")
    terminal.send(ESCAPE)
    assert asked(terminal) == FACE_UP
    assert read_record(CATALOG, saves.list()[0].path).steps == steps


def test_a_half_made_move_outlives_a_tiny_window(spytui, saves):
    terminal = spytui(*PLAY, prelude=TELLS_WHEN_DRAWN)
    answer(terminal)
    terminal.drawn()
    before = terminal.text
    assert FACE_DOWN in before
    terminal.resize(20, 5)
    terminal.wait_for("Needs 80x24")
    terminal.resize(80, 24)
    terminal.wait_until(lambda: terminal.text == before)
    while asked(terminal) == FACE_DOWN:
        answer(terminal)
    assert any("offer" in str(step) for step in read_record(CATALOG, saves.list()[0].path).steps)


@pytest.mark.parametrize("seats", ["Ada,easy", f"easy,{WIDE}"])
def test_what_is_drawn_bit_by_bit_equals_a_full_repaint(spytui, seats):
    terminal = spytui("play", "avenue", "--seats", seats, "--seed", "3", prelude=TELLS_WHEN_DRAWN)
    for _ in range(4):
        answer(terminal)
        asked(terminal)
        before = terminal.drawn()
        terminal.send(TAB)
        drawn = terminal.drawn()
        assert drawn != before
        terminal.screen.erase_in_display(2)
        terminal.send(CTRL_L)
        terminal.wait_until(lambda drawn=drawn: terminal.cells == drawn, "the same screen")
        terminal.send(SHIFT_TAB)


def test_the_game_is_drawn_though_errors_go_to_a_file(spytui, tmp_path):
    with (tmp_path / "errors").open("wb") as errors:
        spytui(*PLAY, stderr=errors).wait_for(FACE_UP)
    assert (tmp_path / "errors").read_bytes() == b""
