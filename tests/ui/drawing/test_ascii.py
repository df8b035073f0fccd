from pathlib import Path

import spytui
from spytui.ui.drawing.ascii import STAND_IN_FOR, drawn_in_ascii
from spytui.ui.game.state import SIDES


def test_every_sign_that_we_draw_has_a_stand_in():
    root = Path(spytui.__file__).parent
    files = [file for kind in ("py", "md", "tcss") for file in root.rglob(f"*.{kind}")]
    used = {char: file for file in files for char in file.read_text("utf-8") if not char.isascii()}
    assert len(used) > 50
    signs = {char: file for char, file in used.items() if not char.isalpha()}
    assert not {sign: file for sign, file in signs.items() if sign not in STAND_IN_FOR}
    drawn = [char for char, file in used.items() if file.parent.name != "terminal"]  # a key map
    assert "?" not in drawn_in_ascii("".join(drawn))


def test_the_sides_shapes_stay_distinct():
    assert len({STAND_IN_FOR[side.shape] for side in SIDES}) == len(SIDES) >= 6


def test_names_keep_their_width():
    assert drawn_in_ascii("Zoë 李e\u0301│") == "Zoe ??e|"
