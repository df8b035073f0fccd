import shutil

import pytest


def setting(**variables):
    return f"import os; os.environ.update({variables})"


MARKING_PAGER = setting(PAGER="sed s/^/paged:/")


def test_a_short_answer_is_styled_wrapped_and_not_paged(spytui):
    terminal = spytui("rules", "avenue", "daredevil", size=(44, 40), prelude=MARKING_PAGER)
    assert terminal.exit_code() == 0
    assert terminal.rows[0].startswith("Daredevil") and terminal.cells[0][0].bold
    assert max(map(len, terminal.rows)) < 44


@pytest.mark.parametrize("variables", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_styles_can_be_turned_off(spytui, variables):
    terminal = spytui("rules", "avenue", "mole", prelude=setting(**variables))
    assert terminal.exit_code() == 0
    assert terminal.output.startswith(b"Mole") and b"\x1b" not in terminal.output


@pytest.mark.parametrize(
    ("prelude", "paged"),
    [(MARKING_PAGER, True), (setting(PAGER=""), False), (setting(PAGER="no-such-pager"), False)],
)
def test_a_long_answer_goes_to_the_pager_if_there_is_one(spytui, prelude, paged):
    terminal = spytui("rules", "woods", "--all", prelude=prelude)
    assert terminal.exit_code() == 0
    assert b"CREDITS" in terminal.output
    assert (b"paged:" in terminal.output) == paged


@pytest.mark.skipif(not shutil.which("less"), reason="less is not installed")
def test_less_shows_the_top_in_style_and_gives_the_terminal_back(spytui):
    terminal = spytui("rules", "woods", "--all", prelude=setting(PAGER="less"))
    terminal.wait_until(lambda: terminal.rows[-1] == ":")
    assert terminal.rows[0] == "SUMMARY" and terminal.cells[0][0].bold
    terminal.send("q")
    assert (terminal.exit_code(), terminal.left_changed()) == (0, [])
