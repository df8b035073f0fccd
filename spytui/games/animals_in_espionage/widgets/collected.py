"""The intel collected so far: one's own, or for a spectator both players'."""

from typing import NamedTuple

from spytui.games.animals_in_espionage.art.portraits import COLOURS, PORTRAITS, WALRUS
from spytui.games.animals_in_espionage.widgets.cards import (
    INK,
    NARROWEST,
    chip,
    fitting,
    widest_portrait,
)
from spytui.games.animals_in_espionage.wording.notes import icons_named
from spytui.games.animals_in_espionage.wording.worth import animals_in
from spytui.rules.animals_in_espionage.cards import WALRUSES_TO_LOOK, icons_of, walruses
from spytui.rules.animals_in_espionage.rounds import SEATS
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.seats import Seat
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.sprites import Art
from spytui.ui.drawing.text import joined
from spytui.ui.game.board import BoardWidget
from spytui.wording.sections import Line, Span

_LEAST_FOR_PORTRAITS = 5


class Holding(NamedTuple):
    name: str
    colour: Colour
    portrait: Art
    amount: int
    figure: str


class Collected(BoardWidget[Position]):
    def paint(self, area: Area) -> None:
        state = self.state
        seats = [state.seat] if state.seat else SEATS[: area.height]
        for seat, place in zip(seats, area.rows(len(seats)), strict=True):
            side, holdings = state.side(seat), _holdings(state.position, seat)
            place.fill(area.mix("felt", side.colour, 0.14))
            label = Span(side.shape, f"{side.colour} strong")
            if place.height >= _LEAST_FOR_PORTRAITS:
                _stacks(place, label, holdings)
            else:
                _words(place.centred(place.width, 1), label, holdings)
            stars = icons_named(state.position.pile(seat))
            place.explain(f"Stars collected by {state.names(seat)}: {stars}.")


def _holdings(position: Position, seat: Seat) -> list[Holding]:
    pile = position.pile(seat)
    held = [
        Holding(animal.label, COLOURS[animal], PORTRAITS[animal], stars, f"{stars}★")
        for animal in animals_in(position)
        for stars in [icons_of(animal, pile)]
    ]
    if position.walrus:
        count = walruses(pile)
        figure = f"{count}/{WALRUSES_TO_LOOK}" if count < WALRUSES_TO_LOOK else str(count)
        held.append(Holding("Walrus", "teal", WALRUS, count, figure))
    return held


def _words(row: Area, label: Span, holdings: list[Holding]) -> None:
    """Only what has been collected."""

    def listing(gap: int, unit: str) -> Line:
        return [
            span
            for held in holdings
            if held.amount
            for span in (
                Span(" " * gap + held.name, held.colour),
                Span(" " + held.figure.replace("★", unit), "strong"),
            )
        ] or " nothing yet"

    heading = label._replace(text=f"{label.text} Collected:")
    lines = [joined([heading], listing(*form)) for form in ((3, "★"), (2, "★"), (1, ""))]
    row.text(1, 0, fitting(row.width - 2, *lines, joined([label, " ★"], listing(1, ""))), "dim")


def _stacks(area: Area, label: Span, holdings: list[Holding]) -> None:
    """One for each animal. Those with no card yet are faint."""
    if area.height > _LEAST_FOR_PORTRAITS + 3:
        area.text(1, 0, [label, " Collected"], label.tone)
        area = area.part(0, 1)
    elif area.width >= len(holdings) * (NARROWEST + 1) + 13:
        area.text(1, area.height // 2, [label, " Collected"], label.tone)
        area = area.part(13, 0)
    for held, place in zip(
        holdings, area.columns(len(holdings), 1, 2 * area.height + 1), strict=True
    ):
        place = place.centred(place.width, widest_portrait(place.width) // 2 + 1)
        window, foot = place.part(0, 0, height=place.height - 1), place.part(0, place.height - 1)
        window.fill(area.mix(held.colour, INK, 0.75) if held.amount else "felt")
        window.picture(
            held.portrait,
            held.colour if held.amount else "dim",
            "bottom",
            0.2 if held.amount else 0.85,
        )
        name = Span(held.name, held.colour if held.amount else "dim")
        if not held.amount:
            foot.centre(0, [name])
        elif foot.width >= NARROWEST + len(" 10★"):
            foot.centre(0, [name, Span(f" {held.figure}", "strong")])
        else:
            foot.centre(0, [name])
            corner = window.part(window.width - len(held.figure), window.height - 1)
            chip(corner, held.figure, held.colour)
