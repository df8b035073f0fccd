"""Each player's guess, beside the identity that it is a guess at."""

from spytui.games.animals_in_espionage.widgets.cards import (
    chip,
    face_down,
    largest_card,
    portrait_card,
)
from spytui.rules.animals_in_espionage.cards import Animal
from spytui.rules.animals_in_espionage.rounds import SEATS, rival_of
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.names import sentence
from spytui.rules.seats import Seat
from spytui.rules.text import counted, figure, signed
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.lettering import lettering
from spytui.ui.drawing.pieces import panel, slot, turning
from spytui.ui.drawing.text import shortened
from spytui.ui.game.state import TableState
from spytui.wording.prompts import Choice
from spytui.wording.sections import Span

_BETWEEN = 15
"""Columns between the two cards, for the wager and then the count."""


def guesses(
    area: Area, state: TableState[Position], pointed: Choice | None, progress: float
) -> None:
    first = state.seat or 1
    turned = [report.seat for report in state.view.log[-len(SEATS) :] if report.kind == "unmasked"]
    for seat, half in zip((first, rival_of(first)), area.columns(2, 2), strict=True):
        shown = (progress if seat == turned[-1] else 1) if seat in turned else 0
        _guess(half, state, seat, pointed if seat == state.seat else None, shown)


def _guess(
    area: Area, state: TableState[Position], seat: Seat, pointed: Choice | None, shown: float
) -> None:
    """`shown` is how far this seat's unmasking has gone."""
    position, rival, side = state.position, rival_of(seat), state.side(seat)
    width, height = largest_card((area.width - _BETWEEN - 2) // 2, area.height - 2)
    mat = area.centred(area.width, height + 4)
    colour = area.mix("felt", side.colour, 0.3 if 0 < shown < 1 else 0.1)
    panel(mat, colour)
    mat.block(0, 2 * mat.height - 1, mat.width, 1, colour)
    name = shortened(state.names(seat), mat.width - 24)
    whose = "Your" if seat == state.seat else f"{name}'s"
    what = "guess and score" if state.view.outcome else "guess"
    mat.centre(0, f" {side.shape} {whose} {what} ", f"{side.colour} strong")
    row = mat.centred(min(mat.width - 2, 2 * width + 2 * _BETWEEN), height)
    left, right = row.part(0, 0, width), row.part(row.width - width, 0)
    between, foot = row.inset(width + 1), mat.part(0, mat.height - 1)

    guess = position.guesses[seat - 1]
    named, wager = guess or (None, 0)
    if pointed:
        named, wager = _considered(state, pointed)
    if named and (seat == state.seat or shown):
        _turn(left, named, "guessed", side.colour, 1 if seat == state.seat else shown)
    elif position.guessed[seat - 1]:
        face_down(left, side.colour, "sealed")
    else:
        slot(left, "?")
    _turn(right, position.identities[rival - 1], "really", state.side(rival).colour, shown)
    right.explain(sentence(f"{state.names.possessive(rival)} identity."))

    middle = (between.height - 1) // 2
    if guess and shown == 1:
        points = guess.points(position.identities[rival - 1])
        chip(foot, f"{'Right' if points > 0 else 'Wrong'}! {signed(points)}", side.colour)
        if state.view.outcome:
            _count(between, position, seat)
        else:
            lettering(between, signed(points), "good" if points > 0 else "bad")
    elif wager and (seat == state.seat or shown):
        between.centre(middle, "wager", "dim")
        between.centre(middle + 1, counted(wager, "point"), "strong")
    elif not shown:
        made = position.guessed[seat - 1]
        between.centre(middle, "wager made" if made else "no wager yet", "dim")


def _considered(state: TableState[Position], pointed: Choice) -> tuple[Animal | None, int]:
    """The animal and the wager, as they would be after the choice under the cursor."""
    match pointed.target, state.draft:
        case Animal() as animal, _:
            return animal, 0
        case ("wager", int(points)), Animal() as animal:
            return animal, points
    return None, 0


def _turn(area: Area, animal: Animal | None, word: str, back: Colour, progress: float) -> None:
    place, face_up = turning(area, progress)
    if animal and face_up:
        portrait_card(place, animal, word)
    else:
        face_down(place, back, "" if progress else "secret")


def _count(area: Area, position: Position, seat: Seat) -> None:
    score = position.score(seat)
    parts = {"identity": score.identity, "spy": score.spy, "double": score.double}
    parts |= ({"Moles": score.mole} if position.mole else {}) | {"guess": score.guess}
    rows = [(name, Span(signed(points), "plain")) for name, points in parts.items()]
    rows.append(("total", Span(figure(score.total), "amber strong")))
    sheet = area.centred(_BETWEEN, len(rows))
    for y, (name, points) in enumerate(rows[-sheet.height :]):
        sheet.text(0, y, name, "dim")
        sheet.right(y, [points])
