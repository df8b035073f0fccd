"""One animal from up to four traits, as a sprite of any size. What is unknown stays in shadow."""

from functools import lru_cache
from typing import TypeAlias

from spytui.games.zoologistics.art import parts
from spytui.games.zoologistics.art.bodies import BODIES, UNKNOWN
from spytui.games.zoologistics.art.shapes import (
    Dots,
    Layer,
    Oval,
    Shape,
    both_sides,
    dots_of,
    extent,
    stroke,
)
from spytui.ui.drawing.colours import blend
from spytui.ui.drawing.sprites import Sprite

Traits: TypeAlias = tuple[str | None, ...]
"""Colour, coat, feature and body."""

SHADOW = "#23263a"
INKS = {
    "b": "#6b4630",  # brown
    "g": "#5c566c",  # hooves and muzzles
    "i": "#f6e9c8",  # ivory
    "k": "#14141e",  # black
    "o": "#ff8f2e",  # bills and feet
    "p": "#ff8fb0",  # pink
    "s": "#c3c8d2",  # grey hair
    "t": "#22d3d0",  # plumes
    "w": "#ffffff",
    "y": "#fff45c",  # light
    "z": "#e4f58a",  # the edge of a glow
}
_SKIN = "chu"
"""The trunk, the head and wool. `f` is bare skin, and `d` and `l` are its dark and light."""
_COARSE = 0.7
_DETAILED = 1.25
"""From so many pixels to a unit there is room for outlines, and for patterns on the head."""


def skin_inks(colour: str) -> dict[str, str]:
    return {
        **dict.fromkeys("chf", colour),
        "d": blend(colour, "#10102a", 0.35),
        "l": blend(colour, "#ffffff", 0.32),
        "u": blend(colour, "#ffffff", 0.68),
        "e": blend(colour, "#08081a", 0.78),
    }


@lru_cache(maxsize=256)
def creature(traits: Traits, width: int, height: int, unknown: str = SHADOW) -> Sprite:
    """As large as fits in so many pixels."""
    colour, coat, feature, body = traits
    glows = feature == "glowing"
    wide, high = extent(_layers(traits, min(width / 26, 1)))
    scale = min(width / wide, height / high)
    margin = (scale >= _DETAILED) + glows
    room = max(width - 2 * margin, 1), max(height - margin, 1)
    scale = min(room[0] / wide, (room[1] - 0.5) / high)
    while True:
        dots = dots_of(_layers(traits, scale), scale)
        columns, rows = _spans(dots)
        if scale < 0.2 or (len(columns) <= room[0] and len(rows) <= room[1]):
            break
        scale *= 0.96
    dots = _shaded(dots, parts.coat(coat, BODIES.get(body or "", UNKNOWN)), scale >= _DETAILED)
    if margin > glows:
        dots = dict.fromkeys(_around(dots), "e") | dots
    if glows:
        unlit = {at: ink for at, ink in dots.items() if ink != "y"}
        dots = dict.fromkeys(_around(unlit), "z") | dots
    columns, rows = _spans(dots)
    text = " ".join("".join(dots.get((x, y), ".") for x in columns) for y in reversed(rows))
    return Sprite(text, **INKS, **skin_inks(parts.COLOURS[colour] if colour else unknown))


def _layers(traits: Traits, scale: float) -> list[Layer]:
    _, coat_name, feature_name, body_name = traits
    body = BODIES[body_name] if body_name else UNKNOWN
    coat, feature = parts.coat(coat_name, body), parts.feature(feature_name, body)
    if scale < _COARSE:
        # Every other spine or tuft, since they would run together; and a face needs its room.
        coat = coat._replace(back=coat.back[::2], crown=coat.crown[::2])
        feature = feature._replace(beside=(), head_zoom=1)
    zoom, (x, y) = feature.trunk_zoom, body.head_at
    head_at = x * zoom, y * zoom + feature.neck - (zoom - feature.head_zoom) * 2.5
    neck = stroke("c", 1.9, 1.4, (x * zoom * 0.8, body.trunk.y * zoom + 1), head_at)
    trunk = [body.trunk, *coat.front, *body.front, *feature.beside]
    head = [*coat.crown, *feature.crown, *body.ears, body.head, *body.face, *coat.face]
    eyes = _eyes(body.eye, scale * feature.head_zoom)
    return [
        Layer([*feature.back, *coat.back, *body.limbs], zoom=zoom),
        Layer([neck]),
        Layer(trunk, zoom=zoom),
        Layer([*head, *feature.face, *eyes], head_at, feature.head_zoom),
    ]


def _eyes(eye: Oval, scale: float) -> tuple[Shape, ...]:
    """On whole pixels, since a face is lost if they blur."""
    x, y = max(round(eye.x * scale), 1) / scale, round(eye.y * scale) / scale
    pixel, radius = 1 / scale, eye.across * scale
    if radius < 0.7:
        return both_sides(Oval(eye.ink, x, y + pixel, 0.1, 0.1), Oval("k", x, y, 0.1, 0.1))
    if radius < 1.1 or x * scale < 2:
        white = Oval(eye.ink, x + pixel / 2, y + pixel / 2, pixel, pixel)
    else:
        across = max(eye.across, 1.45 * pixel)
        white = Oval(eye.ink, x, y, across, across)
    inwards, pupil = (pixel / 2, eye.across / 2) if radius >= 2.3 else (0, 0.1)
    return both_sides(white, Oval("k", x - inwards, y - inwards, pupil, pupil))


def _shaded(dots: Dots, coat: parts.Part, detailed: bool) -> Dots:
    """Lit from above, with the coat's pattern."""
    shaded = dict(dots)
    for (x, y), ink in dots.items():
        if ink not in _SKIN:
            continue
        above, below = dots.get((x, y + 1)), dots.get((x, y - 1))
        tile = coat.pattern[-y % len(coat.pattern)] if coat.pattern else "."
        marking = tile[x % len(tile)]
        if ink == "c" and above in ("h", "f") and coat.pattern and detailed:
            shaded[x, y] = "d"
        elif marking != "." and (ink != "h" or detailed):
            shaded[x, y] = marking
        elif ink != "u" and detailed and not (above and below):
            shaded[x, y] = "d" if above else "l"
    return shaded


def _around(dots: Dots) -> set[tuple[int, int]]:
    """Their neighbours, above the ground."""
    steps = ((1, 0), (-1, 0), (0, 1), (0, -1))
    return {(x + dx, y + dy) for x, y in dots for dx, dy in steps if y + dy >= 0}


def _spans(dots: Dots) -> tuple[range, range]:
    xs, ys = zip(*dots, strict=True)
    return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
