"""A card whose name may take two rows, under a picture that shrinks to leave them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from spytui.games.infiltration.widgets.base import BLACK, night
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import actions
from spytui.rules.infiltration.editions import Edition
from spytui.ui.drawing.canvas import DOTTED, DOUBLE, THIN, Area
from spytui.ui.drawing.pieces import UNMARKED, Mark
from spytui.ui.drawing.sprites import Art
from spytui.ui.drawing.text import width_of, wrapped

_COLOURS: Mapping[type[do.Effect], str] = {
    do.Move: "blue",
    do.Destroy: "orange",
    do.Roll: "orange",
    do.Fight: "red",
    do.Ambush: "red",
    do.Afflict: "green",
    do.Alarm: "pink",
    do.Proximity: "pink",
    do.Take: "amber",
    do.Drag: "amber",
    do.Download: "amber",
}
"""An item's, by what it does first."""
_NOTE = "#4d4636"


class Face(NamedTuple):
    name: str
    art: Art
    colour: str
    notes: Sequence[str] = ()
    """Ways to say one thing under the name. The first that fits whole is shown, if any does."""
    faded: bool = False
    last_resort: str = ""
    """For when no note fits."""


def colour_of(edition: Edition, card_id: str) -> str:
    if card_id not in edition.cards or card_id in (*actions(True), *actions(False)):
        return "teal"
    return _COLOURS.get(type(edition.cards[card_id].effects[0]), "violet")


def least_width(name: str, flat: bool) -> int:
    """In which the name takes at most two rows, with no word broken."""
    width = max(7, *map(width_of, name.split()))
    while len(wrapped(name, width)) > 2:
        width += 1
    return width + 2 * flat


def card(area: Area, face: Face, mark: Mark = UNMARKED, corner: str = "") -> None:
    flat = area.canvas.palette.flat
    corner = corner or "▶" * mark.cursor + mark.key * mark.legal
    if flat:
        signs = DOUBLE if mark.cursor else DOTTED if mark.refused or face.faded else THIN
        body = area.frame("amber" if mark.cursor else face.colour, signs=signs)
        area.text(1, 0, corner, "amber strong")
    else:
        body = area
    rows = min(body.height, 2 if area.height < 7 else 3 if area.height < 12 else 4)
    window, label = body.part(0, 0, height=body.height - rows), body.part(0, body.height - rows)
    colour = night(area, face.colour)
    window.gradient(area.mix(colour, BLACK, 0.78), area.mix(colour, BLACK, 0.55))
    inks = {"c": colour, "h": area.mix(colour, BLACK, 0.4)}
    window.picture(face.art, face.colour, "middle", 0.65 if face.faded else 0.2, **inks)
    if not flat:
        paper = area.mix(night(area, "card"), BLACK, 0.4 if face.faded else 0.08)
        label.fill(night(area, "amber") if mark.cursor else paper)
        tab = area.part(0, 0, width_of(corner), 1)
        tab.fill(night(area, "amber") if mark.cursor else paper if mark.key else colour)
        tab.text(0, 0, corner, f"{BLACK} strong")
    y = label.paragraph(0, face.name, "strong" if flat else f"{BLACK} strong", centred=True)
    label = label.inset(int(label.width >= 16))
    # On a narrow card, a short note in one row reads better than a long one in pieces.
    notes = sorted(face.notes, key=lambda note: label.width < min(width_of(note), 12))
    for note in (*notes, face.last_resort):
        unbroken = all(width_of(word) <= label.width for word in note.split())
        if unbroken and y + len(wrapped(note, label.width)) <= rows:
            label.paragraph(y, note, "dim" if flat else _NOTE, centred=True)
            break


def spine(area: Area, face: Face, mark: Mark) -> None:
    """The edge of a card that lies under its neighbour."""
    area.fill(area.mix(night(area, face.colour), BLACK, 0.5))
    for y in range(area.height):
        area.trim(0, y, "│", face.colour if area.canvas.palette.flat else BLACK)
    area.text(area.width - 1, 0, mark.key * mark.legal, f"{night(area, 'strong')} strong")
