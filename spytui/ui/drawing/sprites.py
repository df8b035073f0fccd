"""Pixel art. A cell of the terminal is two square pixels, one above the other."""

from collections.abc import Mapping
from functools import lru_cache
from textwrap import dedent
from typing import TypeAlias

from spytui.ui.drawing.colours import Colour

Pixels: TypeAlias = tuple[tuple[Colour | None, ...], ...]


class Sprite:
    """Rows of letters. Each letter names an ink, and a dot is clear.

    >>> Sprite(".r. rrr", r="red").width
    3
    """

    def __init__(self, rows: str, /, **inks: Colour) -> None:
        self.rows = tuple(rows.split())
        self.inks: Mapping[str, Colour] = inks
        self.width, self.height = len(self.rows[0]), len(self.rows)
        if any(len(row) != self.width for row in self.rows):
            raise ValueError(f"a sprite's rows differ in length: {self.rows}")

    def mirrored(self) -> "Sprite":
        return Sprite(" ".join(row[::-1] for row in self.rows), **self.inks)

    def pixels(self, scale: int = 1, /, **inks: Colour) -> Pixels:
        return _pixels(self, scale, tuple(inks.items()))


class Art:
    """One picture: sprites of it in any sizes, and its flat form in lines of text."""

    def __init__(self, *sprites: Sprite, flat: str = "") -> None:
        self.sprites = sprites
        self.flat = tuple(dedent(flat).strip("\n").splitlines())

    def fitting(self, width: int, height: int) -> tuple[Sprite, int] | None:
        """The best sprite and whole scale for so many pixels: large, but not coarse."""
        scaled = [(each, min(width // each.width, height // each.height)) for each in self.sprites]
        return max(
            (pair for pair in scaled if pair[1]),
            key=lambda pair: (pair[0].width * pair[0].height * pair[1], -pair[1]),
            default=None,
        )


@lru_cache(maxsize=512)
def _pixels(sprite: Sprite, scale: int, inks: tuple[tuple[str, Colour], ...]) -> Pixels:
    colours = {".": None, **sprite.inks, **dict(inks)}
    return tuple(
        tuple(colours[letter] for letter in row for _ in range(scale))
        for row in sprite.rows
        for _ in range(scale)
    )
