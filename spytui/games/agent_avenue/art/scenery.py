"""What stands along the street, each in several sizes, in the colours of the evening."""

from spytui.ui.drawing.sprites import Art, Sprite

EVENING = {
    "r": "#7a4552",  # roof
    "R": "#5a3342",
    "w": "#8d8590",  # wall
    "W": "#6d6778",
    "l": "#ffd978",  # a lit window
    "g": "#2f3a5c",  # a dark one
    "d": "#3d2a2a",  # door
    "k": "#1b1c2b",
    "m": "#5c9e55",  # leaves, from light to dark
    "n": "#3b7d47",
    "N": "#275a3a",
    "t": "#6b4a32",  # wood
    "a": "#f5c542",  # awning
    "A": "#5b3a8c",
    "i": "#a3a9bd",  # iron
    "u": "#3c78b4",  # water
    "c": "#a8e4ff",
    "p": "#f08cc0",
}


def _art(*sizes: str, flat: str = "") -> Art:
    return Art(*(Sprite(rows, **EVENING) for rows in sizes), flat=flat)


COTTAGE = _art(
    ".rrrr. rrrrRR .lwdW. .wwdW.",
    "..rrr.. .rrrrR. rrrrrRR .lwdwl. .wwdwW.",
    "........W.. ..rrrrrrW.. .rrrrrrrrR. RRRRRRRRRRR .wllwwwggW. .wllwdwggW. .wwwwdwwwW.",
    """
    ............WW... ...rrrrrrrrrWW... ..rrrrrrrrrrrrR.. .rrrrrrrrrrrrrRR.
    RRRRRRRRRRRRRRRRR .WWWWWWWWWWWWWWW. .wlllwwwwwwwggwW. .wlllwwdddwwggwW.
    .wtttwwdddwwttwW. .wwwwwwddlwwwwwW. .nmnwwwdddwwwnmn.
    """,
    flat=" ____\n/____\\\n|o[]o|",
)
VILLA = _art(
    "..r.. .rlR. rwwWR .ldW.",
    "..r.. .rrR. rwlwR .wwW. .ldW.",
    "...r... ..rrR.. .rwlwR. rwwwwWR .lwwwl. .wwdwW. .wwdwW.",
    "....r.... ...rrR... ..rrwRR.. .rrwlwRR. rrwwwwWRR .wlwwwgW. .wwwwwwW. .wlwdwlW. .wwwdwwW.",
    """
    ......r...... .....rrR.WW.. ....rrwRRWW.. ...rrwwwRRW.. ..rrwwlwwRR.. .rrwwwlwwWRR.
    rrwwwwwwwwWRR .wllwwwwwggW. .wllwwwwwggW. .wwwwRRRwwwW. .wggwdddwllW. .wggwddlwllW.
    .wwwwdddwwwW.
    """,
    flat="  /\\\n /  \\\n |[]|",
)
TERRACE = _art(
    "RRRRRR wlwgwW wwwwwW wgwdwW",
    "RRRRRR wlwgwW wwwwwW wgwdwW wwwdwW",
    ".W....W. RRRRRRRR wlwgwlwW wwwwwwwW wgwlwlwW wwwwwwwW wlwddwlW wwwddwwW",
    """
    ..W.......W.. .rrrrrrrrrrR. RRRRRRRRRRRRR wllwwggwwllwW wllwwggwwllwW wwwwwwwwwwwwW
    wggwwllwwllwW wggwwllwwllwW wwwwwwwwwwwwW rwrwrwrwwRRRW wlllllwwwdddW wlllllwwwddlW
    wwwwwwwwwdddW
    """,
    flat="______\n|o  o|\n|_[]_|",
)
HOME = _art(
    """
    ....r.W.. ...rrRW.. ..rrrrR.. .rrrlrRR. rrrrrrRRR .wwwwwwW. .wlwwwlW. .wlwdwlW. .wwwdwwW.
    .nwwdwwn.
    """,
    """
    ......r...... .....rrR.WW.. ....rrrrRWW.. ...rrrrrRRW.. ..rrrlllrRR.. .rrrrlllrrRR.
    rrrrrrrrrrRRR .WWWWWWWWWWW. .wllwwwwwllW. .wllwwwwwllW. .wwwwRRRwwwW. .wllwdddwllW.
    .wllwddlwllW. .wwwwdddwwwW. nmnwwdddwwnmn
    """,
    """
    ........r........ .......rrR..WW... ......rrrrR.WW... .....rrrrrRRWW... ....rrrwwwrRRW...
    ...rrrwlllwrRR... ..rrrrwlllwrrRR.. .rrrrrrrrrrrrRRR. RRRRRRRRRRRRRRRRR .WWWWWWWWWWWWWWW.
    .wrllrwwwwwrllrW. .wrllrwwwwwrllrW. .wwwwwwwwwwwwwwW. .wwwwwrrrrRwwwwW. .wlllwwdddwwlllW.
    .wlllwwdddwwlllW. .wpnpwwddlwwpnpW. .wwwwwwdddwwwwwW. nmnnwwiiiiiwwnmnn
    """,
    flat=" /^\\\n/___\\\n|_n_|",
)
STALL = _art(
    ".AaAaA. aAaAaAa .tkkkt. .ttttt.",
    ".AaAaAaA. aAaAaAaAa a.a.a.a.a .tkkkkkt. .tkkkkkt. .ttttttt. .t.....t.",
    """
    ..AaaAaaAaa.. .aAaaAaaAaaA. aaAaaAaaAaaAa aa.aa.aa.aa.a .tkkkkkkkkkt. .tkkkkkkkkkt.
    .tpckkkkkmlt. ttttttttttttt .tdtdtdtdtdt.
    """,
)
TREE = _art(
    ".m. mnn nnN .t.",
    ".mmn. mmnnn mnnnN .nNN. ..t.. ..t..",
    "..mmn.. .mmnnn. mmnnnnN mnnmnnN nnnnnNN .nNNNN. ...t... ...t...",
    """
    ...mmmn... .mmmmnnnn. .mmnnnnnnN mmnnnmnnnN mnnnmmnnNN nnnnnnnnNN .nnNnnNNN.
    ..NNNNNN.. ....tt.... ....tt.... ...tttt...
    """,
    flat=" @@\n@@@@\n ||",
)
LAMP = _art("l i i i", "k l k i i i i", ".k. klk lll .i. .i. .i. .i. .i. .i. iii")
FOUNTAIN = _art(
    "...c.c... ..c.c.c.. ....i.... .iuuiuui. iuucuuuui .iiiiiii.",
    """
    .....cc.cc..... ....c..c..c.... ...c..iii..c... ...c...i...c... ..iiiuuiuuiii..
    .iuucuuiuucuui. .iuuuuuuuuuuui. ..iiiiiiiiiii.. ...WWWWWWWWW...
    """,
    """
    ........cc.cc........ .......c..c..c....... ......c...c...c...... ......c.iiiii.c......
    .....c...iii...c..... .....c....i....c..... ...iiiiuuuiuuuiiii... .iiuucuuuiiiuuucuuii.
    iuuuuuuucuuucuuuuuuui iuuucuuuuuuuuuuucuuui .iiuuuuuuuuuuuuuuuii. .WWiiiiiiiiiiiiiiiWW.
    ...WWWWWWWWWWWWWWW...
    """,
    flat="  .':'.\n    |\n(~~~~~~~)",
)
FLOWERS = _art("p.a nnn", ".p.a. anpnp nNnNn")
ARROWS = {
    "→": Sprite("x.. xx. xxx xx. x.."),
    "←": Sprite("..x .xx xxx .xx ..x"),
    "↓": Sprite("xxxxx .xxx. ..x.."),
    "↑": Sprite("..x.. .xxx. xxxxx"),
}
