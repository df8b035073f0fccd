"""The notes, the recipes that a hint adds to them, and the ending's account."""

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
from spytui.rules.zoologistics.deduction import known_wrong
from spytui.rules.zoologistics.pieces import DECKS, LABS_FOR, Lab, Spot, Trait, species
from spytui.rules.zoologistics.scoring import tallies
from spytui.rules.zoologistics.view import Phase, Position, matched_by, unmatched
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
    about = _deduced if position.edition.free_deduction else _recorded
    rivals = [
        Section(names.title(rival), about(position, rival, names), seats=(rival,))
        for rival in arithmetic.rivals(position, view.seat)
    ]
    if not position.edition.free_deduction:
        lines.append("A hint adds the recipes that fit each rival's tokens to these notes.")
    return [*rivals, Section("Traits and their tokens", lines)]


def hint_notes(view: View[Position], names: Names) -> list[Section]:
    """The recipes that fit, where the notes do not give them away."""
    position = view.position
    if position.edition.free_deduction or not view.seat:
        return []
    return [
        Section(f"What fits {names(rival)}", _fitting(position, rival), seats=(rival,))
        for rival in unmatched(position.keepers, view.seat)
    ]


def ending(view: View[Position], names: Names) -> Ending:
    position, rows, secrets = view.position, [], []
    breeding = position.edition.breeding
    recipes = [tuple(filter(None, traits)) for traits in position.recipes]
    copies = [own or () for own in position.copies]
    for seat, tally in enumerate(tallies(position.edition, position.keepers, recipes, copies), 1):
        parts = (
            tally.for_creating,
            tally.for_matches,
            *([tally.for_wrong_copies] if breeding else []),
            tally.for_being_matched,
            tally.spy_points,
            tally.research_points,
        )
        rows.append((names.title(seat), *map(signed, parts), figure(tally.total)))
        never = ", but it was never created" if tally.keeper.created is False else ""
        lines: list[Line] = [f"The species was the {species(recipes[seat - 1])}{never}."]
        for rival, recipe in copies[seat - 1]:
            result = Span("right", "good") if recipe == recipes[rival - 1] else Span("wrong", "dim")
            made = "Bred" if breeding else "Wrote"
            lines.append([f"{made} {species(recipe)} for {names(rival)}: ", result, "."])
        secrets.append(Section(names.title(seat), lines, seats=(seat,)))
    if position.phase is not Phase.OVER:  # someone resigned
        return Ending(Grid(("", "score"), [(name, "not counted") for name, *_ in rows]), secrets)
    headings: tuple[str, ...] = (
        "",
        "created",
        "copied",
        "was copied",
        "spying",
        "research",
        "total",
    )
    if breeding:
        headings = ("", "created", "right", "wrong", "was copied", "spying", "research", "total")
    return Ending(Grid(headings, rows), secrets)


def tokens_named(labs: Iterable[Lab]) -> str:
    return listed(f"{n} {lab.title()}" for lab, n in sorted(Counter(labs).items())) or "no tokens"


def explained(trait: Trait) -> str:
    return f"{trait.capitalize()} takes {listed(lab.title() for lab in LABS_FOR[trait])}."


def _labs(labs: Iterable[Lab]) -> str:
    return listed(lab.title() for lab in labs)


def _named(traits: Iterable[Trait], joiner: str = "and") -> str:
    return listed(map(str.capitalize, traits), joiner)


def _recorded(position: Position, rival: Seat, names: Names) -> list[Line]:
    """Only what a player would jot down: cards, tokens and copies."""
    keeper, seen = position.keeper(rival), position.traits(rival)
    lines = _spots(position, rival)
    if keeper.locked_for:
        lines.append(f"Locked up for {counted(keeper.locked_for, 'round')}.")
    elif keeper.has_locked:
        lines.append("Their lock is used up.")
    if keeper.tokens and any(seen) and not all(seen):
        left = tokens_named(arithmetic.unexplained(position, rival, seen))
        lines.append(f"The cards seen leave {left}.")
    lines += [
        f"Took {_labs(taken)}, leaving {_labs(left)}." for taken, left in keeper.turns if taken
    ]
    if keeper.created:
        lines.append("Their species is created.")
    if copiers := matched_by(position.keepers, rival):
        lines.append(f"Matched by {names(*copiers)}.")
    lines += [f"It is not the {species(recipe)}." for recipe in known_wrong(position, rival)]
    return [*lines, f"{counted(keeper.spy_points, 'spy point')}."]


def _deduced(position: Position, rival: Seat, names: Names) -> list[Line]:
    count, *best = _fitting(position, rival)
    lines = [count, *_spots(position, rival), *best]
    lines.append(f"{counted(position.keeper(rival).spy_points, 'spy point')}.")
    written = position.copies_of(position.viewer, rival) if position.viewer else ()
    return [*lines, *(f"You wrote {species(recipe)}." for recipe in written)]


def _spots(position: Position, rival: Seat) -> list[Line]:
    lines: list[Line] = []
    candidates = arithmetic.candidates(position, rival)
    for spot, seen, left in zip(Spot, position.traits(rival), candidates, strict=True):
        if len(left) == 1:
            how = "seen" if seen else "deduced"
            lines.append([f"{spot.capitalize()}: ", Span(_named(left), "good"), f", {how}."])
        else:
            out = _named((trait for trait in DECKS[spot] if trait not in left), "or")
            lines.append(f"{spot.capitalize()}: {f'not {out}' if out else 'any'}.")
    return lines


def _fitting(position: Position, rival: Seat) -> list[Line]:
    fits = arithmetic.fits(position, rival)
    if len(fits.ranked) == 1:
        return [f"It must be the {species(fits.ranked[0])}."]
    lines: list[Line] = [f"{counted(len(fits.ranked), 'possible recipe')}."]
    if position.keeper(rival).tokens:
        spare = f"all but {fits.decoys}" if fits.decoys else "all"
        lines.append(f"{counted(fits.best, 'recipe uses', 'recipes use')} {spare} of their tokens.")
        if fits.best <= _LIST_UP_TO:
            best = [species(recipe) for recipe in fits.ranked[: min(fits.best, _LISTED)]]
            more = [f"{fits.best - _LISTED} more"] if fits.best > _LISTED else []
            lines.append(f"The best fits: {listed([*best, *more])}.")
    return lines
