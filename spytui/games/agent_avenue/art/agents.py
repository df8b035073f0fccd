"""Each agent's colour and portrait: 8×8 pixels, 16×14 pixels, and flat."""

from typing import NamedTuple

from spytui.games.agent_avenue.art.inks import INKS
from spytui.ui.drawing.sprites import Art, Sprite


class Portrait(NamedTuple):
    colour: str
    backdrop: str
    art: Art


def _portrait(colour: str, backdrop: str, small: str, large: str, flat: str) -> Portrait:
    return Portrait(colour, backdrop, Art(Sprite(small, **INKS), Sprite(large, **INKS), flat=flat))


PORTRAITS = {
    "codebreaker": _portrait(
        "teal",
        "#2b7f7c",
        "..kkkk.. .kkkkkk. ykkbbkky ywwbbwwy YwkwwkwY .bbbbbb. ..brrb.. .ttwwtt.",
        """
        ......kkkk......
        ....YYYYYYYY....
        ...YkkkkkkkkY...
        ..YkkkkkkkkkkY..
        ..YkkbbbbbbkkY..
        .yykwwwbbwwwkyy.
        .yybwkwwwwkwbyy.
        .yybwwwbbwwwbyy.
        ...kbbbBBbbbkY..
        ...kbbbbbbbbY...
        .....bbrrbyy....
        ...tttBbbBttt...
        ..ttttwwwwtttt..
        .ttTtttwwtttTtt.
        """,
        """
          .-@-.
        [|O-O|]
         \\ - /'
         /`-'\\
        """,
    ),
    "daredevil": _portrait(
        "red",
        "#a8434a",
        "..wrrw.. .wwrrww. .kkkkkk. kcckkcck .ssssss. .skwwks. .yyyyyyy wwwYwwwy",
        """
        .....wwrrww.....
        ....wwwrrwww....
        ...wwwwrrwwwg...
        ...wwwwrrwwwg...
        ..kkkkkkkkkkkk..
        ..kkcwckkcwckk..
        ...kccckkccck...
        ...wsssSSsssg...
        ...wskwwwwksg..y
        ....sskkkkss..yy
        ....yyyyyyyyyyy.
        ...wYyyyyyYwyY..
        .wwwuwwYywwuww..
        wwwwuwwYwwwuwww.
        """,
        """
         .-||-.
        (=OO==)
         \\ \\_//~
         /===\\~
        """,
    ),
    "double-agent": _portrait(
        "violet",
        "#7059ad",
        "..wwkk.. ..kkww.. wwwwkkkk .sksKwK. .sssKKK. ..srrs.. .wwwkkk. wwwkwkkk",
        """
        .....wwwkkk.....
        ....wwwwkkkk....
        ....wwwwkkkk....
        ....kkkkwwww....
        .wwwwwwwkkkkkkk.
        ....SSSSKKKK....
        ....swksKwwK....
        ....ssssKKKK....
        ....sssSsssS....
        ..w.ssssssRS.k..
        ..ww.ssRRRS.kk..
        ..wwwwsssSkkkk..
        .wwwwgwkwkKkkkk.
        wwwwwwgkwKkkkkkk
        """,
        """
         _|'#|_
         ( o#*)
          \\_#/
         /  ##\\
        """,
    ),
    "enforcer": _portrait(
        "amber",
        "#a87a2c",
        "..ssss.. .ssssss. .kkkkkk. .kkSSkk. .ssssss. .ssBBss. kkSSSSkk kkkwwkkk",
        """
        .....ssssss.....
        ....sswsssss....
        ....sssssssS....
        ...kkkkkkkkkk...
        ...skgkkkkgkS...
        ...skkksskkkS...
        ....sssSSssS....
        ...ssssssssSS...
        ...sssBBBBsSS...
        .kkSsssssssSSkk.
        kkkkSSSSSSSSkkkk
        kkkkkwwrrwwkkkkk
        kKkkkKwrrwKkkkKk
        kKkkkkKrrKkkkkKk
        """,
        """
          .---.
         |##-##|
        _| === |_
        ###\\V/###
        """,
    ),
    "mole": _portrait(
        "orange",
        "#a9805f",
        "..ywwy.. .YYYYYY. .KKKKKK. KKwKKwKK KKKppKKK .KKwwKK. ppKKKKpp BhBBhBhB",
        """
        ......yyyy......
        ....yyywwyyy....
        ...yyyywwyyyy...
        ..YYYYYYYYYYYY..
        ...KKKKKKKKKK...
        ..KKKwwKKwwKKK..
        ..KKKwkKKkwKKK..
        .ggKKKKppKKKKgg.
        ..KKKKppppKKKK..
        .ggKKKKwwKKKKgg.
        ..ppKKKKKKKKpp..
        .ppppKKKKKKpppp.
        BwBwBBhBBBBBwBwB
        BBBBhBBBBhBBBBBB
        """,
        """
          _(*)_
         ( - - )
         =( o )=
        ~m~~~~~m~
        """,
    ),
    "saboteur": _portrait(
        "pink",
        "#b05c8c",
        ".KKKK..y KKKKKK.o kkkkkkw. kwkkwkg. ssssskkk .srrskwk wwwwwkkk kkkkks..",
        """
        ...KKKKKK.....y.
        ..KKKKKKKK...ywy
        ..gggggggg....o.
        ..hssssssh...w..
        .kkkkkkkkkk..w..
        .kkwwkkwwkk.gg..
        ..ssssssss.kkkk.
        ..sssSssRskkwkkk
        ...ssRRRs.kwkkkk
        ....ssss..kkkkkk
        ..wwwwwwwwkkkkkk
        .kkkkkkkkkskkkk.
        .wwwwwwwwwssss..
        kkkkkkkkkkkss...
        """,
        """
         ,--.   *
        (#oo#) /
         \\_-/(#)
        /====\\
        """,
    ),
    "sentinel": _portrait(
        "green",
        "#62994f",
        "NNNyyNNN .NNNNNN. .kkkkkk. kcwkkcwk kcckkcck b.bbbb.b NyNwwNyN NNNkkNNN",
        """
        ...NNNNNNNNNN...
        ..NNNNNyyNNNNN..
        ...NNNNyyNNNN...
        ...kkkkkkkkkk...
        ....bbbbbbbb....
        ..kkkkkbbkkkkk..
        ..kcwckkkkcwck..
        .bkccckkkkccckb.
        .bbkkkbBBbkkkbb.
        .bb.bwwwwwwb.bb.
        .NN..bbbbbb..NN.
        .NNyyNwkkwNyyNN.
        .NNNNNNkkNNNNNN.
        ..NNNNNyyNNNNN..
        """,
        """
         \\__*__/
         (O)=(O)
         /\\ - /\\
         |_\\_/_|
        """,
    ),
    "sidekick": _portrait(
        "blue",
        "#4a82bd",
        "..o.oo.. .ooooo.g .osssoog .UwUUwUg .sssss.k .sswwsKk yyyssyKk yyyyyyss",
        """
        .....o..oo......
        ....oooooo.o....
        ...oooooooooo..g
        ...oosoossooo..g
        ...ossssssso...g
        ..UUUUUUUUUUU..g
        .U.UwkUUUwkU..kk
        ...sUUsssUUs.kgk
        ...psssSsssp.kkk
        ....sRwwwRs..krk
        .....sssss...sss
        ...yyYsssYyy.sss
        ..yyyyYwYyyyyyy.
        ..yYyyywyyyYyy..
        """,
        """
          \\|||/ |
         (=o=o=)|
          \\_v_/[]
         /|___|/
        """,
    ),
}
"""By the agent's id."""
