"""The pictures of Spy 'n Battle: one for each kind of card, the options' icons, and the cover."""

from collections.abc import Mapping

from spytui.ui.drawing.sprites import Art, Sprite

_INKS = {
    "k": "#15161d",
    "K": "#343848",
    "m": "#8d95a6",
    "M": "#c9cfdb",
    "n": "#5b6273",
    "w": "#fffaf0",
    "d": "#2f4420",
    "g": "#4c6b2c",
    "G": "#7a9c42",
    "r": "#d23b33",
    "R": "#8c211f",
    "s": "#f0c39b",
    "S": "#c98f66",
    "c": "#a9763c",
    "C": "#6e4722",
    "y": "#f6c945",
    "Y": "#c98f1e",
    "b": "#2a6fc0",
    "B": "#8fd3ff",
    "o": "#ff9a52",
    "O": "#a8521c",
    "1": "#1a1c38",
    "2": "#352650",
    "3": "#66305a",
    "4": "#b04a52",
    "5": "#ec8450",
    "6": "#25382a",
    "7": "#2f4733",
}


def _art(*drawings: str, flat: str) -> Art:
    return Art(*(Sprite(rows, **_INKS) for rows in drawings), flat=flat)


TANK = _art(
    ".ggkkk GGGGG. kmkmk.",
    "..GG.... .Ggggkkk GGGGGGG. kmkmkmk. .kkkkk..",
    "..GG.... .Ggggkkk .dggd... GGGGGGG. kmkmkmk. .kkkkk..",
    """
    ...dd..... ..GGGG.... .Ggyggkkkk .dgggd.... GGGGGGGGG. gggggggggd kmkmkmkmkk .kkkkkkkk.
    """,
    """
    ..k........... ..k.ddd....... ..kGGGGG...... ..Ggggggg....k ..Ggyygggkkkkk ..dgggggd....k
    .GGGGGGGGGGG.. Gggggggggggggd dddddddddddddd kmMkmMkmMkmMkk kmmkmmkmmkmmk. .kkkkkkkkkkk..
    """,
    flat=" _n==-\n(oooo)",
)
PLANE = _art(
    "r..b.. rrrrrk ..RR..",
    "..kkkk.. rwrBBrwr RRRrrRRR ...rr... ..RRRR..",
    "..kkkk.. ...rr... rwrBBrwr RRRrrRRR ...rr... ..RRRR..",
    """
    ..nnkknn.. ....rr.... .rrrBBrrr. rwrrbbrrwr RRRRrrRRRR ....rr.... ....rr.... ..RRrrRR..
    """,
    """
    ...nnnkknnn... ......yy...... .....rrrr..... .rrrrrBBrrrrr. rrwwrrbbrrwwrr rrwwrrrrrrwwrr
    .RRRRRrrRRRRR. ......rr...... ......rr...... ......rr...... ....rrRRrr.... ...RRRRRRRR...
    """,
    flat="--o--\n -^-",
)
SPY = _art(
    "..kk.. .kkkk. .CSSC.",
    "..KKKK.. kkkkkkkk .skssks. .cssssc. cccCCccc",
    "..KKKK.. kkkkkkkk .skssks. ..ssss.. .cCwwCc. cccCCccc",
    """
    ...KKKK... ...rrrr... .kkkkkkkk. ..ssssss.. ..kksskk.. .c.ssss.c. .ccCwwCcc. ccccCCcccc
    """,
    """
    ....KKKKKK.... ....KKKKKK.... ....rrrrrr.... .kkkkkkkkkkkk. ...SSSSSSSS... ...kBkkkkBk...
    ...kkksskkk... ..c.ssssss.c.. ..cc.sSSs.cc.. .cccCwkkwCccc. ccccCCwwCCcccc cccccCCCCccccc
    """,
    flat="_/^\\_\n(o-o)",
)
LETTER = _art(
    "CyyyyC yCrrCy YYYYYY",
    "CYYYYYYC yCyyyyCy yyCrrCyy yyyRRyyy YYYYYYYY",
    "........ CYYYYYYC yCyyyyCy yyCrrCyy yyyRRyyy YYYYYYYY",
    """
    .......... CYYYYYYYYC yCyyyyyyCy yyCyyyyCyy yyyCrrCyyy yyyyRRyyyy yyyyyyyyyy YYYYYYYYYY
    """,
    """
    ..wwwwwwwwww.. ..wnnnwnnnnw.. CYYYYYYYYYYYYC yCyyyyyyyyyyCy yyCyyyyyyyyCyy yyyCCyrryCCyyy
    yyyyyrrrryyyyy yyyyyrrRRyyyyy yyyYyyRRyyYyyy yyYyyyyyyyyYyy yYyyyyyyyyyyYy YYYYYYYYYYYYYY
    """,
    flat="|\\ /|\n|_v_|",
)
WALL = _art(
    "MMnMMn nnnnnn MnMMnM nnnnnn",
    "MMMnMMMn mmmnmmmn nnnnnnnn MnMMMnMM mnmmmnmm nnnnnnnn",
    """
    MMMMnMMMMn mmmmnmmmmn nnnnnnnnnn MMnMMMMnMM mmnmmmmnmm nnnnnnnnnn MMMMnMMMMn mmmmnmmmmn
    """,
    """
    .k..k..k..k..k k.kk.kk.kk.kk. .k..k..k..k..k MMMMnMMMMnMMMM mmmmnmmmmnmmmm nnnnnnnnnnnnnn
    MMnMMMMnMMMMnM mmnmmmmnmmmmnm nnnnnnnnnnnnnn MMMMnMMMMnMMMM mmmmnmmmmnmmmm nnnnnnnnnnnnnn
    """,
    flat="▒▒▒▒▒\n▒▒▒▒▒",
)
CARDS = (TANK, PLANE, SPY, LETTER)
"""From the strongest to the weakest."""

