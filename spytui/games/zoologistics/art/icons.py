"""Small pictures: one for each trait and each lab, and the faces of a die."""

from collections.abc import Mapping
from typing import NamedTuple

from spytui.games.zoologistics.art.creature import INKS, skin_inks
from spytui.games.zoologistics.art.parts import COLOURS
from spytui.ui.drawing.sprites import Art, Sprite

PLAIN_SKIN = "#a89c90"
"""For a trait that is shown alone."""


def _icon(rows: str, skin: str = PLAIN_SKIN) -> Art:
    return Art(Sprite(rows, **INKS, **skin_inks(skin)))


TRAIT_ICONS: Mapping[str, Art] = {
    **{
        name: _icon("...c... ..ccc.. .clccc. .cwccc. .ccccd. ..ddd..", colour)
        for name, colour in COLOURS.items()
    },
    "scaly": _icon("lldlldl ccdccdc dlldlld dccdccd lldlldl .cdccd.", "#5aa890"),
    "grizzly": _icon(".bbbbb. bbsbbsb bbsbbsb sbbsbbb s.bsb.s ..b.b.."),
    "furry": _icon(".l.l.l. lclclcl .cccccl lcclcc. .cccccl l.l.l..", "#d08848"),
    "spiny": _icon("i..i..i .i.i.i. ..bbb.. iibbbii .bbbbb. bbbbbbb"),
    "woolly": _icon("..ww.w. .wwwwww wwswwsw wwwwwww .wswww. ..w.ww."),
    "feathered": _icon("....ttt ...ttwt ..ttwtt .ttwtt. .twtt.. w......"),
    "horned": _icon(".i...i. i.....i i.....i ii...ii .iccci. ..ccc.."),
    "winged": _icon("w.....w ww...ww sww.wws wwwcwww .swcws. ...c..."),
    "giant": _icon("...ccc. ..ckckc ..ccccc ..ccccc i.ccccc t.cc.cc"),
    "glowing": _icon("z..z..z ..yyy.. zyywyyz ..yyy.. z..s..z ...s..."),
    "tusked": _icon("..ccc.. .ckckc. w.ccc.w w.wcw.w www.www .w...w."),
    "long-necked": _icon("cck.... ccc.... ..c.... ..c.... ..ccccc ..c...c"),
    "sloth": _icon(".ccccc. ciiiiic bbkikbb biikiib ciiiiic .ccccc.", "#a07850"),
    "octopus": _icon("..ccc.. .ccccc. .ckckc. .ccccc. c.c.c.c c.c.c.c", "#f080a0"),
    "zebra": _icon(".wg.... wkwg... wwwgwgw .gwgwgw .w...w. .g...g."),
    "duck": _icon("..ww... .wkww.. oowww.w ..wwwww .wwwsww ..wwww."),
    "owl": _icon("c.....c ccccccc yyycyyy ykycyky cccoccc .ccccc.", "#a07850"),
    "frog": _icon("ww...ww wkccckw ccccccc ckccckc cckkkcc .ccccc.", "#68b848"),
}
PADLOCK = Art(
    Sprite(".sss. .s.s. yyyyy yykyy yykyy yyyyy", s="#d8dce8", y="#f2c454", k="#1a1424"),
)


class LabLook(NamedTuple):
    sign: str
    tone: str
    colour: str
    """The same in every theme, as a token's paint is."""
    emblems: tuple[Sprite, ...]
    """For each size of `COIN`."""


def _lab(sign: str, tone: str, colour: str, small: str, large: str) -> LabLook:
    sprites = (Sprite(rows, k="#1a1424") for rows in (small, large))
    return LabLook(sign, tone, colour, tuple(sprites))


LABS: Mapping[str, LabLook] = {
    "anatomy": _lab(
        "♥", "red", "#f58a80", "kk.kk kkkkk .kkk. ..k..",
        ".kk.kk. kkkkkkk kkkkkkk .kkkkk. ..kkk.. ...k...",
    ),
    "diet": _lab(
        "Ψ", "amber", "#f2c454", "k.k.k kkkkk ..k.. ..k..",
        ".k.k.k. .k.k.k. .kkkkk. ...k... ...k... ...k...",
    ),
    "genetics": _lab(
        "§", "teal", "#6cc8f0", ".k.k. ..k.. .k.k. .k.k. ..k.. .k.k.",
        ".k...k. ..k.k.. ...k... ..k.k.. .kkkkk. ..k.k.. ...k... ..k.k..",
    ),
    "habitat": _lab(
        "⌂", "green", "#90d470", "..k.. .kkk. kkkkk .k.k.",
        "...k... ..kkk.. .kkkkk. kkkkkkk .kk.kk. .kk.kk.",
    ),
}  # fmt: skip
"""A heart, a fork, a helix and a hut."""

COIN = (
    Sprite("..rrrrr.. .rcccccr. rcccccccr rcccccccr rcccccccr rcccccccr .rcccccr. ..rrrrr.."),
    Sprite("""
        ....rrrrr.... ..rrcccccrr.. .rcccccccccr. .rcccccccccr. rcccccccccccr rcccccccccccr
        rcccccccccccr rcccccccccccr .rcccccccccr. .rcccccccccr. ..rrcccccrr.. ....rrrrr....
    """),
)

PIPS: Mapping[int, tuple[str, str, str]] = {
    1: ("...", ".o.", "..."),
    2: ("o..", "...", "..o"),
    3: ("o..", ".o.", "..o"),
    4: ("o.o", "...", "o.o"),
    5: ("o.o", ".o.", "o.o"),
    6: ("o.o", "o.o", "o.o"),
}
