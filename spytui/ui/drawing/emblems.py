"""Pictures for what is on the menu beside the games."""

from spytui.ui.drawing.sprites import Art, Sprite

_INKS = {
    "k": "#14141c",
    "w": "#f4eedd",
    "p": "#cfc5a9",
    "g": "#8a8fa0",
    "d": "#4a5165",
    "y": "#f0b94a",
    "o": "#b9822a",
    "r": "#d8524a",
    "m": "#96322e",
    "b": "#4f94d6",
    "s": "#f0c39b",
    "t": "#c9a36b",
    "u": "#8d6c3f",
}


def _art(rows: str, flat: str) -> Art:
    """With a margin, so that it is never scaled up to the very edge."""
    lines = rows.split()
    clear = "." * len(lines[0])
    return Art(Sprite(" ".join([clear, *lines, clear]), **_INKS), flat=flat)


SPY = _art(
    """
    .......uuu.uuu....... ......uuuuuuuuu...... .....uuuuuuuuuuu..... .....kkkkkkkkkkk.....
    .uuuuuuuuuuuuuuuuuuu. ......sssssssss...... .....kkkkkkkkkkk..... ......kgkkskgkk......
    ...t..sssssssss..t... ...ttt.sssmsss.ttt... ....tttt.sss.tttt.... ..tttutttwrwtttuttt..
    .tttttutttrtttuttttt. tttttttuttrttuttttttt
    """,
    r"""
          .-"-.
        _/_____\_
         (-O-O-)
        /\ \_/ /\
       /  \|V|/  \
    """,
)
BOOK = _art(
    """
    ...wwwwww.......wwwwww... .rwwwwwwwwwp.wwwwwwwwwwr. .rwwddddwwwpkwwwwwwwyywr.
    .rwwwwwwwwwpkwwgggwwyywr. .rwwggggggwpkwwwwwwwyywr. .rwwwwwwwwwpkwwgggwwywwr.
    .rwwggggggwpkwwwwwwwwwwr. .rwwwwwwwwwpkwwgggggggwr. .rwwggggwwwpkwwwwwwwwwwr.
    .rwwwwwwwwwpkwwggggwwwwr. .rpppppwwwwpkwwwwwpppppr. .rrrrrrpppppkppppprrrrrr.
    .......rrrrmmmrrrr.......
    """,
    r"""
       ______ ______
      | ==== | ---- |
      | ---- | ---- |
      | ---  | --   |
      |______|______|
    """,
)
FOLDER = _art(
    """
    .oooooo.............. oooooooowwwwwwwwww... oooppppwwddddwwwwwoo. oooppppwwwwwwwwwwwoo.
    ooyyyyyyyyyyyyyyyyyyy ooyyyyyyyyyyyyyyyyyyy ooyyyrrrrrrrrrrrrryyy oyyyyryyyyyyyyyyyryy.
    oyyyyryrrryrryrryryy. oyyyyryyyyyyyyyyyryy. oyyyyrrrrrrrrrrrrryy. yyyyyyyyyyyyyyyyyyy..
    yyyyyyyyyyyyyyyyyyy..
    """,
    r"""
       ____
      /    \_________
      |  __________  |
      | | ON  FILE | |
      |  ----------  |
      |______________|
    """,
)
MEDAL = _art(
    """
    .rrwbb...bbwrr. ..rrwbb.bbwrr.. ...rrwbbbwrr... ....rrwbwrr.... .....ooooo..... ....oyyyyyo....
    ...oyyywyyyo... ..oyyyywyyyyo.. ..oywwwwwwwyo.. ..oyywwwwwyyo.. ..oyyywwwyyyo.. ...oywyyywyo...
    ....oyyyyyo.... .....ooooo.....
    """,
    r"""
      \ \ / /
       \ V /
       .---.
      (  *  )
       '---'
    """,
)
SLIDERS = _art(
    """
    ......www............ yyyyyywwwdddddddddddd ......ppp............ .....................
    ..................... ..............www.... bbbbbbbbbbbbbbwwwdddd ..............ppp....
    ..................... ..................... ..........www........ rrrrrrrrrrwwwdddddddd
    ..........ppp........
    """,
    r"""
      ====[]----------

      ==========[]----

      =======[]-------
    """,
)
TABLE = _art(
    """
    ....bbb.....yyy.....rrr.... ...bbbbb...yyyyy...rrrrr... ...bbbbb...yyyyy...rrrrr...
    ....bbb.....yyy.....rrr.... ...bbbbb...yyyyy...rrrrr... ..bbbbbbb.yyyyyyy.rrrrrrr..
    ..bwwbwwb.yyyyyyy.rwwrwwr.. .ttwwtwwtttwwtmmtttwwtwwtt. tttttttttttwwtmmttttttttttt
    uuuuuuuuuuuuuuuuuuuuuuuuuuu ..uu...................uu.. ..uu...................uu..
    ..uu...................uu..
    """,
    r"""
        O    O    O
       /|\  /|\  /|\
      ===============
       |           |
       |           |
    """,
)
KEY = _art(
    """
    ...yyyyy................. ..ywyyyyy................ .ywyoooyyy...............
    yyyo...oyyyyyyyyyyyyyyyy. yyy.....yywwwwwwwwwwwyyyy yyy.....yyoooooooyyooyyo.
    oyyy...yyyo......yy..yy.. .oyyyyyyyo.......yy..oo.. ..oyyyyyo........oo......
    ...ooooo.................
    """,
    r"""
       .--.
      / () \_________
      \    /---|_|-|_|
       '--'
    """,
)
LENS = _art(
    """
    ....ggggg......... ..ggbbbbbgg....... .gbbbwwwbbbg...... .gbbwbbbwbbg...... gbbbbbbbwbbbg.....
    gbbbbbbwbbbbg..... gbbbbbwbbbbbg..... .gbbbbbbbbbg...... .gbbbbwbbbbg...... ..ggbbbbbggtt.....
    ....ggggg.uttt.... ...........uttt... ............uttt.. .............uuu..
    """,
    r"""
       .---.
      (  ?  )
       '---'\
             \
    """,
)
FRIENDS = _art(
    """
    ..wwwwwwwww....ppppppppp.. .wwkwwkwwkww..pppppppprpp. .wwwwwwwwwww..ppprpppprpp.
    ..wwwwwwwww....ppprrrrpp.. .....ww............pp..... .....w..............p.....
    ....bbb............rrr.... ..bbbbbbb........rrrrrrr.. ....sss............sss....
    ....sks............sks.... ...bbbbb..........rrrrr... ..bbbbbbbss....ssrrrrrrr..
    ..bbbbbbb........rrrrrrr..
    """,
    r"""
      ( ... )  ( yes )
        O          O
       /|\        /|\
       / \        / \
    """,
)
