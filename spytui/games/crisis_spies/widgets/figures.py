"""Company cards with their staff, and the managers and Spies that stand about the table."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.games.crisis_spies.art.buildings import BUILDINGS
from spytui.games.crisis_spies.art.inks import GROUND, HORIZON, NIGHT, SKY
from spytui.games.crisis_spies.art.people import MANAGER, SPY, STAFF
from spytui.games.crisis_spies.art.things import CLOUD
from spytui.games.crisis_spies.widgets.phrases import STAFF_COLOURS
from spytui.games.crisis_spies.wording import explaining
from spytui.rules.crisis_spies.companies import Company
from spytui.rules.crisis_spies.economy import Employee
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.colours import Colour, readable
from spytui.ui.drawing.pieces import UNMARKED, Mark, Side
from spytui.ui.drawing.placards import Placard, Words, placard
from spytui.ui.drawing.sprites import Art
from spytui.wording.sections import Line

_NICHES = ((8, 5, 2), (6, 3, 12))
"""The width and height of an employee's slot, and how far the slots may overlap the building."""
_FINE = {
    company: Art(art.sprites[-1], flat="\n".join(art.flat)) for company, art in BUILDINGS.items()
}
_OUTLINES = {kind: Art(*art.sprites) for kind, art in STAFF.items()}
"""With no flat form, in which an empty slot would look filled."""


class Slot(NamedTuple):
    employee: Employee
    filled: bool


def slots(company: Company, extras: int | None) -> list[Slot]:
    """`extras` is `None` for a company that is idle."""
    return [
        *(Slot(each, extras is not None) for each in company.required),
        *(Slot(each, place < (extras or 0)) for place, each in enumerate(company.optional)),
    ]


def company_card(
    area: Area,
    company: Company,
    wordings: Sequence[Words],
    mark: Mark = UNMARKED,
    *,
    staff: Sequence[Slot] = (),
    corner: Line = "",
    signs: Line = "",
    foot: int = 0,
    holder: Side | None = None,
    stand: int = 0,
) -> Area:
    """Returns its picture's window, whose last `stand` columns are kept clear if there is room.

    A card on the market that a manager has claimed takes its `holder`'s colour.
    All others are grey, so that colour means a player.
    """
    colour = holder.colour if holder else "dim"
    face = Placard(company.name, colour, wordings, corner, signs, not holder, (7, 3), foot)
    window = placard(area, face, mark)
    area.explain(f"{explaining.company(company)}\n{explaining.HOUSE_CARD}")
    window.gradient(SKY, HORIZON)
    window.block(0, 2 * window.height - 1, window.width, 1, GROUND)
    art, (wide, high) = _building(window, company)
    if 2 * window.height - high >= 6:
        window.sprite(CLOUD, len(company.name) % 5 + 1, 1, fade=0.75)
    spare = max(window.width - wide, 0)
    may_overlap = not stand and window.height >= 5
    stand = min(stand, spare)
    niches = next(
        (
            (across, down)
            for across, down, overlap in _NICHES
            if down <= window.height
            and across * len(staff) <= spare - stand + overlap * may_overlap
        ),
        None,
    )
    beside = min(niches[0] * len(staff), spare - stand) if niches else 0
    window.part(beside, 0, window.width - beside - stand).picture(art, "dim", "bottom")
    if holder:
        window.tint(NIGHT, 0.55)
    if niches:
        in_front = beside < niches[0] * len(staff)
        _staff(window, [slot for slot in staff if slot.filled or not in_front], *niches)
    return window


def _building(window: Area, company: Company) -> tuple[Art, tuple[int, int]]:
    """With its size in pixels. The small sprite is too coarse to enlarge."""
    art = BUILDINGS[company.id]
    fine = _FINE[company.id]
    art = fine if fine.fitting(window.width, 2 * window.height) else art
    sprite, scale = art.fitting(window.width, 2 * window.height) or (art.sprites[0], 0)
    return art, (sprite.width * scale, sprite.height * scale)


def _staff(window: Area, staff: Sequence[Slot], across: int, down: int) -> None:
    """An empty slot is a dark niche, with the outline of who would fill it."""
    for place, slot in enumerate(staff):
        niche = window.part(place * across, window.height - down, across - 1)
        if slot.filled:
            niche.fill(NIGHT)
            niche.picture(STAFF[slot.employee], STAFF_COLOURS[slot.employee], "bottom")
        else:
            niche.fill(NIGHT)
            niche.picture(_OUTLINES[slot.employee], anchor="bottom", fade=0.7)
        niche.explain(explaining.employee(slot.employee))


def by_night(area: Area, colour: Colour) -> Colour:
    """Pictures are dark in every theme, so a light theme's colours must be brightened."""
    return readable(area.mix(colour, NIGHT, 0), NIGHT)


def backdrop(window: Area, colour: Colour) -> None:
    window.fill(window.mix(NIGHT, by_night(window, colour), 0.22))


def pictured(area: Area, face: Placard, art: Art, mark: Mark = UNMARKED) -> None:
    window = placard(area, face, mark)
    backdrop(window, face.colour)
    window.picture(art, face.colour)


def manager(area: Area, side: Side, ghost: bool = False) -> None:
    """Standing at the foot of the area, with the owner's shape on the jacket."""
    colour = by_night(area, side.colour)
    place = area.picture(MANAGER, anchor="bottom", fade=0.4 if ghost else 0, x=colour)
    if place and not ghost:
        jacket = place.part(place.width // 2, (2 * place.height) // 3 - (place.height == 3), 1, 1)
        jacket.fill(colour)
        jacket.text(0, 0, side.shape, NIGHT)


def spy(area: Area, count: int = 1, ghost: bool = False) -> None:
    """The Spy's tile: its picture if there is room, and its name."""
    label = "+Spy" if ghost else f"Spy×{count}" if count > 1 else "Spy"
    area.highlight("dim" if ghost else "red")
    area.part(0, 0, height=area.height - 1).picture(SPY, "paper", "bottom", 0.5 if ghost else 0)
    area.centre(area.height - 1, label, "paper strong")
    area.explain(explaining.SPY)
