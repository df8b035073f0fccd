from pathlib import Path

import spytui
from spytui.ui.drawing.ascii import STAND_IN_FOR, drawn_in_ascii
from spytui.ui.game.state import SIDES


def test_every_sign_that_we_draw_has_a_stand_in():
    root = Path(spytui.__file__).parent
    files = [file for kind in ("py", "md", "tcss") for file in root.rglob(f"*.{kind}")]
    used = {char: file for file in files for char in file.read_text("utf-8") if not char.isascii()}
    assert len(used) > 50
    assert not {char: file for char, file in used.items() if char not in STAND_IN_FOR}


def test_the_sides_shapes_stay_distinct():
    assert len({STAND_IN_FOR[side.shape] for side in SIDES}) == len(SIDES) >= 6


def test_names_keep_their_width():
    assert drawn_in_ascii("Zoë 李e\u0301│") == "Zoe ??e|"
