import pytest
from textual.geometry import Region

from spytui.ui.game.navigation import following, step

GRID = {name: Region(n % 3 * 10, n // 3 * 3, 9, 3) for n, name in enumerate("abcdef")}


@pytest.mark.parametrize(
    ("start", "arrow", "end"),
    [("a", "right", "b"), ("b", "down", "e"), ("f", "right", "d"), ("b", "up", "e")],
)
def test_an_arrow_keeps_in_line_and_goes_round(start, arrow, end):
    assert step(GRID, start, arrow) == end


def test_tab_follows_the_order_of_painting():
    assert (following(GRID, "c", 1), following(GRID, "a", -1)) == ("d", "f")


def test_a_lost_cursor_goes_to_the_first_spot_if_there_is_one():
    assert (step(GRID, None, "up"), step({}, None, "up")) == ("a", None)
