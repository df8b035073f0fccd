"""The ladder's opponents, by level."""

from collections.abc import Mapping

from spytui.ui.drawing.sprites import Art, Sprite

_INKS = {
    "k": "#14141c",
    "n": "#343a52",
    "d": "#565e7c",
    "g": "#9aa0b4",
    "w": "#f4eedd",
    "y": "#f0b94a",
    "o": "#e8853a",
    "r": "#d8524a",
    "b": "#4f94d6",
    "e": "#4cb58a",
    "v": "#9a78d8",
    "t": "#c9a36b",
    "u": "#8d6c3f",
}


def _portrait(rows: str, flat: str) -> Art:
    return Art(Sprite(rows, **_INKS), flat=flat)


PORTRAITS: Mapping[str, Art] = {
    "novice": _portrait(
        """
        ..yrrr...... ..yrrr...... ..ggggg..... .ggwwggg.... .ggwkwyyyy.. .gggwwyyyyy.
        .ggggyyyyyoo ..ggguuuu.oo ..gggg.....o .ttwwwtt.... ttttrtttt... ttutrtuttt..
        """,
        r"""
          _n_
         ( O )=>
          ) (
         /_Y_\
        """,
    ),
    "easy": _portrait(
        """
        ...bbbbb.... ..bbbybbb... ..nnnnnnnnn. ..gggggg.... ..gggokgw... ..ggggggddd.
        ..gggggg.... ..eveeve.... .gveevewwwww ggggggggwgww gddgggwwwrww gdddggwwwwww
        """,
        r"""
          ___,
         ( o)>
         /  \__
        (___[x]
        """,
    ),
    "fair": _portrait(
        """
        ...nnnn..... ..nnnnnn.... .nnwwwwdy... .nwwwkwdyo.. .nwwwwwdyor. .nwwwwwdyorr
        .nnwwwwdyor. ..nnwwndy... ..yyyyyy.... .nnyywwww... nnnyywwwww.. nnnnywwwww..
        """,
        r"""
          .--.
         ( o|))
          ====
         (_/__)
        """,
    ),
    "normal": _portrait(
        """
        ...tt.tt.... ...ttttt.... ...rrrrr.... .ttttttttt.. ..nnnnnn.... ..nnnwknddd.
        ..nnnnnndd.y ..nnnnnn..yw .wwnnnnnn..y wwwwnnnnn... bbwwwnnww... bebbwwwww...
        """,
        r"""
          _m_
        --(o)=>o
          /#\
         /##_\
        """,
    ),
    "sharp": _portrait(
        """
        .u........u. .uu......uu. .uuuuuuuuuu. utttuuuyyyyu utuuutuywwyu utwkwttywkyu
        uttttooyyyyu .utttoottuy. .uuuuuuuuuy. uutrrkkrrtuu uuttuttuttuu uutttuutttuu
        """,
        r"""
         ^___^
         (-v@)
         (>o<)
          " "
        """,
    ),
    "hard": _portrait(
        """
        ...dddd..... ...ddddd.... ...vvvvv.... dddddddddd.. ..nnnnnn.... ..nnnrwnggg.
        ..nnnnnngggg v.nnnnnndd.g vvnnnnnv.... dvvnnnvvd... ddvvnvvddd.. dddvvvdddd..
        """,
        r"""
          _M_
        ==(*)=>>
         \/#\/
         /###\
        """,
    ),
}
