from hypothesis import given, settings
from hypothesis import strategies as st

from spytui.ui.drawing.canvas import Canvas
from spytui.ui.drawing.text import width_of

WRITINGS = st.lists(st.tuples(st.integers(0, 29), st.text("ab田中", max_size=6)), max_size=6)


def painted(writings):
    canvas = Canvas(30, 1)
    for x, text in writings:
        canvas.area.put(x, 0, text)
    return canvas


def test_what_does_not_fit_stays_in_its_area_and_is_reported():
    canvas = Canvas(10, 1)
    canvas.area.part(1, 0, 3).put(0, 0, "田中")
    assert (canvas.text(), canvas.cut_off) == (" 田", ["田中"])


def test_markup_is_text_and_control_characters_are_not():
    text = painted([(0, "[/oops]\x1b[2J\x07")]).text()
    assert text.startswith("[/oops]") and text.isprintable()


@settings(derandomize=True, deadline=None, database=None)
@given(WRITINGS, WRITINGS)
def test_the_changes_are_whole_characters_that_turn_old_into_new(before, after):
    old, new = painted(before), painted(after)
    for y, start, end in list(new.changes(old)):
        patch = list(new.row(y, start, end))
        assert width_of(patch) == end - start
        old.area.put(start, y, patch)
    assert old.cells == new.cells
