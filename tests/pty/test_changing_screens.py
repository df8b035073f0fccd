"""What only a real terminal shows: the way into line mode, and a double click."""

from tests.pty.terminal import CTRL_C, ENTER, ESCAPE
from tests.storage.samples import finished, store


def test_a_small_window_goes_on_in_line_mode_at_the_same_table(spytui, saves):
    terminal = spytui("play", "agent-avenue", size=(45, 30))
    terminal.wait_for("Needs 80x24")
    terminal.send("l")
    terminal.wait_for("\n1. ")
    assert terminal.left_changed() == []
    [before] = saves.list()
    terminal.send("1", ENTER, "1", ENTER)
    terminal.wait_until(lambda: saves.list()[0].steps > before.steps, "a move")
    terminal.send(CTRL_C)
    assert terminal.exit_code() == 0
    assert f"resume {before.id} --plain".encode() in terminal.output
    assert len(saves.list()) == 1 and terminal.left_changed() == []


def test_a_small_window_at_the_menu_goes_on_at_line_mode_s(spytui):
    terminal = spytui(size=(45, 30))
    terminal.wait_for("Needs 80x24")
    terminal.send("l")
    terminal.wait_until(lambda: b"What will you play?" in terminal.output)
    terminal.send("quit", ENTER)
    assert terminal.exit_code() == 0


def test_a_double_click_acts_on_one_screen_only(spytui, saves):
    record = finished()
    for _ in range(16):  # so that one is listed where the menu has Saves
        store(saves, record)
    newest = saves.list()[0]
    # However slow the machine, the two clicks are a double one.
    terminal = spytui(prelude="from textual.app import App; App.CLICK_CHAIN_TIME_THRESHOLD = 999")
    terminal.wait_for("q Quit")
    y = next(y for y, row in enumerate(terminal.rows, 1) if "s  Saves" in row)
    click = f"\x1b[<0;7;{y}M\x1b[<0;7;{y}m"
    terminal.send(click)
    terminal.wait_for("Kept in")
    terminal.wait_until(lambda: "Agent Avenue" in terminal.rows[y - 1], "a save under the mouse")
    terminal.send(click, "e")
    terminal.wait_for(f"./{newest.file}")
    terminal.send(ESCAPE)
    terminal.wait_until(lambda: "Copy the record" not in terminal.text)
    assert newest.file in "".join(row.strip() for row in terminal.rows)
