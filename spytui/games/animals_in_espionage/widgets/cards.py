"""The cards of this game: an animal's portrait under its name, with a few words at the foot."""

from textual.geometry import Size

from spytui.games.animals_in_espionage.art.portraits import COLOURS, PORTRAITS, STAR
from spytui.games.animals_in_espionage.wording.worth import Role, advice, role
from spytui.rules.animals_in_espionage.cards import Animal, Card
from spytui.rules.animals_in_espionage.scoring import Cover
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.pieces import UNMARKED, Face, Mark, card, card_back
from spytui.ui.drawing.text import width_of
from spytui.wording.sections import Line, Span

INK = "#101018"
GOLD = "#f8c850"
"""For stars, keys and the cursor on the cards, which are dark in every theme."""
NARROWEST = max(len(animal.label) for animal in Animal)
_WINDOWS = {(27,): 14, (23, 22, 21): 10, (17, 16, 15): 7, (11, 10, NARROWEST): 4}
"""Widths of cards, and the rows of the portrait's window that go with them."""
_ROOM_FOR_STARS = 15
"""A taller card has its stars drawn above the portrait."""
_KEEP, _GIVE = Span("keep", "good strong"), Span("give", "bad strong")
AIMS = {Role.IDENTITY: _KEEP, Role.DOUBLE: _KEEP, Role.SPY: _GIVE, Role.MOLE: _GIVE}


def fitting(width: int, *wordings: Line) -> Line:
    """The first that fits, or else the last."""
    return next((line for line in wordings if width_of(line) <= width), wordings[-1])


def card_sizes(height: int) -> list[Size]:
    """Those that fit so many rows, the largest first.

    A portrait may cover its card's border, rather than give way to a much smaller one.
    """
    sizes = [
        Size(width, window + 2)
        for widths, window in _WINDOWS.items()
        if window + 2 <= height
        for width in widths
    ]
    return sizes or [Size(NARROWEST, height)]


def largest_card(width: int, height: int) -> Size:
    sizes = card_sizes(height)
    return next((size for size in sizes if size.width <= width), sizes[-1])


def widest_portrait(width: int) -> int:
    fitted = (each.width for art in PORTRAITS.values() for each in art.sprites)
    return max((each for each in fitted if each <= width), default=width)


def portrait(area: Area, animal: Animal, fade: float = 0) -> None:
    colour = COLOURS[animal]
    area.gradient(area.mix(colour, INK, 0.88), area.mix(colour, INK, 0.72))
    area.picture(PORTRAITS[animal], colour, "bottom", fade)


def portrait_card(area: Area, animal: Animal, foot: Line, mark: Mark = UNMARKED) -> Area:
    """Returns the portrait's window. Only the cursor's card has a bright edge."""
    colour, name = COLOURS[animal], animal.label if area.width >= len(animal.label) else ""
    window, last = area.part(1, 1, area.width - 2, area.height - 2), area.part(0, area.height - 1)
    if area.canvas.palette.flat:
        card(area, Face(name, colour), mark)
    else:
        area.fill(area.mix(colour, INK, 0.5))
        window.gradient(area.mix(colour, INK, 0.85), area.mix(colour, INK, 0.65))
        last.fill(area.mix(colour, INK, 0.8))
    area.part(0, 1, height=window.height).picture(PORTRAITS[animal], colour, "bottom")
    if not area.canvas.palette.flat:
        _title(area, name, mark)
    if width_of(foot) <= last.width:
        last.centre(0, foot, "#ffffff")
    return window


def _title(area: Area, name: str, mark: Mark) -> None:
    """The key is drawn as a key, since a number beside a name means stars."""
    top = area.part(0, 0, height=1)
    if mark.cursor:
        top.fill(GOLD)
    if mark.key:
        key = str(fitting(area.width - NARROWEST - 2, f" {mark.key} ", mark.key))
        crowded = len(key) + len(name) >= area.width
        cap = area.part(0, crowded, len(key), 1)
        cap.fill(INK)
        cap.text(0, 0, key, f"{GOLD} strong")
        top = top if crowded else top.part(len(key) + (len(name) + 2 == area.width), 0)
    top.centre(0, name, f"{INK} strong" if mark.cursor else "#ffffff strong")


def face_down(area: Area, colour: Colour, label: str = "") -> None:
    card_back(area, colour, label=label)
    area.block(0, 2 * area.height - 1, area.width, 1, "card")
    area.tint("felt", 0.3)


def intel_card(area: Area, intel: Card, cover: Cover | None, mark: Mark, note: str) -> None:
    """With what it is to whoever has this cover."""
    large = area.height > _ROOM_FOR_STARS
    stars = Span("" if large else "★" * intel.icons, "amber" if area.canvas.palette.flat else GOLD)
    foot: Line = [stars]
    if cover and (part := role(cover, intel.animal)):
        short: list[str | Span] = [stars, "" if large else " ", AIMS[part]]
        foot = fitting(area.width - 2, [*short, f": {part.value}"], short)
    window = portrait_card(area, intel.animal, foot, mark)
    if large:
        for place in window.part(0, 0, height=4).columns(intel.icons, 1, STAR.sprites[0].width):
            place.picture(STAR, "amber")
    if intel.walrus:
        band(window, window.height - 1, "+Walrus", "teal")
    if note:
        band(window, 4 if large else 0, note, "plain")
    area.explain(advice(cover, intel) if cover else intel.label)


def chip(area: Area, words: str, colour: Colour) -> None:
    area.highlight(colour)
    area.centre(0, words, "paper strong")


def band(area: Area, y: int, words: str, colour: Colour) -> None:
    """A label stuck across the middle of a row."""
    chip(area.part(0, y, height=1).centred(len(words) + 2, 1), words, colour)
