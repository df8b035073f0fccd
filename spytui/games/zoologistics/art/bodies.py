"""The body cards: each a head and a trunk, on which any coat and feature can grow.

The inks are named in `creature.py`.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from spytui.games.zoologistics.art.shapes import Oval, Point, Shape, both_sides, stroke


class Body(NamedTuple):
    trunk: Oval
    limbs: Sequence[Shape]
    """Behind the trunk."""
    front: Sequence[Shape]
    head_at: Point
    """The head's parts are placed from here."""
    head: Oval
    ears: Sequence[Shape]
    face: Sequence[Shape]
    eye: Oval
    """The right one."""
    mouth: Point


UNKNOWN = Body(
    trunk=Oval("c", 0, 4.6, 6, 4.4),
    limbs=both_sides(Oval("f", 3.2, 0.6, 2, 1)),
    front=(),
    head_at=(0, 9.5),
    head=Oval("h", 0, 0, 4.8, 4.4),
    ears=(),
    face=(),
    eye=Oval("w", 2, 0.4, 1.4, 1.4),
    mouth=(0, -2),
)

BODIES: Mapping[str, Body] = {
    "sloth": Body(
        trunk=Oval("c", 0, 4.8, 4.5, 4.6),
        limbs=(
            stroke("f", 1.4, 1.1, (3.5, 7), (7, 8.5), (8, 12)),
            stroke("i", 0.5, 0.3, (7.3, 13), (7, 15)),
            stroke("i", 0.5, 0.3, (8.8, 13), (9, 15)),
            stroke("f", 1.4, 1.1, (-3.5, 7.5), (-6.5, 5.5), (-7, 2.5)),
            stroke("i", 0.5, 0.3, (-6.3, 1.5), (-6.2, 0)),
            stroke("i", 0.5, 0.3, (-7.8, 1.5), (-8, 0)),
        ),
        front=both_sides(Oval("d", 2.8, 0.9, 1.8, 1.3)),
        head_at=(0, 11.5),
        head=Oval("h", 0, 0, 5, 4.1),
        ears=(),
        face=(
            Oval("i", 0, -0.3, 4.1, 2.9),
            *both_sides(stroke("b", 1.1, 0.7, (2, 0.3), (3.8, -0.9))),
            stroke("K", 0.35, 0.35, (-0.4, -0.9), (0.4, -0.9)),
            *both_sides(stroke("B", 0.25, 0.25, (0, -2.2), (1, -2.1))),
        ),
        eye=Oval("w", 2, 0.4, 0.8, 0.8),
        mouth=(0, -2.2),
    ),
    "octopus": Body(
        trunk=Oval("c", 0, 5.6, 4.4, 2.3),
        limbs=both_sides(
            stroke("d", 1.2, 0.5, (3.5, 6), (7, 5), (8.8, 6.3), (8.3, 8.3)),
            stroke("f", 1.3, 0.5, (3, 4.5), (4.8, 1.3), (6.6, 0.6), (7.8, 2)),
            stroke("f", 1.1, 0.5, (1.2, 4), (1.7, 2), (1.5, 0.2)),
        ),
        front=(),
        head_at=(0, 10.8),
        head=Oval("h", 0, 0, 5.4, 5),
        ears=(),
        face=(
            Oval("f", 0, -1.6, 4.4, 2.6),
            *both_sides(Oval("p", 3.7, -2.6, 0.8, 0.5)),
            Oval("k", 0, -3, 0.7, 0.7),
        ),
        eye=Oval("w", 2.2, -0.5, 1.6, 1.6),
        mouth=(0, -3),
    ),
    "zebra": Body(
        trunk=Oval("c", 2, 6.3, 5.6, 3.1),
        limbs=(
            stroke("d", 0.3, 0.7, (7, 7.5), (8.6, 7), (9, 4.8)),
            *(stroke("f", 0.9, 0.7, (x, 5), (x, 1)) for x in (-2, 0.6, 3.8, 6.4)),
            *(Oval("g", x, 0.2, 0.9, 0.6) for x in (-2, 0.6, 3.8, 6.4)),
            stroke("W", 0.3, 0.3, (-3, 2), (7.4, 2)),
        ),
        front=[stroke("W", 0.6, 0.25, (x, 9.4), (x, 4.4)) for x in (0.4, 3, 5.6)],
        head_at=(-3, 12),
        head=Oval("h", 0, 0, 4, 3.7),
        ears=(
            *both_sides(stroke("f", 1.1, 0.4, (2.6, 2.4), (3.5, 5.2))),
            stroke("g", 1, 0.8, (0, 3), (0, 4.8)),
        ),
        face=(
            Oval("f", 0, -0.3, 3.6, 2.4),
            stroke("W", 0.5, 0.2, (0, 3.2), (0, 2.2)),
            Oval("g", -1.4, -2.7, 3.5, 1.9),
            *(stroke("K", 0.35, 0.35, (x, -2.4), (x + 0.1, -2.4)) for x in (-3.2, -0.8)),
        ),
        eye=Oval("w", 1.9, 0.8, 1.25, 1.25),
        mouth=(-1.2, -3.4),
    ),
    "duck": Body(
        trunk=Oval("c", 1, 5.4, 6.2, 3.6),
        limbs=(
            stroke("c", 2.2, 0.4, (5, 6), (8.6, 9.6)),
            *(stroke("o", 0.5, 0.6, (x, 2.5), (x, 0.2), (x - 2, 0.2)) for x in (-1, 3.4)),
        ),
        front=(stroke("d", 1.6, 0.4, (0.8, 5), (4.8, 6)),),
        head_at=(-2, 11.8),
        head=Oval("h", 0, 0, 4, 3.8),
        ears=(stroke("f", 0.6, 0.3, (0.3, 3.5), (1.4, 4.8)),),
        face=(
            Oval("f", -0.3, -0.2, 3.3, 2.6),
            Oval("o", -3, -1.6, 4, 1.3),
            stroke("B", 0.15, 0.15, (-5, -2.2), (-0.2, -2)),
        ),
        eye=Oval("w", 1.6, 0.9, 1.25, 1.25),
        mouth=(-1.5, -2.2),
    ),
    "owl": Body(
        trunk=Oval("c", 0, 5.3, 5.2, 4.9),
        limbs=(),
        front=both_sides(stroke("d", 1.4, 0.5, (5, 6.5), (5.6, 2.4)), Oval("o", 2, 0.2, 1.3, 0.7)),
        head_at=(0, 11.5),
        head=Oval("h", 0, 0, 5.8, 4),
        ears=both_sides(stroke("f", 1.5, 0.3, (3.6, 2.4), (5.8, 5.2))),
        face=(
            *both_sides(Oval("i", 2.6, 0, 2.7, 2.7)),
            stroke("o", 1, 0.3, (0, -1.2), (0, -3.2)),
        ),
        eye=Oval("y", 2.6, 0, 1.8, 1.8),
        mouth=(0, -2.8),
    ),
    "frog": Body(
        trunk=Oval("c", 0, 4.4, 4.8, 4),
        limbs=both_sides(
            stroke("c", 1.7, 1.7, (4.5, 2.4), (6.6, 4.4)), Oval("d", 7, 0.3, 2.4, 0.8)
        ),
        front=both_sides(stroke("l", 0.6, 0.8, (2.8, 3), (2.4, 0.3))),
        head_at=(0, 9.6),
        head=Oval("h", 0, 0, 6.3, 3.2),
        ears=(),
        face=(
            *both_sides(Oval("f", 3.5, 3, 2.4, 2.4)),
            Oval("f", 0, -0.4, 5.6, 2.2),
            *both_sides(stroke("k", 0.25, 0.25, (0, -1.2), (2.8, -1.1), (4.4, -0.1))),
            Oval("p", 0, -2.2, 1.1, 0.7),
        ),
        eye=Oval("w", 3.5, 3.2, 1.6, 1.6),
        mouth=(0, -1.4),
    ),
}
