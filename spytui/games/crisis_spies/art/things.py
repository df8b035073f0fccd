"""Goods, the ministry's spaces, influence cards and events."""

from spytui.games.crisis_spies.art.inks import INKS, drawn
from spytui.ui.drawing.sprites import Sprite

RESOURCES = {
    "food": drawn(
        "..g. rrNr rrrr .rR.",
        "...gg. .rNrr. rwrrrr rrrrrR rrrrRR .rRRR.",
        "....Ngg. ...Ngg.. .rrNrrr. rwwrrrrr rwrrrrrR rrrrrrrR .rrrrRR. ..RR.R..",
        flat=" ,/\n(  )\n `'",
    ),
    "energy": drawn(
        "..yy .yy. ..yo .y..",
        "...yyo ..yyo. .yyyyo ..yyo. .yyo.. .y....",
        "....yyyo ...yyyo. ..yyyo.. .yyyyyyo ...yyyo. ..yyyo.. ..yo.... .y......",
        flat="  /\n /_\n  /",
    ),
    "minerals": drawn(
        ".c.. .cC. ccCc cCCC",
        "..c... .cwC.. .ccC.c cccCcC cCcCcC EEEEEE",
        "...c.... ..cwC... ..cwC..c c.ccC.cC wCccCcwC cCccCcCC cCccCcC. EEEEEEEE",
        flat="  /\\\n/\\||\n||||",
    ),
    "machinery": drawn(
        "e.ee eeb. .bee ee.e",
        "e.ee.e .eeee. eeBBee eeBBee .eeee. e.ee.e",
        "...ee... .eeeeee. .eebbee. eebBBbee eebBBbee .eebbee. .eeeeee. ...ee...",
        flat="\\_|_/\n-(o)-\n/ | \\",
    ),
    "credits": drawn(
        ".yy. ywyY yyyY .YY.",
        ".yyyy. ywYYyY yyYyyY yyyYyY yyYYyY .YYYY.",
        "..yyyy.. .ywyYyy. ywyYYYyY yyyYyyyY yyyyYyyY yyYYYyyY .yyYyyY. ..YYYY..",
        flat=" __\n($$)\n ~~",
    ),
}

OFFICES = {
    "turn-order": drawn(
        ".err .err .e.. .e..",
        "errrr. errwrr errrr. e..... e..... EE....",
        "yrrrr... errrrrrr errwwrrr errrrrrr e...rrrr e....... e....... EEE.....",
        flat="|>>\n|\n|",
    ),
    "subsidy": drawn(
        ".... .yy. yyyY .YY.",
        ".t.t.. ..nn.. .tttt. ttYYtt ttYYtt .tttty",
        "..t..t.. ...nn... ..tttt.. .ttYYtt. tttYtttt ttttYttt tttYYtyy .ttttyYy",
        flat=" \\/\n/$$\\\n\\__/",
    ),
    "loan": drawn(
        ".... gggg gGGg gggg",
        "..ww.. wwyyww eEeeEe eEeeEe eEeeEe wwwwww",
        "...ww... .wwyyww. wwwwwwww .eEeeEe. .eEeeEe. .eEeeEe. eeeeeeee wwwwwwww",
        flat="_/$\\_\n| | |\n=====",
    ),
    "influence": drawn(
        ".www .wPw .wPw .www",
        "pppp.. pwwwww pwPPPw pwPyPw pwPPPw .wwwww",
        "ppppp... pPwwwwww pPwPPPPw pPwPyyPw pPwPyyPw pPwPPPPw ppwPPPPw ..wwwwww",
        flat=".--.\n|??|\n'--'",
    ),
    "export": drawn(
        "..w. ogw. kkkk bRRb",
        "....r. .og.w. yrbow. kkkkkk .RRRR. bcbbcb",
        """.........r.. ...oo.gg.www .bboorrggwBw .bbyyrroowww kkkkkkkkkkkk
        .kkkkkkkkkk. ..RRRRRRRRR. bcbbbcbbbcbb""",
        flat=" [][]_|\n\\------/",
    ),
}

CARDS = {
    "dividend": drawn(
        "....yy. ....YY. .yy.yy. .YY.YY. .yyyyyy .YYYYYY",
        """........yyy. ....g...YYY. ...ggg..yyy. ....g...YYY. ....yyy.yyy.
        ....YYY.YYY. yyy.yyy.yyy. YYY.YYY.YYY. yyy.yyy.yyy. YYY.YYY.YYY.""",
    ),
    "headhunter": drawn(
        ".eee... ecNce.. ecsce.. .eee... ....nn. .....nn",
        """..eeee...... .eccNce..... eccNNNce.... eccsssce.... eccsssce....
        .ebbwbe..... ..eeeenn.... .......nn... ........nn.. .........nn.""",
    ),
    "lobbyist": drawn(
        ".N...e. .s...s. bbb.rrr bbsssrr bbb.rrr k.k.k.k",
        """.NNN....eee. .sss....sss. .sss....sss. bbwbb..rrwrr bbwbbb.rrwrr
        bbbbbssrrrrr bbbb.ss.rrrr .bbb....rrrn .B.B....R.nn .B.B....R.R.""",
    ),
    "overtime": drawn(
        ".wwwww. wwwkwww wwwkwww wwwrrrw wwwwwww .wwwww.",
        """.rr......rr. rr.wwwwww.rr ..wwwwkwww.. .wwwwwkwwww. .wwwwwkwwww.
        .wwwrrkwwww. .wwrwwwwwww. ..wwwwwwww.. ...wwwwww... ..ee....ee..""",
    ),
    "smuggler": drawn(
        ".....yy nNn...y NnNnn.. nNnNn.. kkkkkkk bkkkkkb",
        """.........yy. ..........yy ..nnnn...yy. ..nNNn...... .nnnnnnn.k..
        .nNnnNNn.s.. .nnnnnnnEEE. eeeeeeeeeeee .EEEEEEEEEE. bcbbbcbbbcbb""",
    ),
    "strike": drawn(
        "wwwwwww wrrwrrw wwwwwww ...n... ..sss.. ...n...",
        """wwwwwww..... wrwwwrw.yyyy wwrwrww.ykky wwwrwww.yyyy wwrwrww..n..
        wrwwwrw..n.. ...n....sss. ..sss...sss. ..sss....b.. ...o.....b..""",
    ),
}

CLOUD = Sprite("..ww... .wwwww. wwwwwww", w=INKS["w"])

WEATHER = {
    "green": drawn(
        """y....yy....y .y.yyyyyy.y. ..yyyyyyyy.. ..ykyyyyky.. yyyyyyyyyyyy
        ..yoyyyyoy.. ..yyooooyy.. .y.yyyyyy.y. y....yy....y ............""",
        flat="\\ | /\n- O -\n/ | \\",
    ),
    "yellow": drawn(
        """.......yyy.. ......yyyyy. ...www.yyyyy ..wwwwwwyyyy .wwwwwwwwwy.
        wwwwwwwwwwww wwwwwwwwwwww .eeeeeeeeee. ............ ............""",
        flat="  .-.O\n (   ).\n(___(__)",
    ),
    "red": drawn(
        """...EEE...... ..EeeEEEEE.. .EeEEEEEEEE. EEEEEEEEEEEE .EEEEyyEEEE.
        .b..yy...b.. b..yyyy.b..b ..b..yy...b. .b..yy..b... ....y..b....""",
        flat=" .--.\n(____)\n ' / '",
    ),
}
"""By the colour of the event."""
