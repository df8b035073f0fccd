"""What is asked of every terminal, whether it is this machine's or at the far end of SSH."""

import re

NOISE = (
    b"\xe9\x41",
    b"\xff\xfe",
    *("\x1b[1:2u", "\x1b[9999999u", "\x1b[1;2;3;4z", f"\x1b[{'12' * 40}u"),
    "\x1b[200~1\r2\rq\r\x1b[201~",
)
MARKUP = "[/ [/oops] x\\"
WIDE = "田中さんの長い名前"
ESCAPING = "B\x1b[2J\x9b2Jo"
HAND_ROWS, HAND_EDGES = range(18, 22), (1, 19, 20, 38, 39, 57, 58, 76)
"""Where four cards of Agent Avenue have their sides, at 80x24."""
_COLOURS = {*range(30, 50), *range(90, 108)}


def has_colour(output):
    selections = re.findall(rb"\x1b\[([\d;]+)m", output)
    return any(int(code) in _COLOURS for each in selections for code in each.split(b";"))


def edges(screen, rows):
    """The columns of the upright borders, for each of these rows."""
    columns = range(screen.columns)
    return {tuple(x for x in columns if screen.buffer[y][x].data in ("│", "║")) for y in rows}
