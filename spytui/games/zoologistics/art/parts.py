"""The colour, coat and feature cards, as what each adds to any body."""

from collections.abc import Iterator, Mapping, Sequence
from math import cos, radians, sin
from typing import NamedTuple

from spytui.games.zoologistics.art.bodies import Body
from spytui.games.zoologistics.art.shapes import Oval, Point, Shape, both_sides, stroke

COLOURS: Mapping[str, str] = {
    "blue": "#4a94f0",
    "golden": "#f2bb30",
    "crimson": "#e03c50",
    "emerald": "#2fc070",
    "violet": "#a468ee",
    "silver": "#bcc6d4",
}


class Part(NamedTuple):
    """Shapes behind and before the trunk, then the same for the head."""

    back: Sequence[Shape] = ()
    front: Sequence[Shape] = ()
    crown: Sequence[Shape] = ()
    face: Sequence[Shape] = ()
    beside: Sequence[Shape] = ()
    """Only where there is room."""
    pattern: Sequence[str] = ()
    """A tile of inks that is repeated over the skin."""
    trunk_zoom: float = 1
    head_zoom: float = 1
    neck: float = 0


def coat(name: str | None, body: Body) -> Part:
    trunk, head = body.trunk, body.head
    match name:
        case "scaly":
            return Part(
                back=[*_rays("d", trunk, range(-10, 200, 35), 1.3, 1.3, 0.3)],
                crown=[*_rays("d", head, (60, 90, 120), 1.3, 1.2, 0.3)],
                pattern=("dlld", ".dd.", "lddl", "d..d"),
            )
        case "grizzly":
            x, y = body.mouth
            return Part(
                back=[stroke("d", 1.2, 0.3, at, (at[0] * 1.15, at[1] - 2.5)) for at in _rim(trunk)],
                face=(
                    stroke("s", 1.8, 0.3, (x, y - 2.3), (x, y - 5.2)),
                    *both_sides(_eyebrow(body.eye)),
                ),
                pattern=("d..s..", "d..d..", "...d..", "s....."),
            )
        case "furry":
            return Part(
                back=[*_rays("l", trunk, range(-30, 220, 20), 1.3, 1, 0.5)],
                crown=[*_rays("l", head, range(-40, 230, 20), 1.4, 1, 0.5)],
                pattern=("l...", "l...", "..l.", "..l."),
            )
        case "spiny":
            return Part(
                back=[*_rays("i", trunk, range(-15, 200, 30), 3.2, 0.6, 0.15)],
                crown=[*_rays("i", head, range(10, 180, 32), 2.8, 0.6, 0.15)],
                pattern=("i...", "d...", "..i.", "..d."),
            )
        case "woolly":
            puffs = [_on(trunk, angle, -0.2) for angle in range(-30, 240, 40)]
            return Part(
                front=[trunk._replace(ink="u"), *(Oval("u", x, y, 1.6, 1.6) for x, y in puffs)],
                face=[Oval("u", *_on(head, angle, 0), 1.5, 1.5) for angle in (58, 90, 122)],
                pattern=(".l....", "l.l...", "......", "....l.", "...l.l", "......"),
            )
        case "feathered":
            fan = (5, 30, 55, 125, 150, 175)
            return Part(
                back=[
                    *_rays("l", trunk, fan, 2.8, 0.6, 1.2),
                    *(Oval("t", *_on(trunk, angle, 2.8), 0.7, 0.7) for angle in fan),
                ],
                crown=[*_rays("t", head, (70, 90, 110), 2.4, 0.3, 0.8)],
                pattern=("l.l.", ".l..", "...."),
            )
    return Part()


def feature(name: str | None, body: Body) -> Part:
    trunk, head = body.trunk, body.head
    match name:
        case "horned":
            x, y = _on(head, 50, -0.4)
            horn = stroke("i", 1.3, 0.3, (x, y), (x + 2.8, y + 1), (x + 3.4, y + 3), (x + 2, y + 5))
            return Part(crown=both_sides(horn))
        case "winged":
            return Part(back=[*_wing(trunk, 1), *_wing(trunk, -1)])
        case "giant":
            # A keeper stands beside it, for scale.
            x = trunk.x - trunk.across - 4
            keeper = (
                stroke("t", 0.5, 0.5, (x, 0), (x, 1.4)),
                stroke("t", 0.1, 0.1, (x - 1, 2), (x, 1.2), (x + 1, 2)),
                Oval("i", x, 2.4, 0.5, 0.5),
            )
            return Part(beside=keeper, trunk_zoom=1.4, head_zoom=0.85)
        case "glowing":
            top = head.up
            stalk = stroke("d", 0.3, 0.3, (0, top), (0.4, top + 2.8), (3.4, top + 3.4))
            return Part(crown=(stalk, Oval("y", 4.6, top + 2.6, 1.5, 1.5)))
        case "tusked":
            x, y = body.mouth
            curve = ((2.2, 0), (3.4, -2.2), (6, -2.4), (7.8, 0.4))
            tusks = [[(x + side * dx, y + dy) for dx, dy in curve] for side in (1, -1)]
            return Part(face=[stroke("w", 1, 0.3, *path) for path in tusks])
        case "long-necked":
            return Part(trunk_zoom=0.8, head_zoom=0.85, neck=6)
    return Part()


def _eyebrow(eye: Oval) -> Shape:
    y = eye.y + eye.up + 0.8
    return stroke("S", 0.28, 0.7, (eye.x - 0.8, y), (eye.x + 1.6, y + 0.5))


def _wing(trunk: Oval, side: int) -> Iterator[Shape]:
    x, y = trunk.x + side * min(trunk.across - 1.5, 3.5), trunk.y + 2
    for ink, across, up in (("s", 5.6, 0), ("w", 7, 2.8), ("s", 7.2, 5.2), ("w", 6.6, 8)):
        yield stroke(
            ink, 1.5, 0.6, (x, y), (x + side * 3.5, y + up * 0.45), (x + side * across, y + up)
        )


def _on(oval: Oval, degrees: float, beyond: float) -> Point:
    angle = radians(degrees)
    return oval.x + (oval.across + beyond) * cos(angle), oval.y + (oval.up + beyond) * sin(angle)


def _rim(oval: Oval) -> list[Point]:
    return [_on(oval, angle, 0) for angle in (0, 30, 60, 120, 150, 180)]


def _rays(
    ink: str, oval: Oval, angles: Sequence[int], length: float, start: float, end: float
) -> Iterator[Shape]:
    for angle in angles:
        yield stroke(ink, start, end, _on(oval, angle, -0.5), _on(oval, angle, length))
