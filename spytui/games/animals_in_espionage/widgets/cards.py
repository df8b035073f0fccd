"""The cards of this game: an animal's portrait under its name, with a few words at the foot."""

from textual.geometry import Size

from spytui.games.animals_in_espionage.art.portraits import (
    COLOURS,
    PORTRAITS,
    STAR,
    WALL,
    WALL_LINE,
)
from spytui.games.animals_in_espionage.wording.worth import Role, advice, role
from spytui.rules.animals_in_espionage.cards import Animal, Card
from spytui.rules.animals_in_espionage.scoring import Cover
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.pieces import UNMARKED, Face, Mark, card, card_back
from spytui.ui.drawing.text import width_of
from spytui.wording.sections import Line, Span

INK = "#101018"
STARS = "amber strong"
NARROWEST = max(len(animal.label) for animal in Animal)
_WINDOWS = {(27,): 14, (23, 22, 21): 10, (17, 16, 15): 7, (11, 10, NARROWEST): 4}
"""Widths of cards, and the rows of the portrait's window that go with them."""
_ROOM_FOR_STARS = 15
"""A taller card has its stars drawn above the portrait."""
_MOST_STARS = max(each.icons for each in Card)
_KEEP, _GIVE = Span("keep", "good strong"), Span("give", "bad strong")
AIMS = {Role.IDENTITY: _KEEP, Role.DOUBLE: _KEEP, Role.SPY: _GIVE, Role.MOLE: _GIVE}


def fitting(width: int, *wordings: Line) -> Line:
    """The first that fits, or else the last."""
    return next((line for line in wordings if width_of(line) <= width), wordings[-1])


def card_sizes(height: int, rows: int = 1) -> list[Size]:
    """Those that fit so many rows, the largest first, for a card with `rows` of words.

    A portrait may cover its card's border, rather than give way to a much smaller one.
    """
    sizes = [
        Size(width, 1 + window + rows)
        for widths, window in _WINDOWS.items()
        if 1 + window + rows <= height
        for width in widths
    ]
    return sizes or [Size(NARROWEST, height)]


def largest_card(width: int, height: int, rows: int = 1) -> Size:
    sizes = card_sizes(height, rows)
    return next((size for size in sizes if size.width <= width), sizes[-1])


def widest_portrait(width: int) -> int:
    fitted = (each.width for art in PORTRAITS.values() for each in art.sprites)
    return max((each for each in fitted if each <= width), default=width)


def portrait_card(
    area: Area, animal: Animal, rows: int, mark: Mark = UNMARKED, mugshot: bool = False
) -> tuple[Area, Area]:
    """Returns the portrait's window, and so many rows at the foot to write in."""
    colour, has_room = COLOURS[animal], area.width >= len(animal.label)
    lit = "amber" if mugshot else "glow"
    card(area, Face(animal.label if has_room else "", lit if mark.cursor else colour), mark)
    _square_off(area)
    if mark.cursor:
        # The cursor leaves the portrait's rows as they are, since those cost most to send.
        for x in (0, area.width - 1):
            area.block(x, 2, 1, 2 * area.height, "card")
    window = area.part(1, 1, area.width - 2, area.height - 1 - rows)
    foot = area.part(1, area.height - rows, area.width - 2)
    if mugshot:
        foot.block(0, 0, foot.width, 2 * rows, "bar")
        if not mark.cursor:
            area.part(0, 0, height=1).tint("card", 0.9)
        window.fill(WALL)
        for py in range(1, 2 * window.height, 4):
            window.block(0, py, window.width, 1, WALL_LINE)
    else:
        area.block(
            0, 2 * (area.height - rows), area.width, 2 * rows, lit if mark.cursor else colour
        )
        window.gradient(area.mix(colour, INK, 0.8), area.mix(colour, INK, 0.58))
    area.part(0, 1, height=window.height).picture(PORTRAITS[animal], colour, "bottom")
    if mark.key and len(f"{mark.key} {animal.label}") > area.width:
        chip(area.part(0, 1, 1, 1), mark.key, colour)
    return window, foot


def face_down(area: Area, colour: Colour, label: str = "") -> None:
    card_back(area, colour, label=label)
    _square_off(area)


def _square_off(area: Area) -> None:
    """These cards have words in their last row, so their sheets go on to the bottom of it."""
    area.block(0, 2 * area.height - 1, area.width, 1, "card")


def intel_card(area: Area, intel: Card, cover: Cover | None, mark: Mark, note: str) -> None:
    """With what it is to whoever has this cover."""
    window, foot = portrait_card(area, intel.animal, 1, mark)
    colour, stars = COLOURS[intel.animal], (" " if foot.width > 12 else "").join("★" * intel.icons)
    part = role(cover, intel.animal) if cover else None
    if area.height > _ROOM_FOR_STARS:
        for place in window.part(0, 0, height=4).columns(intel.icons, 1, STAR.sprites[0].width):
            place.picture(STAR, "amber")
        stars = ""
    ground = "glow" if mark.cursor else colour
    chip(foot.part(0, 0, len(stars)) if part else foot.centred(len(stars), 1), stars, ground)
    if part:
        aim, tone = AIMS[part]
        points = f"{aim} +{intel.icons}"
        wordings = (
            f" {points}: {part.value} ",
            f" {points} ",
            points,
            f" {aim} ",
            aim,
        )
        words = str(fitting(foot.width - (max(len(stars), _MOST_STARS) if stars else 0), *wordings))
        label = foot.part(foot.width - len(words), 0) if stars else foot.centred(len(words), 1)
        label.fill("card")
        label.text(0, 0, words, tone)
    if intel.walrus:
        band(window, window.height - 1, "+Walrus", "teal")
    if note:
        band(window, 4 if area.height > _ROOM_FOR_STARS else 0, note, "amber")
    area.explain(advice(cover, intel) if cover else intel.label)


def chip(area: Area, words: str, colour: Colour) -> None:
    area.highlight(colour)
    area.centre(0, words, "paper strong")


def band(area: Area, y: int, words: str, colour: Colour) -> None:
    """A label stuck across the middle of a row."""
    chip(area.part(0, y, height=1).centred(len(words) + 2, 1), words, colour)
