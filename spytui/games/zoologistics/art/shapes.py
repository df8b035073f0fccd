"""Rounded shapes that can be turned into pixels at any size. `y` counts up from the ground."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import ceil, dist
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Dots: TypeAlias = dict[tuple[int, int], str]
"""The ink of each pixel."""
_FINEST = 0.25


class Oval(NamedTuple):
    ink: str
    x: float
    y: float
    across: float
    up: float


class Stroke(NamedTuple):
    """A line that tapers from one radius to another."""

    ink: str
    start: float
    end: float
    path: Sequence[Point]


Shape: TypeAlias = Oval | Stroke


def stroke(ink: str, start: float, end: float, *path: Point) -> Stroke:
    return Stroke(ink, start, end, path)


def both_sides(*shapes: Shape) -> tuple[Shape, ...]:
    """Each, and its mirror image."""
    return tuple(each for shape in shapes for each in (shape, _mirrored(shape)))


def _mirrored(shape: Shape) -> Shape:
    if isinstance(shape, Oval):
        return shape._replace(x=-shape.x)
    return shape._replace(path=[(-x, y) for x, y in shape.path])


class Layer(NamedTuple):
    """Shapes about an origin, which falls on a whole pixel so that both sides come out alike."""

    shapes: Sequence[Shape]
    origin: Point = (0, 0)
    zoom: float = 1


def extent(layers: Iterable[Layer]) -> Point:
    """The width and height."""
    xs, ys = [], []
    for shapes, (left, foot), zoom in layers:
        for oval in (oval for shape in shapes for oval in _ovals(shape, 0)):
            xs += [left + zoom * (oval.x - oval.across), left + zoom * (oval.x + oval.across)]
            ys.append(foot + zoom * (oval.y + oval.up))
    return max(xs) - min(xs), max(ys)


def dots_of(layers: Iterable[Layer], scale: float) -> Dots:
    """A capital ink is a marking: it shows only on what is drawn, and not if it is too fine."""
    dots: Dots = {}
    for shapes, origin, zoom in layers:
        left, foot, size = round(origin[0] * scale), round(origin[1] * scale), zoom * scale
        for shape in shapes:
            if isinstance(shape, Stroke) and shape.ink.isupper() and shape.start * size < _FINEST:
                continue
            covered = {
                (left + x, foot + y) for oval in _ovals(shape, size) for x, y in _inside(oval, size)
            }
            if shape.ink.isupper():
                covered &= dots.keys()
            dots.update(dict.fromkeys(covered, shape.ink.lower()))
    return {at: ink for at, ink in dots.items() if at[1] >= 0}


def _ovals(shape: Shape, scale: float) -> Iterator[Oval]:
    """For a stroke, one for each pixel along it."""
    if isinstance(shape, Oval):
        yield shape
        return
    for leg, (one, other) in enumerate(pairwise(shape.path)):
        steps = max(ceil(dist(one, other) * scale), 1)
        for share in (step / steps for step in range(steps + 1)):
            radius = shape.start + (shape.end - shape.start) * (leg + share) / (len(shape.path) - 1)
            x, y = (a + (b - a) * share for a, b in zip(one, other, strict=True))
            yield Oval(shape.ink, x, y, radius, radius)


def _inside(oval: Oval, scale: float) -> Iterator[tuple[int, int]]:
    """At least one pixel, however small it is."""
    x, y, across, up = oval.x * scale, oval.y * scale, oval.across * scale, oval.up * scale
    yield round(x), round(y)
    for row in range(ceil(y - up), int((y + up) // 1) + 1):
        half = across * max(1 - ((row - y) / up) ** 2, 0) ** 0.5
        for column in range(ceil(x - half), int((x + half) // 1) + 1):
            yield column, row
