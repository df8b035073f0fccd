"""Each company's picture, by its id: 7×6 pixels, and 12×10."""

from spytui.games.crisis_spies.art.inks import drawn

_FARM = r"""
 /\  ,,,
/__\ |||
|[]| |||
"""
_MINE = r"""
  (o)
  /X\  /\
 /_X_\/::\
"""
_POWER = r"""
 \ /  /
  o  /_
  |   /
"""
_FACTORY = r"""
       ||
/|/|/|_||
|_o_o_o_|
"""
_INN = r"""
 _______
/_/_|_\_\
|[] _ []|
"""
_BANK = r"""
 __/$\__
 | | | |
=========
"""
_SHIP = r"""
   _|_|_
\-------/
~~~~~~~~~
"""

BUILDINGS = {
    "wheat-farm": drawn(
        "..R..e. .RrR.ee Rrwrree .rNr.ee yyNyyyy YyYyYyY",
        """...RR....... ..RrrR...ee. .RrrrrR.eeee RrrwwrrReEEe .rrrrrr.eeee
        .rwwwwr.eEEe .rwNNwr.eeee yrwNNwryeyey yYyYyYyYyYyY YyYyYyYyYyYy""",
        flat=_FARM,
    ),
    "olive-grove": drawn(
        ".gg..g. gkgggkg gggGggg .GN.GN. ..N..N. nnnnnnn",
        """..ggg....... .ggkgg..ggg. gkggggGggkgg gggkgGGgggkg .GgggG.gkggG
        ..GNG...GNG. ...N.....N.. ...NN...NN.. ..NN.....N.. nnnnnnnnnnnn""",
        flat=_FARM,
    ),
    "fishery": drawn(
        "....... .eee..o ekeeeoo wwwwe.o .www... bBbBbBb",
        """.c.......... ....ooo..... c.eeeeee...o .eeeeeeee.oo eekeEeEeeeoo
        wwwwwwwww.oo .wwwwwww...o ...oo....... bbcbbbbcbbbb BbBBbBBBbBBb""",
        flat=_SHIP,
    ),
    "coal-pit": drawn(
        "..kk... .kkEkk. eeeeeee EoEEEoE .EEEEE. nknnnkn",
        """.....k...... ...kkEkk.... ..kEkkkkEk.. .kkkkEkkkkk. eeeeeeeeeeee
        .oooooooooo. .oNooNNooNo. ..oooooooo.. ..ke....ke.. nnkknnnnkknn""",
        flat=_MINE,
    ),
    "wind-park": drawn(
        "w...w.. .w.w... ..r..w. .wew.ew w.e.we. gGeGgeG",
        """...w........ ...w........ ...w.....w.. ...r.....w.. .wwewww..r..
        w..e...wwew. ...e...w.e.w ...e.....e.. .ggeggg..eg. gGGGGGGggGGg""",
        flat=_POWER,
    ),
    "quarry": drawn(
        "ee..yyy eEe.y.k eeeey.t EeEey.. eeeeett tEttttt",
        """ee....yyyyyy eee...yY...k eEe...y....k eeeee.y...tt EeeEe.y...tt
        eeeee.y..... eEeeeeye.... eeeEeeee.tt. EeeeeEeetttt nnnnnnnnnnnn""",
        flat=_MINE,
    ),
    "salt-pans": drawn(
        ".....yy ..w..yy .wwe.w. wwwewwe tcctcct tbbtbbt",
        """.........yy. ........yyyy ...w.....yy. ..wwe....... .wwwee...w..
        wwwwwee.wwe. tttttttttttt tccwtcwctcct tbcctccbtcbt tttttttttttt""",
        flat=_MINE,
    ),
    "workshop": drawn(
        ".....E. .NNNNE. NNNNNNN nenenkn nnennkn nenenkn",
        """..........e. .........E.. ..NNNNNNNE.. .NNNNNNNNNN. NNNNNNNNNNNN
        .nenenennnn. .nneeennkkn. .neekeenkon. .nneeennoyn. .nenenenkkn.""",
        flat=_FACTORY,
    ),
    "taverna": drawn(
        ".ooooo. .wwwww. rwrwrwr .yywNw. .wwwNw. ttttttt",
        """...oooooo... ..oooooooo.. .owwwwwwwwo. ..wBwwwwBw.. rwrwrwrwrwrw
        rwrwrwrwrwrw .wyyywwNNwg. .wyyywwNNwgg .wwwwwwNNwn. tttttttttttt""",
        flat=_INN,
    ),
    "pawnshop": drawn(
        "PPPPkkk pppPy.y pypp.y. PPPP... cpNp... ppNp...",
        """PPPPPPP..... pppppppkkkkk pyppyppk.k.k pppppppy.k.y pppppppY.y.Y
        PwPwPwP..Y.. pccpNNp..... pycpNNp..... ppppNNp..... EEEEEEEEEEEE""",
        flat=_BANK,
    ),
    "vineyard": drawn(
        ".ggNg.. .pPpPp. .PpPpP. ..PpP.. ...p... gGgGgGg",
        """..ggN....r.. .gGgNg...G.. .pPpPpP..G.. .PpPpPp.GGG. ..PpPp..GGG.
        ..pPpP..www. ...pP...wRw. ...P....GGG. gGgGgGgGgGgG nGnGnGnGnGnG""",
        flat=_FARM,
    ),
    "hydro-dam": drawn(
        "GbbbbbG eeeeeee Eececee Eewewee Eececee bwbwbwb",
        """G..........G GGbbbbbbbbGG GwwwwwwwwwwG GeekkeekkeeG NeecceecceeN
        NEewceecweEN NEecweewceEN NNEwcEEcwENN bbwwwwwwwwbb BbBbcbbcbBbB""",
        flat=_POWER,
    ),
    "deep-mine": drawn(
        "..ee... .ekke.. ..rr... .r..r.c NrkkrNC NNkkcNN",
        """...eee...... ..e.k.e..... ...eeerr.... ...r.r..r... ...rrr...r..
        ..r...r...r. nnnnknnnnnnn NcNNkNNNNcNN NNNkykkkkCcN NCNNNNNcNNNN""",
        flat=_MINE,
    ),
    "foundry": drawn(
        ".e...e. .E...E. REERRER RRRRRRR RoyyoRR RyyyyRR",
        """..ee....ee.. .ee....ee... .EE....EE... .EE....EE... .EE.R..EE.R.
        RRRRRRRRRRRR RrRkkkkkkRrR RRRkoyyokRRR RrRoywwyoRrR RRRooyyooRRR""",
        flat=_FACTORY,
    ),
    "cannery": drawn(
        "..eee.. ..rwr.. ..eee.. eee.eee gwg.owo eee.eee",
        """....weeE.... ....rrrR.... ....rwwR.... ....rrrR.... .weeE..weeE.
        .gggG..oooN. .gwwG..owwN. .gggG..oooN. EEEEEEEEEEEE EkEEkEEkEEkE""",
        flat=_FACTORY,
    ),
    "hotel": drawn(
        ".ttttt. .tytBt. .ttttt. .tBtyt. rrrrrrr .ttNtt.",
        """...y.y.y.... .ttttttt.r.r .tytBtyt.rrr .ttttttt.r.r .tBtytyttt..
        .ttttttttt.. .tytytBtyt.. .trrrrrttt.. gttNyNttttg. GttNNNttttG.""",
        flat=_INN,
    ),
    "railway": drawn(
        "..ww... .k..RRR .krrRyR rrrrrrr .e.e.e. NnNnNnN",
        """...www.ww... ..ww........ ..kk...RRRRR ..kk.y..ryr. .rrrrrrrryr.
        yrRrRrRrrrr. .rrrrrrrrrr. kkekkekkeeek ..ek.ek.eke. NnNnNnNnNnNn""",
        flat=_FACTORY,
    ),
    "savings-bank": drawn(
        "...y... .i.Y... .iiiii. rikiiii .iiiii. ..i.i..",
        """.....yy..... .....yY..... ...i........ ..iiiNNii... .iiiiiiiii.i
        .ikiiiiiiii. rriiiiiiii.. .iiiiiiiii.. ..iiiiiii... ..rr...rr...""",
        flat=_BANK,
    ),
    "resort": drawn(
        "gGg..yy GnGg.yy .n..rw. .n.rwrw tnt.e.. tttttbb",
        """.gg.gg...yy. gGGgGGg.yyyy G.gNg.G..yy. ..GnG....... ...n...rwr..
        ...n..rwrwr. ..n.....e... ..n.....e.cb ttnttbwtetbb ttttttttcbbB""",
        flat=_INN,
    ),
    "shipyard": drawn(
        "yyyyy.. y.r.k.. y.www.. kkkkkkk .RRRRR. bBbBbBb",
        """yyyyyyyyy... yY......k... y...r...o... y...k....... y..wwww.....
        y..wBwBw.go. kkkkkkkkkkkk .kkwkkwkkkk. ..RRRRRRRR.. bcbbBbcbbBbb""",
        flat=_SHIP,
    ),
    "airline": drawn(
        "r...... rr.e... wwwwwwc .wbebww ..ee... .e.....",
        """............ rr...e...... rrr..ee..... .rwwwwwwwwc. .wwbwbwbwwww
        ..rrreeerrr. ....eee..... ...ee....ww. ..ee...wwwww www.........""",
        flat=_SHIP,
    ),
    "jeweller": drawn(
        ".cwccc. cwcCccC .cCcCC. ..cCC.. ...C... .RRRRR.",
        """w........... ...cwwccC..w ..cwccCccC.. .cwccccCccC. .CCCCCCCCCC.
        ..cwccCcCC.. ...cwcCcC... w...ccCC.... .....cC...w. ..RRRRRRRR..""",
        flat=_BANK,
    ),
    "robot-works": drawn(
        "...r... .eeeee. .ecece. .eeeee. o.EyE.o oEEEEEo",
        """.....rr..... .....EE..... ..eeeeeeee.. .EecceecceE. .EeckeeckeE.
        ..eeeeeeee.. ..ekwkwkwe.. o...EEEE...o oeeeeyreeeeo ...eeeeee...""",
        flat=_FACTORY,
    ),
    "greenhouse": drawn(
        "..www.. .wcwcw. wccwccw wrgwgrw wgGwGgw nnnnnnn",
        """.....ww..... ...wwccww... .wwccwwccww. wwwwwwwwwwww wccwccccwccw
        wcgwcrgcwgcw wgrwgggrwrgw wGgwrGGgwgGw wGGwGGGGwGGw nnnnnnnnnnnn""",
        flat=_FARM,
    ),
    "bourse": drawn(
        "..wyw.. wwwwwww .eEeEe. .eEeEe. .eEeEe. wwwwwww",
        """.....ww..... ...wwyyww... .wwwwwwwwww. kgkgrkggkrgk .wEwEwwEwEw.
        .wEwEwwEwEw. .wEwEwwEwEw. .wEwEwwEwEw. eeeeeeeeeeee wwwwwwwwwwww""",
        flat=_BANK,
    ),
}
