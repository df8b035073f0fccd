import pytest

from spytui.ui import keys
from spytui.ui.drawing.canvas import Canvas
from spytui.ui.widgets.bars import key_bar

KEYS = [keys.CHOOSE, keys.HINT, keys.NOTES, keys.LOG, keys.RULES, keys.HELP, keys.MENU]


@pytest.mark.parametrize(
    ("width", "shown"),
    [
        (68, "↑↓ move  ⏎ choose  h hint  n notes  l log  r rules  ? help  q menu"),
        (67, "⏎ choose  h hint  n notes  l log  r rules  ? help  q menu"),
        (52, "⏎ choose  h hint  n notes  r rules  ? help  q menu"),
        (43, "⏎ choose  h hint  r rules  ? help  q menu"),
        (34, "⏎ choose  h hint  ? help  q menu"),
    ],
)
def test_a_full_key_bar_keeps_the_rules_longer_than_the_log_and_notes(width, shown):
    canvas = Canvas(width, 1)
    canvas.keymap = keys.Keymap({})
    key_bar(canvas.area, KEYS, keys.Key("↑↓", "move"))
    assert canvas.text().strip() == shown
