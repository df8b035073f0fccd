import pytest
from rich.color import ColorSystem, ColorType
from rich.segment import Segment
from rich.style import Style

from spytui.ui.filters import DepthFilter
from tests.ui.game.deals import dealt
from tests.ui.tables import at_table

KINDS = {
    "xterm-direct": {ColorType.TRUECOLOR},
    "xterm-256color": {ColorType.EIGHT_BIT},
    "xterm": {ColorType.STANDARD},
    "vt100": set(),
}


@pytest.mark.parametrize("term", KINDS)
async def test_a_terminal_is_sent_only_the_colours_and_signs_that_it_has(term):
    async with at_table(dealt(bots=[2]), size=(120, 36), term=term) as driver:
        for keys in ([], ["?"], ["escape", "!"], ["y", "enter"]):
            await driver.press(*keys)
            styles = [segment.style for row in driver.strips for segment in row if segment.style]
            colours = {each for style in styles for each in (style.color, style.bgcolor) if each}
            assert {colour.type for colour in colours} == KINDS[term]
            assert driver.text.isascii() == (term == "vt100")


async def test_with_no_colour_the_focused_button_is_in_reverse():
    async with at_table(dealt(bots=[2]), term="vt100") as driver:
        await driver.press("!")
        lit = "".join(s.text for row in driver.strips for s in row if s.style and s.style.reverse)
        assert "Cancel" in lit and "Resign" not in lit


@pytest.mark.parametrize("colour", ["#262a38", "#3a3020", "#f0b94a", "#4f94d6"])
def test_in_256_colours_each_stays_near_what_it_was(colour):
    segments = [Segment(" ", Style(bgcolor=colour))]
    (shown,) = DepthFilter(ColorSystem.EIGHT_BIT).apply(segments, None)
    pairs = zip(shown.style.bgcolor.get_truecolor(), bytes.fromhex(colour[1:]), strict=True)
    assert max(abs(now - was) for now, was in pairs) <= 22
