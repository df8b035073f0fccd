"""Each card's colours, and its picture at 5×4, 8×6, 12×10 and 18×14 pixels."""

from collections.abc import Mapping
from typing import NamedTuple

from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.sprites import Art, Sprite


class Animal(NamedTuple):
    colour: Colour
    """A theme's, for words and flat frames."""
    band: Colour
    backdrop: Colour
    art: Art
    glyph: str
    """Its flat form in one row."""

    @property
    def colours(self) -> tuple[Colour, Colour, Colour]:
        return self.colour, self.band, self.backdrop


def _art(*drawings: str, flat: str, **inks: Colour) -> Art:
    inks = {"k": "#201a24", "w": "#ffffff", "p": "#f58ea8", **inks}
    return Art(*(Sprite(rows, **inks) for rows in drawings), flat=flat)


_FOX = _art(
    "d...d okoko wooow .wkw.",
    "d......d oo....oo oooooooo wokookow .wwooww. ..wkkw..",
    """
    .....d....d.
    .....od..do.
    .w...oooooo.
    www.ookookoo
    woo.wwwoowww
    ooo..wwkkww.
    oos..oowwo..
    oos.ooowwo..
    .oosoosooo..
    ..ossodd.dd.
    """,
    """
    .........d.......d
    .........dd.....dd
    ..w......opo...opo
    .www.....ooooooooo
    wwww.....ooooooooo
    wwwoo...oookoookoo
    woooo...wwwwooowww
    ooooo....wwwwkwww.
    oooos....oowwwww..
    oooos...ooowwwwo..
    .ooos..ooooowwoo..
    .oooosoosooooooo..
    ..oooosooosoo.oo..
    ...sssssddddd.ddd.
    """,
    flat="|\\___/|\n< o o >\n  \\v/  ",
    o="#e8641b",
    s="#b8480f",
    d="#4a2614",
)
_HARE = _art(
    ".b.b. .b.b. bkbkb .wpw.",
    ".bp..pb. .bp..pb. .bbbbbb. bbkbbkbb bbwppwbb ..wwww..",
    """
    .....d..b...
    .....dd.bp..
    ......d.bp..
    ......bbbb..
    ......bbkbb.
    ..bbbbbbbbbp
    .bbbbbbbww..
    wbbddbbbw...
    wbdbbbbbb...
    ..ddddd.dd..
    """,
    """
    ........dd..bb....
    ........ddd.bpb...
    .........dd.bpb...
    .........dddbpb...
    ..........ddbbb...
    ..........bbbbbb..
    ..........bbbwkbb.
    ....bbbbb.bbbkkbbp
    ...bbbbbbbbbbbbww.
    ..bbbbbbbbbbbww...
    wwbbbdddbbbbww....
    wwbbdbbbdbbbw.....
    .wbbdbbbbbbbb.....
    ...ddddddd.ddd....
    """,
    flat=' (\\ /) \n (o.o) \n(")_(")',
    b="#a06c3c",
    d="#6d4524",
)
_PLANT = _art(
    ".fff. .fyf. g.g.g .ggg.",
    "..ffff.. .ffyyff. ..ffff.. ll.gg.ll .lggggl. ...gg...",
    """
    ....f..f....
    ...ffffff...
    ..fffyyfff..
    ...ffyyff...
    ..ffffffff..
    ....fggf....
    ll...gg...ll
    glll.gg.lllg
    .ggglgglggg.
    ...gggggg...
    """,
    """
    .......ffff.......
    ....ff.fppf.ff....
    ...fppffppffppf...
    ...ffppfyyfppff...
    .....ffyyyyff.....
    ...ffppfyyfppff...
    ...fppffppffppf.w.
    .w..ff.fppf.ff.wyw
    wyw.....gg......w.
    .w.lll..gg..lll.g.
    .g.gllllggllllg.g.
    .g..gggllgllgg..g.
    .gl...gggggg...lg.
    .gg..llggggll..gg.
    """,
    flat="  (@)  \n<\\ | />\n__\\|/__",
    f="#d63c86",
    y="#ffd23c",
    g="#1f7a34",
    l="#45a843",
)
_BUG = _art(
    ".kkk. rrrrr rkrkr .rrr.",
    ".k.kk.k. ..kkkk.. .rrddrr. rkrddrkr rrrddrrr .rkddkr.",
    """
    ...k....k...
    ....kkkk....
    ...kwkkwk...
    k.rrrddrrr.k
    .rpkrddrkrr.
    .rrrrddrrrr.
    krkrrddrrkrk
    .rrrkddkrrr.
    .krrrddrrrk.
    k..rrddrr..k
    """,
    """
    .....k......k.....
    ......k....k......
    .......kkkk.......
    ..k...kwkkwk...k..
    ...k.kkkkkkkk.k...
    ....rrrrddrrrr....
    ...rppkrddrkkrr...
    kk.rpkkrddrkkrr.kk
    ..krrrrrddrrrrrk..
    ...kkrrrddrrrkk...
    ...kkrkkddkkrkk...
    ..k.rrkkddkkrr.k..
    .k...rrrddrrr...k.
    .......rddr.......
    """,
    flat="  \\o/  \n-(:|:)-\n/(:|:)\\",
    r="#dc2f2f",
    d="#8e1620",
)
_BIRD = _art(
    "..bb. d.bky ddbr. .brr.",
    "....bb.. ...bbkby d.bbbrr. ddddbrr. .dddrr.. ...t.t..",
    """
    ......bbb...
    .....bbbbb..
    .....bbbkbyy
    d...bbbbrr..
    dd.bbbbrrrr.
    .dddddbrrrr.
    ..ddddbrrw..
    ...ddbwww...
    .....y.y....
    .tttttttttt.
    """,
    """
    ..........bbbb....
    .........bbbbbb...
    .........bbbwkby..
    .........bbbkkbyyy
    dd......bbbbbrr...
    .dd...bbbbbbrrrr..
    .dddbbbbbbbrrrrr..
    ..ddddddddbrrrrr..
    ...dbdbdddbrrrrw..
    ....ddddddbrrww...
    ......ddbwwwww..g.
    .g.......y.y...gg.
    .ttttttttytyttttt.
    ...gg.............
    """,
    flat="   (o> \n\\\\_//) \n  _|_  ",
    b="#2c74d6",
    d="#1a4596",
    r="#f08a3c",
    y="#d99a00",
    t="#6d4524",
    g="#1f7a34",
)
_MICE = _art(
    "gg.gg pgggp .kgk. ..p..",
    "ggg..ggg gpg..gpg .gggggg. .gkggkg. ..gggg.. ...pp...",
    """
    ...gg....gg.
    ..gppg..gppg
    ..gppggggppg
    ....gggggg..
    .p..gkggkg..
    p....gggg...
    p..dddppd...
    p.dddwwwdyy.
    .pdddwwwpyy.
    ..pdpp.pp...
    """,
    """
    ..gg....gg........
    .gppg..gppg.......
    .gppggggppg.......
    ..gggggggg........
    ...gkggkg.........
    ...gggggg..dd...dd
    ....gppg...dpd.dpd
    ...ggwwgg...ddddd.
    p.ggpyypgg..dkdkd.
    p.ggyyyygg...dpd..
    p.ggwyywgg..ddwdd.
    p.ggwwwwgg..dwwwdp
    .pgggwwggg..ddwddp
    ..ppp..ppp..pp.pp.
    """,
    flat="()_()  \n(o.o)_)\n=\\o/=  ",
    g="#77738a",
    d="#5a566e",
    y="#e8b020",
)

ANIMALS: Mapping[str, Animal] = {
    "fox": Animal("orange", "#f59048", "#f6d2a4", _FOX, "<`v'>"),
    "hare": Animal("amber", "#c9a888", "#eadfc8", _HARE, "(\\_/)"),
    "plant": Animal("green", "#7cc465", "#d3e9b4", _PLANT, "\\(@)/"),
    "bug": Animal("red", "#f0766c", "#f6d0c4", _BUG, "(:|:)"),
    "bird": Animal("blue", "#6cb2f0", "#c6e2f4", _BIRD, "\\_(o>"),
    "mice": Animal("violet", "#b69af0", "#ddd2f2", _MICE, "~(_:>"),
}
"""By the card's name."""
