"""Staff, managers and the Spy."""

from spytui.games.crisis_spies.art.inks import drawn

STAFF = {
    "banker": drawn(
        ".P. PPP .s. pwp",
        ".PP. PPPP .ss. pwwp",
        ".PPP. .PyP. PPPPP .sss. ppwpp .p.p.",
        """..PPP.. ..PPP.. ..yyy.. .PPPPP. ..sys.. ..sss.. .ppwpp. pppwppp sppppps .PP.PP.""",
        flat="_|#|_\n (o)\n /$\\",
    ),
    "engineer": drawn(
        ".w. www .s. bbb",
        ".ww. wwww .ss. bbbb",
        ".www. wwwww .sss. bbybe bbbbe .B.B.",
        """..www.. .wwbww. wwwwwww ..csc.e ..sss.e .bbybbs bbbybbe sbbbb.. .BBBB.. .BB.BB.""",
        flat=" _n_\n (o)\n /T\\",
    ),
    "farmer": drawn(
        ".y. yyy .s. ggg",
        ".YY. yyyy .ss. gggg",
        "..y.. yyyyy .sss. gGgGg .ggg. .N.N.",
        """..yy.e. .yYYyee yyyyyyn .ksk..n .sss..n rgrgr.n rgggrsn sggg..n .g.g..n .N.N..n""",
        flat="__^__\n (o)\n /Y\\",
    ),
    "worker": drawn(
        "oo. ooo .s. oyo",
        ".oo. .ooo .ss. oyyo",
        ".oo.. .oooo .sss. oyoyo soyos .E.E.",
        """....... ..ooo.. ..ooooo ..ksk.. ..sss.. .oyoyo. ooyoyoo syyyyys .EEEEE. .EE.EE.""",
        flat=" ,-._\n (o)\n /H\\",
    ),
}

MANAGER = drawn(
    "N s x x",
    ".N. .s. xxx xxx",
    ".NNN. .sss. xxwxx xxxxx .xxxn .k.kn",
    """..NNN.. .NNNNN. ..ksk.. ..sss.. .xxwxx. xxxwxxx xxxxxxx sxxxxnn .xx.xnn .kk.kk.""",
)
"""The ink `x` is the owner's colour."""

SPY = drawn(
    ".kkk. kkkkk .wsw. ttRtt",
    "..kkk.. kkrrrkk .kwkwk. .tssst. tttRttt ttnRntt",
    """...kkkkk... ...kkkkk... ...rrrrr... kkkkkkkkkkk ..kwkskwk.. .t.sssss.t.
    .ttnsssntt. ttttnRntttt ttntnRntntt ttnttnttntt""",
    """.....kkkkkk..... ....kkkEkkkk.... ....kkkkkkkk.... ....rrrrrrrr.... .kkkkkkkkkkkkkk.
    ...kkNNNNNNkk... ....kwkkkwkk.... ....kkksskkk.... ..t.ssssssss.t.. ..ttsssNNsssttt.
    ..tttssssssttt.. .ttttnwRRwntttt. tttnttnRRnttnttt tttntttnntttnttt tttnNNNyyNNNnttt
    sstntttnntttntss ...ttttnntttt... ...ttttnntttt... ....kk....kk.... ...kkk....kkk...""",
    flat="  _#_\n-=====-\n (o-o)\n /\\V/\\",
)
