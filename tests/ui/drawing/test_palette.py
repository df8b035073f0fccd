import pytest
from rich.color import Color, ColorSystem

from spytui.storage.settings import THEMES
from spytui.ui.drawing.palette import COLOURS, Palette, seat_mark

XTERM = (
    *("000000", "cd0000", "00cd00", "cdcd00", "0000ee", "cd00cd", "00cdcd", "e5e5e5"),
    *("7f7f7f", "ff0000", "00ff00", "ffff00", "5c5cff", "ff00ff", "00ffff", "ffffff"),
)


def luminance(colour):
    parts = colour.get_truecolor().normalized
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", THEMES)
def test_every_ink_for_words_has_the_contrast_that_wcag_asks(theme):
    palette = Palette(theme, "amber", ColorSystem.TRUECOLOR)
    for ink in COLOURS.keys() - {"paper", "panel", "line"}:
        style = palette.style(ink)
        darker, lighter = sorted(map(luminance, (style.color, style.bgcolor)))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, ink


@pytest.mark.parametrize("theme", THEMES)
def test_sixteen_colours_read_whatever_the_terminals_own_background(theme):
    palette = Palette(theme, "amber", ColorSystem.STANDARD)
    for ink in COLOURS.keys() - {"paper", "panel"}:
        style = palette.style(f"{ink} on-panel")
        assert not style.color.is_default
        assert style.bgcolor == palette.style(ink).bgcolor
        shown = (Color.parse(f"#{XTERM[c.number]}") for c in (style.color, style.bgcolor))
        darker, lighter = sorted(map(luminance, shown))
        assert (lighter + 0.05) / (darker + 0.05) >= 3, ink
    assert len({palette.style(seat_mark(seat)[1]).color for seat in range(1, 7)}) == 6


def test_without_colour_the_cursor_and_seats_still_show():
    style = Palette("dark", "amber", None).style("accent bold reverse")
    assert (style.color, style.bgcolor, style.reverse) == (None, None, True)
    assert len({seat_mark(seat)[0] for seat in range(1, 7)}) == 6


@pytest.mark.parametrize("depth", [ColorSystem.STANDARD, ColorSystem.EIGHT_BIT])
def test_colours_keep_to_the_terminals_depth(depth):
    assert Palette("dark", "teal", depth).style("accent").color.system is depth
