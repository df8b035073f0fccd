"""The notes, which do the deduction's bookkeeping, and the ending's account."""

from collections import Counter
from collections.abc import Iterable

from spytui.games.zoologistics.wording import arithmetic
from spytui.match.view import View
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import (
    counted,
    figure,
    listed,
    signed,
    spelled,
)
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.pieces import DECKS, LABS_FOR, Lab, Spot, Trait, species
from spytui.rules.zoologistics.scoring import tallies
from spytui.rules.zoologistics.view import Phase, Position
from spytui.wording.sections import Ending, Grid, Line, Section, Span

_LISTED = 5
_LIST_UP_TO = 40
"""With more recipes than this, a few examples say nothing."""


def notes(view: View[Position], names: Names) -> list[Section]:
    position = view.position
    size = f"A recipe is {spelled(len(Spot))} cards."
    lines = [f"{size} No card has a twin, so yours and any seen are out."]
    for labs in dict.fromkeys(LABS_FOR.values()):
        traits = _named(trait for trait in LABS_FOR if LABS_FOR[trait] == labs)
        lines.append(f"{traits} each take {tokens_named(labs)}.")
    rivals = [_rival(position, rival, names) for rival in arithmetic.rivals(position, view.seat)]
    return [*rivals, Section("Traits and their tokens", lines)]


def ending(view: View[Position], names: Names) -> Ending:
    position, rows, secrets = view.position, [], []
    recipes = [tuple(filter(None, traits)) for traits in position.recipes]
    copies = [own or () for own in position.copies]
    for seat, tally in enumerate(tallies(position.keepers, recipes, copies), 1):
        parts = (
            pieces.FOR_CREATING * bool(tally.keeper.created),
            pieces.FOR_A_MATCH * len(tally.matched),
            pieces.FOR_BEING_MATCHED * len(tally.matched_by),
            tally.spy_points,
            tally.research_points,
        )
        rows.append((names.title(seat), *map(signed, parts), figure(tally.total)))
        never = ", but it was never created" if tally.keeper.created is False else ""
        lines: list[Line] = [f"The species was the {species(recipes[seat - 1])}{never}."]
        for rival, recipe in copies[seat - 1]:
            result = Span("right", "good") if recipe == recipes[rival - 1] else Span("wrong", "dim")
            lines.append([f"Wrote {species(recipe)} for {names(rival)}: ", result, "."])
        secrets.append(Section(names.title(seat), lines, seats=(seat,)))
    if position.phase is not Phase.OVER:  # someone resigned
        return Ending(Grid(("", "score"), [(name, "not counted") for name, *_ in rows]), secrets)
    headings = ("", "created", "copied", "was copied", "spying", "research", "total")
    return Ending(Grid(headings, rows), secrets)


def tokens_named(labs: Iterable[Lab]) -> str:
    return listed(f"{n} {lab.title()}" for lab, n in sorted(Counter(labs).items())) or "no tokens"


def explained(trait: Trait) -> str:
    return f"{trait.capitalize()} takes {listed(lab.title() for lab in LABS_FOR[trait])}."


def _named(traits: Iterable[Trait], joiner: str = "and") -> str:
    return listed(map(str.capitalize, traits), joiner)


def _rival(position: Position, rival: Seat, names: Names) -> Section:
    fits = arithmetic.fits(position, rival)
    lines: list[Line] = [f"{counted(len(fits.ranked), 'possible recipe')}."]
    if len(fits.ranked) == 1:
        lines = [f"It must be the {species(fits.ranked[0])}."]
    for index, spot in enumerate(Spot):
        left = {recipe[index] for recipe in fits.ranked}
        if len(left) == 1:
            how = "seen" if position.traits(rival)[index] else "deduced"
            lines.append([f"{spot.capitalize()}: ", Span(_named(left), "good"), f", {how}."])
        else:
            out = _named((trait for trait in DECKS[spot] if trait not in left), "or")
            lines.append(f"{spot.capitalize()}: {f'not {out}' if out else 'any'}.")
    if position.keeper(rival).tokens and len(fits.ranked) > 1:
        spare = f"all but {fits.decoys}" if fits.decoys else "all"
        lines.append(f"{counted(fits.best, 'recipe uses', 'recipes use')} {spare} of their tokens.")
        if fits.best <= _LIST_UP_TO:
            best = [species(recipe) for recipe in fits.ranked[: min(fits.best, _LISTED)]]
            more = [f"{fits.best - _LISTED} more"] if fits.best > _LISTED else []
            lines.append(f"The best fits: {listed([*best, *more])}.")
    lines.append(f"{counted(position.keeper(rival).spy_points, 'spy point')}.")
    if position.viewer:
        written = arithmetic.written(position, position.viewer, rival)
        lines += [f"You wrote {species(recipe)}." for recipe in written]
    return Section(names.title(rival), lines, seats=(rival,))
