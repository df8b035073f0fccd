"""What is asked of every terminal, whether it is this machine's or at the far end of SSH."""

import re

AFRESH = "\x00"
"""A key that does nothing. After it, the next is not taken for the last one held or doubled."""
REPORTS = (
    *(b"\x1b[MC1+", b"\x1b[MC4+", b"\x1b[M 12", b"\x1b[MC\xff1", b"\x1b[MC\x002"),  # X10 mouse
    *(b"\x1b[MC\xc4\x801", b"\x1b[t12", b"\x1b[T121212"),  # in UTF-8; highlight tracking
    *(b"\x1b[35;1;2M", b"\x1b[<35;-1;2M", b"\x1b[<128;9;20M\x1b[<128;9;20m"),  # urxvt and SGR
    *(b"\x1b[1;2R", b"\x1b[12;21R", b"\x1b[?1;2;1R", b"\x1b[0n", b"\x1b[?997;1n"),  # status
    *(b"\x1b[?62;1;2c", b"\x1b[>1;4000;12c", b"\x1b/Z", b"\x1b[2;1;1;112;112;1;0x"),  # attributes
    *(b"\x1b[?2004;1$y", b"\x1b[4;2$y", b"\x1b[?1u", b"\x1b[>4;2m", b"\x1b[8;24;80t"),  # modes
    *(b"\x1b]11;rgb:1212/1212/1212\x07", b"\x1b]l1\r2\r\x1b\\", b"\x1b]52;c;12\x1b\\"),  # OSC
    *(b"\x1bP>|XTerm(312)\x1b\\", b"\x1bP1$r1;2m\x1b\\", b"\x1b_Gi=12;OK\x1b\\"),  # DCS and APC
    *(b"\x1b^12\x1b\\", b"\x1bX12\x1b\\", b"\x1b[O", b"\x1b[I"),  # PM, SOS and focus
    *(b"\x9b1;2R", b"\xc2\x9b?1;2c", b"\x9d11;12\x9c", b"\x901$r12\x9c"),  # with 8-bit controls
    *(b"\x1b[49~", b"\x1b[50A", b"\x1b[49;1:3u", b"\x1b[57441;2u"),  # no key, a release, Shift
)
"""What terminals send unasked, or in reply. Most would make a move if they were typed out."""
NOISE = (
    b"\xe9\x41",
    b"\xff\xfe",
    *("\x1b[1:2u", "\x1b[9999999u", "\x1b[1;2;3;4z", f"\x1b[{'12' * 40}u"),
    "\x1b[200~1\r2\rq\r\x1b[201~",
)
MARKUP = "[/ [/oops] x\\"
WIDE = "田中さんの長い名前"
ESCAPING = "B\x1b[2J\x9b2Jo"
_COLOURS = {*range(30, 50), *range(90, 108)}


def has_colour(output):
    selections = re.findall(rb"\x1b\[([\d;]+)m", output)
    return any(int(code) in _COLOURS for each in selections for code in each.split(b";"))


def edges(screen, rows):
    """The columns of the upright borders, for each of these rows."""
    columns = range(screen.columns)
    return {tuple(x for x in columns if screen.buffer[y][x].data in ("│", "║")) for y in rows}
