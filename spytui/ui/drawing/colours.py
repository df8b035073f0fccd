"""Colours for drawing: a theme's by name, or `#rrggbb`."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from textual.color import Color

Colour: TypeAlias = str

_READABLE = 4.5
"""The contrast that WCAG asks of text."""


class Palette(NamedTuple):
    """How one terminal shows a drawing."""

    colours: Mapping[str, str]
    flat: bool
    """It has 16 colours or none, or only ASCII, so pieces take their flat forms."""

    def hex(self, colour: Colour) -> str:
        return colour if colour.startswith("#") else self.colours[colour]


@lru_cache(maxsize=8192)
def blend(one: str, other: str, share: float) -> str:
    return Color.parse(one).blend(Color.parse(other), share).hex.lower()


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=4096)
def readable(ink: str, ground: str) -> str:
    """The ink, made as much darker or lighter as it takes to be read on the ground."""
    extreme = max("#000000", "#ffffff", key=lambda each: contrast(each, ground))
    shades = (blend(ink, extreme, step / 10) for step in range(10))
    return next((shade for shade in shades if contrast(shade, ground) >= _READABLE), extreme)


@lru_cache(maxsize=4096)
def _luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in Color.parse(colour).normalized
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
