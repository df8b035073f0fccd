"""Every player's mat, and the viewer's own progress."""

from collections import Counter

from spytui.games.zoologistics.art import LAB_INKS, lab_letter
from spytui.games.zoologistics.wording import arithmetic
from spytui.rules.seats import Seat, all_seats
from spytui.rules.text import counted
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.deduction import possible_traits
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.pieces import DECKS, Lab, Spot
from spytui.rules.zoologistics.view import Phase, Position
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.palette import seat_ink, seat_mark
from spytui.ui.drawing.text import Line, Span, joined, shortened
from spytui.ui.widgets.cards import frame

FRAMED = 3
"""The height of a mat whose cards have borders."""
_COUNT, _SPY = 3, 4
_WIDTHS = {spot: max(map(len, deck)) + 4 for spot, deck in DECKS.items()}
_BESIDE_NAME = sum(_WIDTHS.values()) + _COUNT * len(Lab) + _SPY


def mats(area: Area, look: Look[Position], height: int) -> None:
    """A heading, then `height` rows a seat."""
    position, left = look.position, area.width - _BESIDE_NAME
    x = left
    for spot, width in _WIDTHS.items():
        area.put(x + 2, 0, spot, "dim")
        x += width
    for lab in Lab:
        x = area.put(x, 0, lab_letter(lab).rjust(_COUNT), f"{LAB_INKS[lab]} bold")
    area.right(0, "spy", "dim")
    for seat in all_seats(position.seats):
        _mat(area.part(0, 1 + (seat - 1) * height, height=height), look, seat, left)


def _mat(area: Area, look: Look[Position], seat: Seat, x: int) -> None:
    position, y = look.position, int(area.height == FRAMED)
    keeper = position.keeper(seat)
    moving = seat in look.view.to_act
    name = shortened(look.names.title(seat), x - 3), seat_ink(seat) + " bold underline" * moving
    area.put(0, y, [seat_mark(seat), " ", name])
    for spot, width in _WIDTHS.items():
        _card(area.part(x, 0, width), look, seat, spot)
        x += width
    taken = look.event.facts.get("labs", ()) if look.event and look.event.seat == seat else ()
    for lab in Lab:
        held = keeper.tokens.count(lab)
        ink = LAB_INKS[lab] + " bold underline" * (lab in taken) if held else "line"
        area.part(x, y, _COUNT, 1).right(0, str(held or "·"), ink)
        x += _COUNT
    area.right(y, f"{keeper.spy_points} ")


def _card(area: Area, look: Look[Position], seat: Seat, spot: Spot) -> None:
    position, mark = look.position, look.mark((seat, spot))
    words, ink = _card_face(position, seat, spot)
    reached = False
    if position.dice and seat != position.active:
        spy = position.keeper(position.active)
        pips = pips_to_reach(position.dice, position.active, position.seats)[seat, spot]
        reached = pips <= spy.spy_points
        if reached and (seat, spot) not in spy.looked:
            ink = "accent bold"
        if words.startswith("░") and look.choices:
            words = "look" if reached else "too far"
            ink = ink if reached else "dim"
    if area.height == FRAMED:
        inside = frame(area, mark)
    else:
        mark.claim(area)
        inside = area.inset(1)
        area.put(0, 0, "▶" * mark.cursor, "accent bold")
    ink += " reverse" * mark.cursor
    inside.put(0, 0, f"[{words}]" if reached else f" {words}", ink)


def _card_face(position: Position, seat: Seat, spot: Spot) -> Span:
    index = list(Spot).index(spot)
    if seen := position.traits(seat)[index]:
        return seen.capitalize(), "bold" if seat == position.viewer else ""
    traits = possible_traits(position, seat)[index]
    if len(traits) == 1:
        return traits[0].capitalize(), "dim italic"
    return "░░?░░", "line"


def progress(area: Area, look: Look[Position]) -> None:
    """Three rows: the viewer's species, what it lacks, and who has seen how much of it."""
    position, seat = look.position, look.position.viewer
    area.put(0, 0, "─" * area.width, "line")
    recipe = arithmetic.known_recipe(position, seat) if seat else None
    if not seat or not recipe:
        labs = joined(([(f"{lab_letter(lab)} {lab}", LAB_INKS[lab])] for lab in Lab), " · ")
        area.put(0, 1, [("Research tokens: ", "dim"), *labs])
        return
    area.put(1, 0, [(" Your species: ", "dim"), (f"{pieces.species(recipe)} ", "accent bold")])
    if turns := arithmetic.turns_left(position, seat):
        area.right(0, f" {counted(turns, 'turn')} left ", "bold")
    area.put(0, 1, _lacks(position, seat))
    if lacking := arithmetic.lacking(position, seat):
        needed = arithmetic.turns_needed(lacking)
        if needed > turns:
            area.right(1, "too late to create it", "bad bold")
        else:
            area.right(
                1,
                f"takes at least {counted(needed, 'turn')}",
                "warn bold" if needed + 1 >= turns else "dim",
            )
    area.put(0, 2, _exposure(look, seat))


def _exposure(look: Look[Position], seat: Seat) -> Line:
    """There is room for the first spy's name, and for the others' marks."""
    seen = [
        (spy, count)
        for spy in arithmetic.rivals(look.position, seat)
        if (count := arithmetic.cards_seen(look.position, spy, seat))
    ]
    if not seen:
        return [("Nobody has seen any of your cards", "dim")]
    (first, count), *others = seen
    spies: list[Line] = [
        [seat_mark(first), f" {shortened(look.names(first), 16)} has seen {count}"]
    ]
    for spy, count in others:
        spies.append([seat_mark(spy), f" {count}"])
    return [(f"Of your {len(Spot)} cards, ", "dim"), *joined(spies, ", ")]


def _lacks(position: Position, seat: Seat) -> Line:
    if lacking := Counter(arithmetic.lacking(position, seat)):
        labs = ([(f"{count} {lab.title()}", LAB_INKS[lab])] for lab, count in lacking.items())
        return [("Still needs ", "dim"), *joined(labs, ", ")]
    copies = counted(position.copies_left(seat), "copy", "copies")
    if position.keeper(seat).done:
        return [("✓ Created.", "good bold"), " Your copies are sealed."]
    when = "left to write" if position.phase is Phase.COPY else "to write at the end"
    meaning = ". A copy is a guess.", "dim"
    return [("✓ Complete.", "good bold"), f" You have {copies} {when}", meaning]
