"""The woods, the sky, the backs of the cards, and the light at each hour."""

from typing import NamedTuple

from spytui.ui.drawing.colours import blend
from spytui.ui.drawing.sprites import Art, Sprite


class Light(NamedTuple):
    zenith: str
    horizon: str
    far_trees: str
    trees: str
    grass: str


_HOURS = (
    Light("#4f9fe6", "#bfe4f4", "#5a9c78", "#1d5234", "#4a8f3f"),
    Light("#3d8ad8", "#a5d6ee", "#4f9468", "#1b4d30", "#478a3b"),
    Light("#4d78c0", "#f4d692", "#688a58", "#25472a", "#527f36"),
    Light("#594496", "#fa8c52", "#7c4f58", "#2a2c30", "#4a6234"),
    Light("#211f58", "#8c4a86", "#3a2f5c", "#161a30", "#28463f"),
    Light("#080b26", "#202c62", "#151e42", "#0a1020", "#183038"),
)
SUNSET = 0.68
"""The share of the deck that has gone when the moon takes the sun's place."""


def light_at(hour: float) -> Light:
    """From morning at 0 to midnight at 1."""
    place = hour * (len(_HOURS) - 1)
    earlier = min(int(place), len(_HOURS) - 2)
    pairs = zip(_HOURS[earlier], _HOURS[earlier + 1], strict=True)
    return Light(*(blend(one, other, round(place - earlier, 2)) for one, other in pairs))


SUN = Art(
    Sprite(".oo. oyyo oyyo .oo."),
    Sprite(".oooo. ooyyoo oyyyyo oyyyyo ooyyoo .oooo."),
    Sprite("..oooo.. .oyyyyo. oyyyyyyo oyyyyyyo oyyyyyyo oyyyyyyo .oyyyyo. ..oooo.."),
    flat="-(O)-",
)
MOON = Art(
    Sprite(".yyo yy.. yy.. .yyo"),
    Sprite(".oyyy. oyy... yyy... yyy... oyyy.o .oyyy."),
    Sprite("..oyyy.. .yyyo... oyyy.... yyyy.... yyyy.... oyyyy..o .yyyyyyy ..oyyyo."),
    flat="* (( *",
)
CLOUD = Sprite("...ccc..... .cccccc.cc. ccccccccccc")
FLAT_TREES = "/\\.. ./\\/\\ .. ../\\. "
PINES = (
    Sprite(".t. ttt"),
    Sprite("..t.. .ttt. .ttt. ttttt"),
    Sprite("...t... ..ttt.. ..ttt.. .ttttt. ..ttt.. ttttttt"),
    Sprite("....t.... ...ttt... ...ttt... ..ttttt.. ...ttt... .ttttttt. ..ttttt.. ttttttttt"),
)
SAPLINGS = (Sprite(".t. ttt"), Sprite("..t.. .ttt. ttttt"), Sprite("..t.. .ttt. .ttt. ttttt"))
BUSH = Sprite("...lll... .lltttlt. lttttlttt ttttttttt")
GRASS = (Sprite("l.l .l."), Sprite("l.l.l .lll."))

_BACK = {"t": "#1d5a4c", "l": "#2f8264", "y": "#ffe27a", "k": "#14142c", "m": "#f4efd0"}
EYES = Art(
    Sprite(".ltyttytl. tttttttttt", **_BACK),
    Sprite("..ltttltt.. .tyytttyyt. ttyktttkytl ttttltttttt", **_BACK),
    Sprite(
        """
        ......lll.......
        ..ll.ltttl.ll...
        .lttltttttlttl..
        .ttyyyttttyyytl.
        lttykyttttykyttl
        ttttyyttttyytttt
        tlttttttltttttlt
        tttltttttttltttt
        """,
        **_BACK,
    ),
)
"""Something hides in a bush, on the back of a secret card."""
GROVE = Art(
    Sprite(".l. ltt", **_BACK),
    Sprite("..l......mm .ltt...l.m. .ltt..ltt.. lltttllttt.", **_BACK),
    Sprite(
        """
        ....l........mm.
        ...ltt......mm..
        ...ltt......mm..
        ..llttt..l...mm.
        ...ltt..ltt.....
        .lllttttltt...l.
        ..lltttllttt.ltt
        llllttttttttlltt
        """,
        **_BACK,
    ),
)
"""On the back of the deck."""
