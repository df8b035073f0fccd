"""The themes, and how an ink looks on one terminal."""

from collections.abc import Mapping
from typing import NamedTuple

from rich.color import Color, ColorSystem
from rich.style import Style

from spytui.rules.seats import Seat
from spytui.ui.drawing.text import Ink


class Shades(NamedTuple):
    dark: str
    light: str
    high_contrast: str
    sixteen_dark: str
    """Of a terminal's own 16 colours. No set reads on every background, so paper is painted."""
    sixteen_light: str
    """Yellow, green and cyan are too pale on white."""


class Codes(NamedTuple):
    """The parameters of the escape sequence that selects an ink."""

    attributes: frozenset[str]
    fore: str
    back: str


COLOURS: Mapping[str, Shades] = {
    "paper": Shades("#17181c", "#f4efe2", "#000000", "black", "bright_white"),
    "panel": Shades("#262830", "#e4dcc6", "#1c1c1c", "black", "bright_white"),
    "text": Shades("#ddd6c4", "#26231d", "#ffffff", "white", "black"),
    "dim": Shades("#98937f", "#66604f", "#d0d0d0", "white", "black"),
    "line": Shades("#5b5a55", "#a39a82", "#bcbcbc", "bright_black", "bright_black"),
    "amber": Shades("#e6b450", "#8a5a00", "#ffd700", "yellow", "magenta"),
    "red": Shades("#f07a6e", "#b3261e", "#ff8787", "bright_red", "red"),
    "green": Shades("#8fc97a", "#2c6e1f", "#5fff5f", "green", "blue"),
    "blue": Shades("#72b2f0", "#1a56a8", "#87d7ff", "bright_blue", "bright_blue"),
    "teal": Shades("#5cc9bd", "#0b6b66", "#00ffd7", "cyan", "black"),
    "violet": Shades("#c099f0", "#6a3bb5", "#d7afff", "magenta", "magenta"),
    "orange": Shades("#f59a57", "#a8480a", "#ffaf5f", "bright_yellow", "bright_red"),
    "pink": Shades("#ee8fc0", "#a62a6c", "#ffafd7", "bright_magenta", "bright_magenta"),
}
_MEANINGS = {"good": "green", "bad": "red", "warn": "orange"}
_ATTRIBUTES = ("bold", "reverse", "underline", "italic")
_ATTRIBUTE_CODES = {"bold": "1", "dim": "2", "italic": "3", "underline": "4", "reverse": "7"}
_SEAT_INKS = ("blue", "orange", "violet", "teal", "pink", "green")
_SEAT_MARKS = "●◆▲■★✚"


def seat_ink(seat: Seat) -> Ink:
    return _SEAT_INKS[seat - 1]


def seat_mark(seat: Seat) -> tuple[str, Ink]:
    """A seat's shape in its colour, so that colour never has to tell seats apart alone."""
    return _SEAT_MARKS[seat - 1], seat_ink(seat)


class Palette:
    """Makes its own `Style` objects, since Rich caches escape codes on them for one depth."""

    def __init__(self, theme: str, accent: str, depth: ColorSystem | None) -> None:
        self._theme = theme.replace("-", "_")
        self._meanings = {**_MEANINGS, "accent": accent}
        self._depth = depth
        self._styles: dict[Ink, Style] = {}
        self._codes: dict[Ink, Codes] = {}

    def style(self, ink: Ink) -> Style:
        if ink not in self._styles:
            self._styles[ink] = self._mix(ink.split())
        return self._styles[ink]

    def codes(self, ink: Ink) -> Codes:
        if ink not in self._codes:
            style = self.style(ink)
            self._codes[ink] = Codes(
                frozenset(code for name, code in _ATTRIBUTE_CODES.items() if getattr(style, name)),
                ";".join(style.color.get_ansi_codes()) if style.color else "",
                ";".join(style.bgcolor.get_ansi_codes(foreground=False)) if style.bgcolor else "",
            )
        return self._codes[ink]

    def _mix(self, words: list[str]) -> Style:
        fore, back = "text", "paper"
        for word in words:
            if word.startswith("on-"):
                back = word.removeprefix("on-")
            elif word not in _ATTRIBUTES:
                fore = word
        few_colours = self._depth in (None, ColorSystem.STANDARD)
        return Style(
            color=self._colour(fore),
            bgcolor=self._colour(back),
            bold="bold" in words,
            dim=few_colours and fore == "dim",
            italic="italic" in words,
            reverse="reverse" in words,
            underline="underline" in words,
        )

    def _colour(self, name: str) -> Color | None:
        shades = COLOURS[self._meanings.get(name, name)]
        if self._depth is None:
            return None
        if self._depth is ColorSystem.STANDARD:
            light = self._theme == "light"
            return Color.parse(shades.sixteen_light if light else shades.sixteen_dark)
        return Color.parse(getattr(shades, self._theme)).downgrade(self._depth)
