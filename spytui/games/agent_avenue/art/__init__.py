"""Agent Avenue's pictures. The cover is one spy running after another, past the street's houses."""

from spytui.games.agent_avenue.art import runners
from spytui.games.agent_avenue.art.scenery import (
    COTTAGE,
    EVENING,
    LAMP,
    STALL,
    TERRACE,
    TREE,
    VILLA,
)
from spytui.ui.drawing.sprites import Art, Sprite

_INKS = {
    **EVENING,
    **runners.INKS,
    "1": "#1c2145",  # the sky, from the top
    "2": "#35305f",
    "3": "#64436f",
    "4": "#7d8093",  # pavement
    "5": "#343849",  # road
    "b": "#62b0f6",
    "B": "#3a76b4",
    "o": "#ff9a52",
    "O": "#bd6428",
}
_RIVALS_COAT = str.maketrans("bB", "oO")


def _rival(runner: Sprite) -> Sprite:
    return Sprite(" ".join(runner.rows).translate(_RIVALS_COAT))


def _scene(width: int, bands: str, *figures: tuple[Sprite, int, int]) -> Sprite:
    """`bands` has an ink for each row. A figure comes with its left edge and the row under it."""
    rows = [[ink] * width for ink in bands]
    for sprite, left, foot in figures:
        for y, line in enumerate(sprite.rows, foot - sprite.height):
            for x, ink in enumerate(line, left):
                if ink != ".":
                    rows[y][x] = ink
    return Sprite(" ".join(map("".join, rows)), **_INKS)


COVER = Art(
    _scene(
        36,
        "1112223334555555",
        (VILLA.sprites[3], 0, 9),
        (TREE.sprites[1], 9, 9),
        (STALL.sprites[1], 14, 10),
        (LAMP.sprites[1], 24, 9),
        (TERRACE.sprites[2], 28, 9),
        (runners.RUNNERS[1], 6, 15),
        (_rival(runners.RUNNERS[1]), 22, 15),
    ),
    _scene(
        60,
        "1111112222233333445555555555",
        (VILLA.sprites[4], 0, 16),
        (TREE.sprites[3], 13, 16),
        (TERRACE.sprites[3], 24, 16),
        (COTTAGE.sprites[3], 43, 16),
        (LAMP.sprites[2], 38, 17),
        (STALL.sprites[2], 23, 19),
        (runners.RUNNERS[3], 7, 27),
        (_rival(runners.RUNNERS[3]), 40, 26),
    ),
    flat=r"""
          /\     ____    @@   ______
         /  \   /____\  @@@@  |o  o|
         |[]|   |o[]o|   ||   |_[]_|
        ==============================
              _n_            _n_
           --  (o>        --  (o>
          --  /|\_       --  /|\_
              / >            / >
    """.rstrip(" "),
)
