"""Each animal's portrait, in three sizes and in letters."""

from collections.abc import Mapping

from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.sprites import Art, Sprite

_SHARED_INKS = {
    "k": "#14141c",
    "w": "#f8f3e6",
    "r": "#d8403a",
    "y": "#ffd24a",
    "p": "#f29aa8",
    "t": "#c2a878",
    "u": "#8a7248",
    "h": "#4a5070",
}


def _whole(*drawings: str, flat: str, **inks: Colour) -> Art:
    return Art(*(Sprite(each, **_SHARED_INKS | inks) for each in drawings), flat=flat)


def _symmetric(*halves: str, flat: str, **inks: Colour) -> Art:
    """Each drawing is a left half. Its last column is the middle of the face."""
    drawings = (" ".join(row + row[-2::-1] for row in half.split()) for half in halves)
    return _whole(*drawings, flat=flat, **inks)


_CHAMELEON = _whole(
    """
    .....cc.. ..cccaaa. .aabawkaa aabaaaaaa
    aabacccb. a..a..a.. a.attttt. .aa......
    """,
    """
    .........cc.... ........caac... ....cccaaaaac.. ..ccaabaawwwaa. .caabaabawkwaaa
    .aabaabaawwwaaa caabaabaaaaaaaa aabaabaaabbbbb. aaayyyyyaccc... aa..aa..aa.....
    aa.ttaatttaattt aa..aa.uuuuuuuu .aa..a......... ..aaaa.........
    """,
    """
    .............cc...... ............caac..... ...........caaaac....
    ......c.c.caaaaaac... ....ccacacaaabbbaac.. ...caaabaaaabwwwbaac.
    ..caabaabaaabwkkbaaaa .caaabaabaaabwkkbaaka .aabaabaabaaabbbaaaaa
    caabaabaabaabaaaaaaaa aaabaabaabaaabbbbbbb. aabayyyyyyyaaccccc..r
    aaaa.aayyyyaacc.....r aaa..aa....aa......r. aab.ttaattttaattttttt
    aa...uaauuuuaauuuuuuu aab..aaa.........bb.. .aa.a..aa.......bab..
    .aab...aa........b... ..aaaaaa.............
    """,
    flat=r"""
         .^^-.
        /   (o>
        @ /\/\
    """,
    a="#6cc24a",
    b="#35803a",
    c="#b9ea72",
)

_FOX = _symmetric(
    "b.... ab... acaaa aaaaa aakaa wwaaa .wwwa ..wwk",
    """
    .b...... .bb..... .acb.... .acab... .aaaaaaa .aaaaaaa aabkkaaa
    aaawkaaa wwaaaaaa .wwwwaaa ..wwwwaa .t.wwwwk tttuwwww ttttuuwr
    """,
    """
    ..b........ ..bb....... ..bbb...... ..acab..... ..accab.... ..accaaaaaa ..aaaaaaaaa
    .aaaaaaaaaa .aabbbaaaaa .aaakkkbaaa aaaawykaaaa waaaaaaaaaa wwwwaaaaaaa .wwwwwwaaaa
    ..wwwwwwaaa .t.cwwwwwkk .ttu.cwwwwk ttttuu.cwww tttttuuuwwr ttttttuuuwr
    """,
    flat=r"""
        /\___/\
        \ o o /
         `\v/'
    """,
    a="#f5842e",
    b="#8f3f16",
    c="#ffd9b0",
)

_LION = _symmetric(
    ".b.bb bbbbb bbaaa bakaa bbaak bbacc bbbac .bbbb",
    """
    ...b.bbb .bbbbdbb .bdbbbbb bbaabaaa bbacaaaa dbbaddaa bbbawkaa
    bbdaaaaa bbbaaakk dbbaccck .bbacckc .bdbaccc ..bbbbbb ...bdbdb
    """,
    """
    .....b..bb. ..b.bbbbbbb ..bbbdbbdbb .bbbbbbbbbb bbaaabbdaab .bacabaaaaa bbaaaaaaaaa
    bdbbadddaaa bbbaawykaaa .bdaaaaaaca bbbaaaaaaca bdbaaaaakkk bbbaaaccckk .bdbaccccck
    bbbbaccckkc .bbdbaacccc .bbbbbbaacc .hbbdbbbbbb hhhbbbdbbdb hhhhhb.bbbb
    """,
    flat=r"""
        {{{^}}}
        {{o o}}
        {{=Y=}}
    """,
    a="#f7c453",
    b="#b8601e",
    c="#fff0c4",
    d="#83400f",
)

_MONKEY = _symmetric(
    "....r ..bbr .bccb cbckc cbccc .bccc ..ckk ..bcc",
    """
    ......rr ......rr ....bbyy ...bbbbb ..bbcccb ccbccwkc cpbccwkc
    ccbbcccc ..bcccdc ..bccccc ..bcckcc ...bcckk .hhhbccc hhhhhhww
    """,
    """
    ........rrr ........rrr ........rrr .....bbbyyy ....bbbbbbb ...bbbbbbbb ...bbccccbb
    .ccbccddccb cppbccwwkcc cpdbccwwkcc cppbbcccccc .ccbbccccdc ...bccccccc ...bccccccc
    ...bcckcccc ....bcckwww ....bbcckkk ..hhhbbcccc .hhhhhhwwrw hhhhhhhhwrr
    """,
    flat=r"""
         .-=-.
        c(o o)D
         (_-_)
    """,
    b="#9a6238",
    c="#f7cfa8",
    d="#6a3d20",
)

