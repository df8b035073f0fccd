"""The notes, which do the deduction's bookkeeping."""

from spytui.games.zoologistics.art import lab_letter
from spytui.games.zoologistics.widgets import reckoning
from spytui.match.view import View
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.rules.zoologistics.pieces import DECKS, LABS_FOR, Spot, Trait, species
from spytui.rules.zoologistics.view import Position
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Line

_KEY = "A recipe is four cards. No card has a twin, so yours and any seen are out."
_LISTED = 5
_LIST_UP_TO = 40
"""With more recipes than this, a few examples say nothing."""


def notes(view: View[Position], names: Names) -> list[Line]:
    position = view.position
    lines: list[Line] = [[(_KEY, "dim")], ""]
    for rival in reckoning.rivals(position, view.seat):
        lines += [*_rival(position, rival, names), ""]
    lines.append([("The tokens that each trait takes", "accent bold")])
    for labs in dict.fromkeys(LABS_FOR.values()):
        traits = tuple(trait for trait in LABS_FOR if LABS_FOR[trait] == labs)
        lines.append([("+".join(sorted(map(lab_letter, labs))), "bold"), f" {_named(traits)}"])
    return lines


def _named(traits: tuple[Trait, ...]) -> str:
    return ", ".join(map(str.capitalize, traits))


def _rival(position: Position, rival: Seat, names: Names) -> list[Line]:
    keeper, fits = position.keeper(rival), reckoning.fits(position, rival)
    possible = f": {counted(len(fits.ranked), 'possible recipe')}"
    lines: list[Line] = [[seat_mark(rival), (f" {names.title(rival)}", "bold"), possible]]
    for index, spot in enumerate(Spot):
        open_traits = {recipe[index] for recipe in fits.ranked}
        out = tuple(trait for trait in DECKS[spot] if trait not in open_traits)
        label = f"  {spot:<8}", "dim"
        if len(open_traits) == 1:
            how = " seen" if position.traits(rival)[index] else " deduced"
            lines.append([label, (_named(tuple(open_traits)), "good bold"), (how, "dim")])
        else:
            lines.append([label, f"not {_named(out)}" if out else "any"])
    if keeper.tokens and len(fits.ranked) > 1:
        spare = f"all but {fits.decoys}" if fits.decoys else "all"
        lines.append(f"  {counted(fits.best, 'uses', 'use')} {spare} of their tokens")
        if fits.best <= _LIST_UP_TO:
            lines += [f"  · {species(recipe)}" for recipe in fits.ranked[: min(fits.best, _LISTED)]]
            lines += [[(f"  and {fits.best - _LISTED} more", "dim")]] * (fits.best > _LISTED)
    if position.viewer:
        written = reckoning.written(position, position.viewer, rival)
        lines += [[("  You wrote ", "accent"), species(recipe)] for recipe in written]
    return lines
