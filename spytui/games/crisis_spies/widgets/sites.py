"""One space of the board that is not a company, and the managers who stand on any space."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.games.crisis_spies.art.inks import NIGHT, SLATE
from spytui.games.crisis_spies.widgets import figures
from spytui.games.crisis_spies.widgets.phrases import fitting
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.pieces import Mark, Side
from spytui.ui.drawing.placards import LIT_BAR
from spytui.ui.drawing.sprites import Art
from spytui.ui.drawing.text import width_of
from spytui.wording.sections import Line, Span, plain

_MOST_SIGNS = 5
_STAND, _WORDS = 6, 25
"""The columns for each manager of a contract, and for its longest line."""
_LEAST_PICTURE = 8
"""Beside managers. With less room, they hide it, and a ghost is left out."""


class Crowd(NamedTuple):
    """The managers on a space."""

    sides: Sequence[Side]
    free: int
    """Places left. A space that holds any number always has one."""
    ghost: Side | None
    """Whose manager the cursor would put here."""
    arrival: float | None
    """If the last manager placed is here, how far it has dropped in."""

    @property
    def holder(self) -> Side | None:
        return None if self.free else self.sides[-1]

    @property
    def signs(self) -> Line:
        taken = [side.sign for side in self.sides]
        free = min(self.free, _MOST_SIGNS - len(taken))
        return ["↓" * (self.arrival is not None), *taken, Span("○" * free, "dim")]


class Site(NamedTuple):
    name: Line
    terms: Sequence[Line]
    """The fullest wording first."""
    art: Art
    crowd: Crowd
    mark: Mark


def row(area: Area, site: Site) -> Area:
    """In one row, with a sign for each place. Like the other forms, returns room for a badge."""
    inside = _ground(area, site).inset(1)
    _point(area, site)
    signs = site.crowd.signs
    x = _write(inside, 0, 0, site.name, site) + 1
    end = inside.width - max(width_of(signs), 2) - 1
    terms = fitting(end - x, site.terms)
    _write(inside, end - width_of(terms), 0, terms, site)
    _write(inside, inside.width - width_of(signs), 0, signs, site)
    return area.part(area.width - 2, 0)


def upright(area: Area, site: Site) -> Area:
    """A picture over its name and terms."""
    _ground(area, site)
    window = area.part(0, 0, height=area.height - 2)
    for y, line in enumerate((site.name, fitting(area.width, site.terms)), window.height):
        _write(area, (area.width - width_of(line) + 1) // 2, y, line, site)
    window.fill(_behind(window, site))
    crowd = site.crowd
    beside = window.width - _stand(window)[0] * (len(crowd.sides) + bool(crowd.ghost))
    if window.canvas.palette.flat:
        window.part(0, 0, window.width - 2).picture(site.art, "dim")
        window.right(window.height - 1, crowd.signs)
    elif beside >= _LEAST_PICTURE:
        window.part(0, 0, beside).picture(site.art)
        managers(window, crowd)
    elif crowd.sides:
        managers(window, crowd, centred=True)
    else:
        window.picture(site.art)
    _point(window.part(0, window.height - 1), site)
    return window.part(window.width - 2, 0)


def wide(area: Area, site: Site, lines: Sequence[Line]) -> Area:
    """Words between the picture and the manager's place."""
    _ground(area, site)
    pictured = area.height > 2 and area.width >= 39
    window = area.part(0, 0, (14 if area.height > 3 and area.width > 45 else 7) * pictured)
    window.fill(_behind(window, site))
    window.picture(site.art, "dim")
    _point(area.part(window.width, (area.height - len(lines)) // 2), site)
    words = area.part(window.width + 1, (area.height - len(lines)) // 2)
    for y, line in enumerate(lines):
        _write(words, 0, y, line, site)
    crowd = site.crowd
    places = len(crowd.sides) + crowd.free
    room = words.width - _STAND * places >= _WORDS or places == 1
    if pictured and room and not area.canvas.palette.flat:
        stand = area.part(area.width - _STAND * places, 0)
        if crowd.ghost:
            stand.fill(_behind(stand, site))
        managers(stand, crowd, centred=True)
        if crowd.sides and crowd.free and not crowd.ghost:
            _write(stand, stand.width - 2, len(lines) - 1, [Span("○", "dim")], site)
    else:
        signs = crowd.signs
        _write(words, words.width - width_of(signs) - 1, len(lines) - 1, signs, site)
    return area.part(area.width - 2, area.height - 1)


def managers(window: Area, crowd: Crowd, centred: bool = False) -> None:
    """From the right. The one placed last drops in, and keeps an arrow."""
    sides = [*crowd.sides, *filter(None, [crowd.ghost])][: window.width]
    if not sides:
        return
    wide, high = _stand(window)
    wide = min(window.width // len(sides), wide)
    left = (window.width - wide * len(sides)) // (1 + centred)
    for place, side in enumerate(sides):
        stand = window.part(left + place * wide, window.height - high, wide, high)
        arrival = crowd.arrival if place == len(crowd.sides) - 1 else None
        drop = 0 if arrival is None else round((1 - arrival) * high)
        figures.manager(stand.part(0, -drop, height=high), side, ghost=place >= len(crowd.sides))
        if arrival is not None and wide > 4:
            stand.text(0, 0, "↓", "strong")


def _stand(window: Area) -> tuple[int, int]:
    """The room that one manager takes, in cells."""
    return (7, 5) if window.height >= 5 else (5, 3) if window.height >= 3 else (4, 2)


def _behind(window: Area, site: Site) -> Colour:
    if site.mark.cursor:
        return window.mix(SLATE, LIT_BAR, 0.4)
    holder = site.crowd.holder
    return window.mix(SLATE, figures.by_night(window, holder.colour), 0.25) if holder else SLATE


def _ground(area: Area, site: Site) -> Area:
    """Free spaces are all alike, so that colour means only the cursor or a player."""
    holder, flat = site.crowd.holder, area.canvas.palette.flat
    if site.mark.cursor:
        area.highlight("amber" if flat else LIT_BAR)
    else:
        area.fill(area.mix("bar", holder.colour, 0.25) if holder else "bar")
    return area


def _point(area: Area, site: Site) -> None:
    if site.mark.cursor:
        _ground(area.part(0, 0, 1, 1), site)
        _write(area, 0, 0, "▶", site)


def _write(area: Area, x: int, y: int, line: Line, site: Site) -> int:
    if not site.mark.cursor:
        return area.text(x, y, line)
    ink = "paper" if area.canvas.palette.flat else NIGHT
    return area.text(x, y, plain(line), f"{ink} strong")
