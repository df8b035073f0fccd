"""The pawns: a spy in a hat and a long coat, running to the right."""

from spytui.ui.drawing.sprites import Sprite

INKS = {"s": "#f3c8a0", "e": "#16161f", "f": "#e6e0cf"}
"""Skin, dark glasses and shoes. A side gives the coat `b` and its shade `B` their colours."""

RUNNERS = (
    Sprite(".bbb. BBBBB .sss. .bbb. bbbbb .BbB."),
    Sprite("..bbb.. .BBBBBB ..sses. ..ssss. .bbbbbs sbbbbb. .BB.BB. ff...ff"),
    Sprite("""
        ...bbbb.. ...bbbb.. .BBBBBBBB ...sees.. ...ssss.. ..bbss... .bbbbbb.s s.bbbbbbb
        ..bbbbb.. .bbBBBBB. Bbb..bb.. ff....ff.
    """),
    Sprite("""
        .....bbbb.... ....bbbbbb... ....BBBBBB... ..bbbbbbbbbb. .....seees... .....ssssss..
        ....bsssss... ...bbbsss..s. .bbbbbbbbb.b. .b..bbbbbbbb. .s..bbbbb.... ...BBBBBBB...
        .bbbbbbbbbb.. bbbbB..bbBB.. .BB......BB.. ff.......fff.
    """),
)
RUNNING_LEFT = tuple(runner.mirrored() for runner in RUNNERS)
