import pytest
from textual.geometry import Region, Size

from spytui.ui.drawing.ascii import drawn_in_ascii
from spytui.ui.drawing.canvas import Canvas
from spytui.ui.drawing.colours import Palette, contrast
from spytui.ui.drawing.sprites import Art, Sprite
from spytui.ui.themes import COLOURS

RED, BLUE = "#ff0000", "#0000ff"


def canvas_of(width=8, height=2, theme="dark", flat=False):
    return Canvas(Size(width, height), Palette(COLOURS[theme], flat))


def test_a_cell_is_two_pixels_and_a_dot_is_clear():
    canvas = canvas_of()
    canvas.area.fill(BLUE)
    canvas.area.sprite(Sprite("r. rr", r=RED), 0, 0)
    assert canvas.rows[0][:2] == [(" ", RED, RED, False), ("▀", BLUE, RED, False)]


def test_nothing_is_drawn_outside_an_area_and_cut_text_is_listed():
    canvas = canvas_of()
    area = canvas.area.part(2, 0, 3, 1)
    area.block(-1, -1, 9, 9, RED)
    area.text(0, 0, "abcd")
    assert [cell[2] == RED for cell in canvas.rows[0]] == [False] * 2 + [True] * 3 + [False] * 3
    assert (canvas.strip(0).text, canvas.cut) == ("  abc   ", ["abcd"])
    assert canvas.rows[1] == canvas_of().rows[1]


def test_wide_and_combining_letters_keep_the_columns():
    canvas = canvas_of()
    assert canvas.area.text(0, 0, "密e\u0301x") == 4
    assert canvas.strip(0).text == "密e\u0301x    "
    assert drawn_in_ascii(canvas.strip(0).text) == "??ex    "


@pytest.mark.parametrize("theme", ["dark", "light", "high-contrast"])
def test_text_is_readable_in_any_colour_on_any_other(theme):
    canvas = canvas_of(theme=theme)
    for ground in COLOURS[theme]:
        for ink in COLOURS[theme]:
            canvas.area.fill(ground)
            canvas.area.text(0, 0, "a", ink)
            assert contrast(*canvas.rows[0][0][1:3]) >= 4.5


@pytest.mark.parametrize("theme", ["dark", "light", "high-contrast"])
def test_a_themes_own_inks_are_readable_on_its_paper(theme):
    colours = COLOURS[theme]
    inks = colours.keys() - {"paper", "felt", "bar", "line", "card", "glow"}
    assert [ink for ink in inks if contrast(colours[ink], colours["felt"]) < 4.5] == []


def test_a_picture_takes_the_finest_form_that_nearly_fills_its_place_or_else_its_flat_one():
    small, large = Sprite("r", r=RED), Sprite("rrr rrr rrr", r=BLUE)
    art = Art(small, large, flat="ab")
    assert [art.fitting(side, side) for side in (2, 4, 6)] == [(small, 2), (large, 1), (large, 2)]
    flat = canvas_of(4, 1, flat=True)
    flat.area.picture(art)
    assert flat.strip(0).text == " ab "


def test_only_the_stretch_that_changed_is_a_difference():
    before, after = canvas_of(), canvas_of()
    after.area.text(3, 1, "ab")
    assert list(after.differences(before)) == [Region(3, 1, 2, 1)]
