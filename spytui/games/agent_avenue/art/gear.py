"""Each black-market card's picture: 8×6 pixels, 16×12 pixels, and flat."""

from spytui.games.agent_avenue.art.inks import INKS
from spytui.ui.drawing.sprites import Art, Sprite

BACKDROPS = ("#4a4270", "#2f5068", "#5c3d58")
"""One for each place in the market, so that neighbours stand apart."""


def _art(small: str, large: str, flat: str) -> Art:
    return Art(Sprite(small, **INKS), Sprite(large, **INKS), flat=flat)


PICTURES = {
    "distraction-device": _art(
        "y..rr..y ..rwrr.. y.rrrr.y ..rrrr.. .gggggg. .GyGGnG.",
        """
        .y.....yy.....y. ..y..........y.. ......rrrr...... .....rwwrrr.....
        yy...rwrrrR...yy .....rrrrrR..... .....rrrrRR..... ..y.gggggggg.y..
        .y.gggggggggg.y. ...GkkkkGGnGG... ...GkkkkGGyGG... ...GGGGGGGGGG...
        """,
        "\\ .-. /\n- |!| -\n [___]",
    ),
    "watchtower": _art(
        "..rr...y .rrrr.yy .hyyhyyy .hhhh.yy .h..h... h.hh.h..",
        """
        .....rr......... ...rrrrrR......y .rrrrrrrRRR..yyy ..h.ywwy.hyyyyyy
        ..h.yyyy.hyyyyyy ..hhhhhhhh...yyy ..BBBBBBBB.....y ...hh..hh.......
        ...h.hh.h....... ..h.h..h.h...... ..hh....hh...... nnhnnnnnnhnnnnnn
        """,
        " /^\\ .-\n |o|<\n /X\\ `-",
    ),
    "sinister-twin": _art(
        "wwww.... kwwkrrrr wwwwyrry wkkwrrrr .ww.rkkr .....rr.",
        """
        .wwwwwww........ wwwwwwwww....... wkkwwwkkw....... wkkwwwkrr.....rr
        wwwwwwwrrrrrrrrr wkwwwwwrkrrrrrkr wwkkkkkryykrkyyr .wwwwwwrrrrrrrrr
        ..wwwwwrkrrrrrkr .......rrkwkwkrr ........rrrrrrr. ..........rrr...
        """,
        "(o o)\n \\(> <)\n   \\v/",
    ),
    "supercomputer": _art(
        "gggggggg gknkknkg gnknnkkg gggggggg ...GG... .wgwgwg.",
        """
        gggggggggg.GGGGG gkkkkkkkkg.GwGwG gknnknkkkg.GGGGG gkkkkkkkkg.GrGnG
        gknknnnkkg.GGGGG gkkkkkkkkg.GyGyG gknnkwkkkg.GGGGG gggggggggg.GnGrG
        ....GG.....GGGGG ..GGGGGG...GkkkG .wgwgwgwg..GGGGG wgwgwgwgwg.GkkkG
        """,
        ".-----.\n|01101|\n'-===-'",
    ),
    "getaway-car": _art(
        "........ ..rrrr.. grccrcr. .rrrrrry gRkRRRkR ..g...g.",
        """
        ................ ................ .....rrrrrr..... ww..rccrcccr....
        ...rcccrccccr... .rrrrrrrrrrrrrr. .rrwwwwwwwwwrrry wRRkkkRRRRkkkRRR
        ..RkgkRRRRkgkRR. gg.kkk....kkk... GGGGGGGGGGGGGGGG GwwwGGGwwwGGGwww
        """,
        "= _/[]\\_\n=|______)\n  o    o",
    ),
    "leader-of-the-pack": _art(
        "g.y..y.g ggyyyygg .gggggg. gykggkyg .gwwwwg. ...kk...",
        """
        ..g..y.yy.y..g.. ..gg.yyyyyy.gg.. ..gpgyryyrygpg.. ..gggggggggggg..
        ..gGGggggggGGg.. .gggykggggkyggg. gggggggwwggggggg .wwgggwwwwgggww.
        ..wwwgwkkwgwww.. ....wwwkkwww.... .....wwwwww..... ......wrrw......
        """,
        "|\\WWW/|\n( o o )\n  \\v/",
    ),
    "masterplan": _art(
        "cuuuuuuc cuwwwuuc cuwuwwwc cuwwwurc cuuuuuuc c......c",
        """
        cc............cc ccUUUUUUUUUUUUcc ccUwwwwwwUUUUUcc ccUwUUUUwUrUrUcc
        ccUwUUUUwUUrUUcc ccUwwUwwwUrUrUcc ccUUUUUUUUUUUUcc ccUUUyUyUyUyUUcc
        ccUUUUUUUUUUUUcc ccUwwwUwwwwwUUcc ccUUUUUUUUUUUUcc uu............uu
        """,
        "@======@\n|[]-->x|\n@======@",
    ),
    "security-system": _art(
        "G.wwwww. G.wrwwkc G.ggggkc G...G... GGGGG..r G.....r.",
        """
        ................ ...wwwwwwwwwww.. ...wwwwwwwwwwww. ...wrwwwwwwkkc..
        ...wwwwwwwwkkc.. GG.ggggggggkk... GG....GG......r. GG....GG....r..r
        GGGGGGGG......r. GG.........r...r GG...........r.. GG........r....r
        """,
        "| [___]o\n|__/   .\n|     . .",
    ),
    "surveillance-truck": _art(
        ".cc..... ..g..... wwwwwww. wuuuwccw wwwwwwwy .kk..kk.",
        """
        ...g..r......... ...gg.g..c...... ....gg....c..... .....ggg........
        wwwwwwwwwwwww... wwwwwwwwwgcccw.. wuuuuuuuwgccccw. wwwwwwwwwgwwwwww
        wwwwwwwwwgwwwwwy ggkkkggggggkkkgg ..kgk......kgk.. GGkkkGGGGGGkkkGG
        """,
        " __(___\n|____|o\\\n o    o",
    ),
    "smoke-screen": _art(
        "..ww.ww. .wwwwwww wwgwwwgw .gg.ggg. ...g.... ..nnn...",
        """
        ......www....... ..ww.wwwww.www.. .wwwwwwwwwwwwww. wwwwwwkwwkwwwwww
        wwwgwwkwwkwwgwww gwggwwwwwwwwggwg .gg.ggwwwggg.gg. ......ggg.......
        .......gg....... ......yyy....... ......nnn....... ......nnn.......
        """,
        " .-~~-.\n(  oo  )\n `~[]~'",
    ),
    "outpost": _art(
        "...grr.. ...g.... ..nnn... .nnknn.. nnkkknn. hhhhhhhh",
        """
        .......grrr..... .......grrrrr..w .w.....g........ ......nnn.......
        .....nnnnn...... ....nnnknnn..... ...nnnnknnnn.... ..nnnnkkknnnn...
        .nnnnnkyknnnnn.y nnnnnkkykknnnnoo hhhhhhhhhhhhhhBB BhBBBhBBBBhBBBhB
        """,
        "   |>\n  /^\\\n_/_A_\\_",
    ),
    "secret-recruit": _art(
        "gwwwwwwg wgwwwwgw wwgwwgww wwwrrwww wwwrrwww wwwwwwww",
        """
        ................ .gwwwwwwwwwwwwg. .wgwwwwwwwwwwgw. .wwgwwwwwwwwgww.
        .wwwggwwwwggwww. .wwwwwgrrgwwwww. .wwwwwrryrwwwww. .wwwwwrrrRwwwww.
        .wwwgwwRRwwgwww. .wggwwwwwwwwggw. .gggggggggggggg. ................
        """,
        ".-----.\n|\\_@_/|\n'-----'",
    ),
    "double-trouble": _art(
        "wwww.... wrrwgggg wrrwwwww wwwwwrrw wwwwwrrw ....wwww",
        """
        .wwwwwww........ .wrrkrrw........ .wrkkkrw........ .wkkkkkwwwwwwww.
        .wrsssrgwrrkrrw. .wrsssrgwrkkkrw. .wkkwkkgwkkkkkw. .wwwwwwgwrsssrw.
        .wwwwwwgwrsssrw. ........wkkwkkw. ........wwwwwww. ........wwwwwww.
        """,
        ".--.\n|x2|--.\n'--|__|",
    ),
    "spycation": _art(
        ".nn.n.yy n.nnnnyy ..h..n.. ..h..... .yhyy... uyyyyyuu",
        """
        ...nn.nn.....yy. .nnnnnnnnn..yyyy nn..nhn..nn.yyyy n..n.h.n..n..yy.
        .....h.......... .....h...rwrwr.. ....h...rwrwrwr. ....h......w....
        ...yhyyyyyywy... uuyyyyyyyyyyyyuu uuuucuuuuuuucuuu UUUUUUUcUUUUUUUU
        """,
        "/~T~\\ O\n  |\n~~~~~~~",
    ),
    "mind-control": _art(
        ".pppppp. p......p p.wwww.p p.w..w.p p.w....p p..pppp.",
        """
        .....vvvvvv..... ...vv......vv... ..v...pppp...v.. .v..pp....pp..v.
        .v.p..wwww..p.v. .v.p.w....w.p.v. .v.p.w.yy.w.p.v. .v.p.w..ww..p.v.
        .v..p.w....p..v. ..v..p.pppp..v.. ...v........v... ....vvvv.vvv....
        """,
        " .---.\n( (@) )\n `---'",
    ),
}
"""By the card's id."""