_OCTOPUS = _symmetric(
    "..aaa .acaa .aaaa .awka .aaaa aaaaa a.a.a c.c.c",
    """
    .....hhh .....rrr ...hhhhh ...aaaaa ..acaaaa ..aawwaa ..aawkaa
    ..aaaaaa c..aaaab a..aaaaa aaaabaab .aa.aa.a ...aa..a .caa..ca
    """,
    """
    .......hhhh ......hhhhh ......rrrrr ....hhhhhhh .....aaaaaa ....accaaaa ...aacaaaaa
    ...aaabbbaa ...aawwwwaa ...aawwkkaa cc.aaawkkaa a...aaaaaaa a...baaaaba aa...aaaaab
    .aaaaaaaaaa ..aabaabaab ....aac.aab .c.aac..aac .aaac..aac. ..cc..caa..
    """,
    flat=r"""
         .---.
         (o o)
        (/|||\)
    """,
    a="#b07cf0",
    b="#6c3fb0",
    c="#ecd0ff",
)

_OWL = _symmetric(
    "b.... .aaaa awwwa awkwa awwwo aaaao bacac .baca",
    """
    .b...... .bb..... .abbaaaa .aaabbaa aawwwwba awwyyywa awwykywa
    awwyyywo aawwwwao baaaaaao bbacacac bbaacaca .bbaacac .bbaoo.a
    """,
    """
    .b......... .bb........ ..bbb.aaaaa ..abbbaaaaa .aaaabbbaaa .aawwwwbbaa aawwyyywwba
    awwyykkywwa awwyykkywwa awwyyyyywwo aawwyyywwoo aaawwwwwaao baaaaaaaaao bbaaaaaaaaa
    bbbacacacac bbbaacacaca bbbaaaaaaaa .bbbacacaca ..bbaaaaaaa uuuuuoouoou
    """,
    flat=r"""
         ^___^
        ((OvO))
        -(m-m)-
    """,
    a="#5ea4e8",
    b="#2c5a9e",
    c="#cfe6ff",
    o="#ff9a2e",
)

_MOLE = _symmetric(
    "...aa ..aaa .aaaa .kkkk .akka .aacp ppaaw ddddd",
    """
    .....yyy ....yyyw ...yyyyy ...aaaaa ..aaaaaa ..kkkkkk ..akwkaa
    ..aakaac ..aaaacp .p.aaapp ppp.aacw pppbaaaa .ddddedd ddeddddd
    """,
    """
    ........yyy ......yyyyo .....yyyyow .....yyyyyo ...oooooooo ....aaaaaaa ...aaaaaaaa
    ...kkkkkkkk ...akwkkkaa ...aakkkaac ...aaaaaacc ..cccaaacpp ...aaaaacpp w.w.aaaaacc
    pwpwbaaaacw ppppbbaaaaw pppppbbaaaa .pppddddedd .ddddeddddd ddedddddedd
    """,
    flat=r"""
         .---.
        w(-*-)w
        /:::::\
    """,
    a="#9a94a6",
    b="#655f73",
    c="#cfc9d8",
    d="#7a4e2c",
    e="#a87444",
    o="#d99a20",
)

WALRUS = _symmetric(
    "..aaa .aaaa .akaa .aaak acccc acwcb aawaa aawaa",
    """
    .....uuu ....utut ...uuuuu ...aaaaa ..aaaaaa ..aawkaa ..aaaaak
    .aacccck .acbcbcc .accccca aaaawwab aaaawwaa baaaawaa bbaaawaa
    """,
    flat=r"""
         .---.
        ( o o )
        (_|"|_)
    """,
    a="#a8744f",
    b="#6f4630",
    c="#e2bd92",
)

STAR = Art(Sprite("...y... ..yyy.. yyyyyyy .yyyyy. .yy.yy. .y...y.", y=_SHARED_INKS["y"]), flat="★")

PORTRAITS: Mapping[str, Art] = {
    "chameleon": _CHAMELEON,
    "fox": _FOX,
    "lion": _LION,
    "monkey": _MONKEY,
    "octopus": _OCTOPUS,
    "owl": _OWL,
    "mole": _MOLE,
}
"""By the animal's name in the rules, which the menu's cover must not load."""

COLOURS: Mapping[str, Colour] = {
    "chameleon": "green",
    "fox": "orange",
    "lion": "amber",
    "monkey": "pink",
    "octopus": "violet",
    "owl": "blue",
    "mole": "dim",
}

CORK = "#96673a"
STRING = "#e03a30"
"""The height chart behind a mugshot."""