BLAST = _art(
    ".r.r. ryyyr .ywy. r.r.r",
    "r..r..r .ryoyr. .oywyo. rywwwyr .royor. r..r..r",
    flat="\\|/\n/|\\",
)

SCENERY = (
    Art(
        Sprite("..l.. .lld. .lld. llldd ..d.."),
        Sprite("..ll... .llld.. lllld.. .ddd.l. ..d.lld"),
        Sprite("...l..... ..lld.... .llldd.l. ..lld.lld .lllddlld llllddddd ...d...d."),
    ),
    Art(
        Sprite("l.l.. .l... ..... ..l.l ...l."),
        Sprite("l.l.... .l..... ....l.l .....l."),
        Sprite("l.l...... .l....... .....l.l. ......l.. ..l.l.... ...l....."),
    ),
)
"""Trees and grass for empty squares, in a darker and a lighter shade of the ground."""

ICONS: Mapping[str, Art] = {
    "spy": _art(
        ".kk....kk. .kk.nn.kk. kKKknnkKKk kBBk..kBBk kbBk..kbBk .kk....kk.", flat="(O)=(O)"
    ),
    "attack": _art(
        ".n......n. ..nn..nn.. ....nn.... .Ynn..nnY. .CY....YC. C........C", flat="\\ /\n X "
    ),
    "peek": _art("...kkkk... .kkwbbwkk. kwwbkkbwwk kwwbkkbwwk .kkwbbwkk. ...kkkk...", flat="<(o)>"),
    "move": _art(
        ".......k.. bbb....kk. bBb.kkkkkk bBb.kkkkkk bbb....kk. .......k..", flat="[#] -->"
    ),
    "switch": _art(
        ".......b.. .bbbbbbbb. .......b.. ..O....... .OOOOOOOO. ..O.......", flat="-->\n<--"
    ),
    "pass": _art("..CCCCCC.. ...yyyy... ....yy.... ....mm.... ...myym... ..CCCCCC..", flat=". . ."),
}
"""By the name of each option."""


def _scene(width: int, height: int, horizon: int, *figures: tuple[Sprite, int, int]) -> Sprite:
    """Figures before a sunset, on the squares of the board."""
    rows = [
        ["12345"[5 * y // horizon]] * width
        if y < horizon
        else ["67"[(x // 6 + (y - horizon) // 3) % 2] for x in range(width)]
        for y in range(height)
    ]
    for sprite, left, top in figures:
        for y, row in enumerate(sprite.rows, top):
            for x, ink in enumerate(row, left):
                if ink != ".":
                    rows[y][x] = ink
    return Sprite(" ".join(map("".join, rows)), **_INKS)


_BLUE_BACK = Sprite("BBBBBBB BbbbbbB BbwwbbB BbbbwbB BbbwbbB BbbbbbB BbbwbbB BBBBBBB")
_ORANGE_BACK = Sprite(" ".join(_BLUE_BACK.rows).replace("B", "o").replace("b", "O"))
_MOON = Sprite(".www. www.. ww... www.. .www.")

COVER = Art(
    _scene(
        36,
        16,
        11,
        (PLANE.sprites[2], 15, 0),
        (TANK.sprites[3], 1, 6),
        (BLAST.sprites[0], 11, 6),
        (_ORANGE_BACK, 17, 7),
        (SPY.sprites[3], 25, 8),
    ),
    _scene(
        60,
        28,
        18,
        (_MOON, 52, 2),
        (PLANE.sprites[3], 22, 1),
        (PLANE.sprites[2], 10, 3),
        (PLANE.sprites[2], 36, 3),
        (TANK.sprites[4], 2, 12),
        (BLAST.sprites[1], 16, 13),
        (_ORANGE_BACK, 24, 14),
        (_BLUE_BACK, 33, 14),
        (LETTER.sprites[2], 28, 22),
        (SPY.sprites[4], 44, 16),
    ),
    flat=r"""
           --o--              _/^\_
            -^-               (o-o)
         _n==-   \|/         /|\_/|\
        (oooo)   /|\
        ╭───╮╭───╮╭───╮╭───╮╭───╮╭───╮
        │●10││● 3││◆ ?││◆ ?││▒▒▒││● 1│
        ╰───╯╰───╯╰───╯╰───╯╰───╯╰───╯
    """.rstrip(),
)
