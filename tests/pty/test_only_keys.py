"""Only what a person pressed, and meant, changes a save."""

import pytest

from spytui.games.catalog import CATALOG
from spytui.storage.records import read_record, write_record
from spytui.storage.saves import SaveState
from tests.pty.avenue import FACE_UP, PLAY, TAKE
from tests.pty.hardships import AFRESH, REPORTS
from tests.pty.positions import game_at, has_move
from tests.pty.terminal import CTRL_C, ENTER, ESCAPE

NO_ECHO = "mode = termios.tcgetattr(0); mode[3] &= ~termios.ECHO; termios.tcsetattr(0, 0, mode)"
KITTY_REPEAT = "\x1b[13;1:2u"


def left(terminal, saves):
    """The saves, once every key sent so far has been dealt with."""
    terminal.send(CTRL_C)
    assert terminal.exit_code() == 0
    return saves.list()


def moves(save):
    return [step for step in read_record(CATALOG, save.path).steps if step.startswith("1 ")]


def test_no_report_makes_a_move_and_real_keys_still_do(spytui, saves):
    terminal = spytui(*PLAY)
    terminal.wait_for(FACE_UP)
    before = saves.list()[0].path.read_bytes()
    terminal.send(*REPORTS, "?")
    terminal.wait_for("How to play")
    assert saves.list()[0].path.read_bytes() == before
    terminal.send(ESCAPE)
    terminal.wait_for(FACE_UP)
    # That Esc turns out to have begun a report.
    terminal.send("[MC12", "?")
    terminal.wait_for("How to play")
    assert saves.list()[0].path.read_bytes() == before
    terminal.send("\x1b[27u", "\x1b[49u", "\x1b[57401u")
    terminal.wait_for(TAKE)
    assert len(moves(*left(terminal, saves))) == 1


def test_no_report_answers_in_line_mode(spytui, saves):
    terminal = spytui(*PLAY, "--plain", prelude=NO_ECHO)
    terminal.wait_for("or help.")
    lines = [each + b"\n" for each in REPORTS if b"\r" not in each]
    terminal.send(*lines, "h\n", "hi\n", b"\x1b[MC1+qu\x1b[1;2Rit\n")
    assert terminal.exit_code() == 0
    (save,) = saves.list()
    assert not moves(save) and "assisted" not in read_record(CATALOG, save.path).extra


@pytest.mark.parametrize("ctrl_c", ["\x1b[1089::99;5u", "\x1b[1089;5u"])
def test_ctrl_c_quits_on_a_cyrillic_layout(spytui, ctrl_c):
    terminal = spytui()
    terminal.wait_for("Agent Avenue")
    terminal.send(ctrl_c)
    assert terminal.exit_code() == 0
    assert b"\x1b[>5u" in terminal.output and b"\x1b[<u" in terminal.output


def test_characters_committed_together_all_arrive(spytui):
    terminal = spytui()
    terminal.wait_for("Agent Avenue")
    terminal.send("r")
    terminal.wait_for("Rules")
    terminal.send("\x1b[0;;20320:22909:19990:30028:21834u")
    terminal.wait_for("你好世界啊")


@pytest.mark.parametrize("repeat", [ENTER, KITTY_REPEAT])
def test_a_held_enter_finishes_one_game_and_starts_no_other(spytui, saves, repeat):
    terminal = spytui("play", "avenue", "--seats", "me,random", "--seed", "3")
    terminal.wait_for(FACE_UP)

    def hold():
        terminal.send(repeat * 5)
        return saves.list()[0].state is SaveState.FINISHED

    terminal.wait_until(hold, "the end of the game")
    terminal.send(repeat * 20, AFRESH, ENTER, repeat * 20)
    terminal.wait_for("Rematch")
    assert len(left(terminal, saves)) == 1


def test_a_held_enter_starts_no_game_from_the_menu(spytui, saves):
    terminal = spytui()
    terminal.wait_for("Agent Avenue")
    terminal.send(ENTER * 20)
    terminal.wait_for("or doubled")
    terminal.send("n", KITTY_REPEAT * 20)
    assert left(terminal, saves) == []


@pytest.mark.parametrize(
    ("game", "seats", "guess"), [("zoologistics", 3, "copy"), ("animals-in-espionage", 2, "guess")]
)
@pytest.mark.parametrize("keys", [ENTER * 2, "1" * 20], ids=["doubled", "held"])
def test_a_doubled_key_makes_no_final_guess(spytui, saves, game, seats, guess, keys):
    saves.folder.mkdir(parents=True)
    path = saves.folder / "game.json"
    record = game_at(game, has_move(guess), seats=seats, edition=1).record()
    write_record(path, record)
    terminal = spytui("resume", str(path))
    terminal.wait_for("q Menu")
    terminal.send(keys)
    terminal.wait_for("or doubled")
    assert read_record(CATALOG, path).steps == record.steps
    terminal.send(AFRESH, ENTER)
    assert moves(*left(terminal, saves))[-1].startswith(f"1 {guess}")
