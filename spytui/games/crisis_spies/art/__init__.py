"""The pictures of CRISIS: Spies, and its cover."""

from spytui.games.crisis_spies.art.buildings import BUILDINGS
from spytui.games.crisis_spies.art.inks import HORIZON, INKS, NIGHT, SKY
from spytui.games.crisis_spies.art.people import SPY, STAFF
from spytui.games.crisis_spies.art.things import CLOUD, RESOURCES
from spytui.ui.drawing.sprites import Art, Sprite


def _town(width: int, sky: str, *things: tuple[Sprite, int, int]) -> Sprite:
    """`sky` has a letter for each row. Each thing comes with its left edge and its top."""
    rows = [[letter] * width for letter in sky]
    for sprite, left, top in things:
        for y, row in enumerate(sprite.rows, top):
            for x, letter in enumerate(row, left):
                if letter != ".":
                    rows[y][x] = letter
    return Sprite(" ".join(map("".join, rows)), **INKS, **{"1": NIGHT, "2": SKY, "3": HORIZON})


def _largest(company: str) -> Sprite:
    return BUILDINGS[company].sprites[-1]


_MOON = Sprite(".ww. wwwt wwtt .tt.")

COVER = Art(
    _town(
        36,
        "112222223333EEEE",
        (_largest("foundry"), 0, 2),
        (_largest("bourse"), 24, 2),
        (SPY.sprites[2], 12, 6),
        (STAFF["worker"].sprites[-2], 5, 10),
        (STAFF["banker"].sprites[-2], 28, 10),
    ),
    _town(
        60,
        "1111222222222333333GEEEEEEEE",
        (_MOON, 8, 2),
        (_largest("wind-park"), 0, 9),
        (_largest("foundry"), 11, 9),
        (_largest("hotel"), 37, 9),
        (_largest("bourse"), 48, 9),
        (CLOUD, 46, 3),
        (SPY.sprites[3], 22, 7),
        (STAFF["farmer"].sprites[-1], 2, 17),
        (STAFF["worker"].sprites[-1], 12, 17),
        (RESOURCES["credits"].sprites[1], 40, 21),
        (STAFF["banker"].sprites[-1], 50, 17),
    ),
    flat=r"""
               ||     _#_
        /|/|/|_||   -=====-   __/$\__
        | o o o |    (o-o)    | | | |
        |___#___|    /\V/\    | | | |
        ============/__|__\==========
    """,
)
