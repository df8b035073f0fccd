"""Whoever stands in a room, 3, 5 or 9 pixels wide. `c` and `h` are a player's colour and shade."""

from collections.abc import Mapping

from spytui.games.infiltration.art.inks import drawn
from spytui.ui.drawing.sprites import Art

_BODY = " ccccc ccccc .h.h. .h.h."
_LARGE_BODY = """
    ..ccwcc.. .ccccccc. chccccchc chccccchc s.hhyhh.s ..hh.hh.. .kkk.kkk.
"""


def _thief(small: str, head: str, large_head: str) -> Art:
    return drawn(f"{small} ccc h.h", head + _BODY, large_head + _LARGE_BODY)


# fmt: off
FIGURES: Mapping[str, Art] = {
    "hugo": _thief("hhh .s.", ".ccc. hhhhh .sks. .sss.",
        "...ccc... ..ccccc.. ..kkkkk.. hhhhhhhhh ..sksks.. ..sssss.. ...sss..."),
    "marilyn": _thief(".y. ywy", ".yyy. ywwwy ytwty y.w.y",
        "...yyy... ..yyyyy.. .yywwwyy. .ywtwtwy. .ywwwwwy. .yywrwyy. .y..w..y."),
    "gabriel": _thief(".c. cmc", "..c.. .ccc. ckmkc cmmmc",
        "....c.... ...ccc... ..ccccc.. .cchhhcc. .cmkmkmc. .cmmmmmc. .cchhhcc."),
    "monica": _thief("uu. um.", "uuuu. ummm. utttt u.m..",
        ".uu...... uu.uuu... u.uuuuu.. u.ummmm.. u.ttwtt.. ..mmmmm.. ...mrm..."),
    "john": _thief(".c. .o.", ".ccc. .ccc. .sks. .ooo.",
        "....w.... ...ccc... ..ccccc.. ..hhhhh.. ..sksks.. ..ososo.. ...ooo..."),
    "white": _thief(".w. .s.", ".www. .sss. kkkkk .sss.",
        "......... ..wwwww.. ..wsssw.. .kkkkkkk. ..kkskk.. ..sssss.. ...www..."),
    "james-harris": drawn("nnn .s. rrl n.n",
        ".nnn. .nnnn .sks. .sss. rrrll rrrs. .n.n. .n.n.", """
        ..nnnnn.. ..nnynn.. ..nnnnnn. ..sksks.. ..sssss.. ...uuu... .rrrwrrr.
        rrrrwrlll rrrrwrsg. srrrrrr.. ..kkykk.. ..nn.nn.. ..nn.nn.. .kkk.kkk."""),
    "csx-13": drawn("lrl .g. lll kgk",
        "..r.. lllll lrrrl .ggg. llyll glllg ggggg kgkgk", """
        ....r.... ....g.... .lllllll. .lkrrrkl. .lllllll. ...ggg... glllllllg
        g.lykyl.g g.lkykl.g o.lllll.o ..ggggg.. ggggggggg gkgkgkgkg .ggggggg."""),
    "tyrone-kent": drawn(".k. .u. rmw g.g",
        ".kkk. .uuu. .wuw. .uuu. rmmww rmmww .g.g. .g.g.", """
        ...kkk... ..kkkkk.. ..uuuuu.. ..wwuww.. ..uuuuu.. ...uuu... .mmmrmmm.
        mmmmrmwww mmmmrmwkw ummmmmwww ..ggggg.. ..gg.gg.. ..gg.gg.. .kkk.kkk."""),
    "leah-bailey": drawn("oo. osl rr. s.s",
        ".ooo. ossso oskst o.s.l rrrrs .rrr. rrrrr .s.s.", """
        ...ooo... ..ooooo.. .oosssoo. .oskskso. .osssss.t .o.srs..l ..rrwrr.s
        .rrrwrrrr .srrrrr.. ..rrrrr.. .rrrrrrr. ...s.s... ...s.s... ..kk.kk.."""),
    "officer-nelson": drawn("nrn .m. lnn n.n",
        ".nrn. nnnnn .kkk. .mmm. llnnn lbnnn lln.n .nn.n", """
        ...rwb... ..nnnnn.. .nnnnnnn. .nkkkkkn. .nkbkkkn. ..mmmmm.. lllnnnnng
        lblnnynng lllnnnnng lrlnnnnmk lllkkkk.k lllnnnn.. ..nn.nn.. .kkk.kkk."""),
    "lab worker": drawn(".u. .s. www w.w",
        "..... .uuu. .bsb. .sss. wwlww wwlww .www. .g.g.", """
        ......... ...uuu... ..uuuuu.. ..bbsbb.. ..sssss.. ...sss... .wwwbwww.
        wwwwlwwww wwwwlwwwe swwwlwwse .wwwlwww. .wwwlwww. ..gg.gg.. ..kk.kk.."""),
    "prototype": drawn(".t. twt .t. ggg",
        "..... ..t.. .twt. twwwt .ttt. ..t.. .lll. ggggg", """
        ......... ....t.... ...twt... ..twwwt.. .twwbwwt. ..twwwt.. ...ttt...
        ....t.... ......... ..lllll.. ...ggg... ...ggg... ..ggggg.. .ddddddd."""),
    "booby-trap": drawn("... l.l lrl ggg",
        "..... ..... ..... l...l wl.lw l...l wlrlw ggggg", """
        ......... ......... ......... ......... ......... ......... lw.....wl
        l.......l llw...wll .l.....l. .llw.wll. ..l.r.l.. ..ggggg.. ykykykyky"""),
    "tech lock": drawn(".l. l.l yyy yky",
        "..... ..... .lll. .l.l. yyyyy yykyy yykyy ooooo", """
        ......... ......... ......... ......... ...lll... ..l...l.. ..l...l..
        .yyyyyyy. .yyyryyy. .yykkkyy. .yyykyyy. .yyykyyy. .ooooooo. ..g...g.."""),
}
# fmt: on
