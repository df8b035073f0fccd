import pytest

from spytui.match.record import Player
from spytui.storage.folders import Folders
from spytui.storage.records import read_record
from spytui.storage.saves import SaveState
from spytui.storage.setups import LastSetup, remember_setup
from tests.terminal.avenue import FACE_DOWN, FACE_UP, OVER, PLAY, answer, asked
from tests.terminal.terminal import CTRL_L, ENTER, ESCAPE, RIGHT


def test_a_whole_game_from_the_menu_to_the_ending(spytui, saves):
    seats = (Player("Ada"), Player("Magpie", "normal"))
    remember_setup(Folders.locate(), "agent-avenue", LastSetup(seats, {}, 3))
    terminal = spytui()
    terminal.wait_for("Agent Avenue")
    terminal.send(ENTER, ENTER)
    while asked(terminal) != OVER:
        answer(terminal)
    terminal.send(ENTER)
    terminal.wait_for("Rematch")
    terminal.send("q")
    terminal.wait_for("Spy games")
    terminal.send("q")
    assert terminal.exit_code() == 0
    assert terminal.left_changed() == []
    assert [save.state for save in saves.list()] == [SaveState.FINISHED]


def test_noise_makes_no_move_and_play_goes_on(spytui, saves):
    terminal = spytui(*PLAY)
    terminal.wait_for(FACE_UP)
    steps = read_record(saves.list()[0].path).steps
    malformed = ("\x1b[1:2u", "\x1b[9999999u", "\x1b[1;2;3;4z", f"\x1b[{'12' * 40}u")
    terminal.send(b"\xe9\x41", b"\xff\xfe", *malformed, "\x1b[200~1\r2\rq\r\x1b[201~", "?")
    terminal.wait_for("How to play")
    terminal.send(ESCAPE)
    assert asked(terminal) == FACE_UP
    assert read_record(saves.list()[0].path).steps == steps


def test_a_half_made_move_outlives_a_tiny_window(spytui):
    terminal = spytui(*PLAY)
    answer(terminal)
    before = terminal.text
    assert FACE_DOWN in before
    terminal.resize(20, 5)
    terminal.wait_for("Needs 80x24")
    terminal.resize(80, 24)
    terminal.wait_until(lambda: terminal.text == before)


@pytest.mark.parametrize("seats", ["Ada,easy", "easy,田中さんの長い名前"])
def test_what_is_drawn_bit_by_bit_equals_a_full_repaint(spytui, seats):
    terminal = spytui("play", "avenue", "--seats", seats, "--seed", "3")
    for _ in range(4):
        answer(terminal)
        asked(terminal)
        terminal.press(RIGHT)
        drawn = terminal.cells
        terminal.screen.erase_in_display(2)
        terminal.send(CTRL_L)
        terminal.wait_until(lambda drawn=drawn: terminal.cells == drawn, "the same screen")


def test_the_game_is_drawn_though_errors_go_to_a_file(spytui, tmp_path):
    with (tmp_path / "errors").open("wb") as errors:
        spytui(*PLAY, stderr=errors).wait_for(FACE_UP)
    assert (tmp_path / "errors").read_bytes() == b""
