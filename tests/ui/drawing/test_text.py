from hypothesis import given, settings
from hypothesis import strategies as st

from spytui.ui.drawing.text import clipped, padded, plain, shortened, width_of, wrap


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("ab 田", max_size=60), st.integers(4, 20), st.integers(0, 2))
def test_wrapping_fits_the_width_and_loses_no_letter(text, width, hang):
    rows = wrap(text, width, hang)
    assert all(width_of(row) <= width for row in rows)
    assert "".join(map(plain, rows)).replace(" ", "") == text.replace(" ", "")


def test_wrapping_breaks_between_words_and_keeps_inks():
    first, second = wrap(["one two ", ("three", "bad")], 9, hang=2)
    assert (plain(first).rstrip(), plain(second)) == ("one two", "  three")
    assert ("three", "bad") in second


def test_a_long_message_is_clipped_to_its_rows():
    assert clipped("one two three four", 8, 2) == ["one two ", "three f…"]


def test_names_are_shortened_by_cells():
    assert (shortened("Ada", 3), shortened("田中さん", 6)) == ("Ada", "田中…")
    assert width_of(padded("田中さん", 6)) == 6
