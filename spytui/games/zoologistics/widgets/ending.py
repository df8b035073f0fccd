"""The score broken down, every creature, and every copy."""

from spytui.games.zoologistics import art
from spytui.match.view import View
from spytui.rules.names import Names
from spytui.rules.seats import Seat, all_seats
from spytui.rules.text import figure, signed
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.pieces import Recipe, species
from spytui.rules.zoologistics.scoring import tallies
from spytui.rules.zoologistics.view import Phase, Position
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Line, joined, padded, plain

_ABREAST, _PEN, _NAME = 3, 24, 12
_COLUMNS = ("created", "copied", "was copied", "SPECIES", "SPY", "RESEARCH", "TOTAL")
_KEY = (
    f"SPECIES adds the first three. SPY is {pieces.FOR_A_SPY_POINT} a spy point, "
    f"RESEARCH {pieces.FOR_A_TOKEN} a token."
)


def ending(view: View[Position], names: Names) -> list[Line]:
    position = view.position
    recipes = [tuple(filter(None, traits)) for traits in position.recipes]
    seats = list(all_seats(position.seats))
    lines = _scores(position, recipes, names) if position.phase is Phase.OVER else []
    for start in range(0, len(seats), _ABREAST):
        pens = [
            _pen(position, seat, recipes[seat - 1], names)
            for seat in seats[start : start + _ABREAST]
        ]
        rows = (joined(row, " " * (_PEN - art.CREATURE_WIDTH)) for row in zip(*pens, strict=True))
        lines += ["", *(row for row in rows if plain(row).strip())]
    for seat, copies in enumerate(position.copies, 1):
        if copies:
            lines += ["", [seat_mark(seat), (f" {names.title(seat)} wrote", "bold")]]
        for rival, recipe in copies or ():
            sign = ("  ✓ ", "good bold") if recipe == recipes[rival - 1] else ("  ✗ ", "dim")
            lines.append([sign, f"{padded(names.title(rival), _NAME)} {species(recipe)}"])
    return lines


def _scores(position: Position, recipes: list[Recipe], names: Names) -> list[Line]:
    lines: list[Line] = [[(" " * (_NAME + 2) + "".join(f"  {c}" for c in _COLUMNS), "dim")]]
    counted = tallies(position.keepers, recipes, [own or () for own in position.copies])
    for seat, tally in sorted(enumerate(counted, 1), key=lambda each: -each[1].total):
        parts = (
            pieces.FOR_CREATING * bool(tally.keeper.created),
            pieces.FOR_A_MATCH * len(tally.matched),
            pieces.FOR_BEING_MATCHED * len(tally.matched_by),
        )
        kinds = (tally.species_points, tally.spy_points, tally.research_points)
        figures = (
            *((signed(part), "dim") for part in parts),
            *((figure(kind), "") for kind in kinds),
            (figure(tally.total), "accent bold"),
        )
        cells = [(f.rjust(len(c) + 2), ink) for (f, ink), c in zip(figures, _COLUMNS, strict=True)]
        lines.append([seat_mark(seat), f" {padded(names.title(seat), _NAME)}", *cells])
    return [*lines, [(_KEY, "dim")]]


def _pen(position: Position, seat: Seat, recipe: Recipe, names: Names) -> list[Line]:
    width = art.CREATURE_WIDTH
    return [
        ["  ", seat_mark(seat), (f" {padded(names.title(seat), width - 4)}", "bold")],
        *art.creature(recipe),
        species(recipe[1:3]).center(width),
        species(recipe[3:]).center(width),
        [(("never created" * (position.keeper(seat).created is False)).center(width), "dim")],
    ]
