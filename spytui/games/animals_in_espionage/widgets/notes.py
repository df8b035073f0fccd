"""The notes, and the count at the end."""

from collections.abc import Iterable

from spytui.games.animals_in_espionage.art import INKS
from spytui.games.animals_in_espionage.widgets.dossier import animals_in
from spytui.match.view import View
from spytui.rules.animals_in_espionage.cards import Animal, Card, icons_of, walruses
from spytui.rules.animals_in_espionage.rounds import SEATS, Pile, Round, rival_of
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.names import Names, sentence
from spytui.rules.seats import Seat
from spytui.rules.text import counted, figure, listed, signed
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Line, Piece, joined, padded, shortened

_COLUMN = 24


def notes(view: View[Position], names: Names) -> list[Line]:
    position = view.position
    first = position.viewer or 1
    seats = (first, rival_of(first))
    piles = [*map(position.pile, seats), position.unseen()]
    heads = "".join(f" {padded(names.title(seat), 7)}" for seat in seats)
    lines: list[Line] = [[(f"{'Icons (★)':<11}{heads} unseen", "accent bold")]]
    for animal in animals_in(position):
        lines.append(
            [(f"{animal.label:<12}", INKS[animal]), _row(icons_of(animal, p) for p in piles)]
        )
    if position.walrus:
        lines.append(f"{'Walrus':<12}{_row(map(walruses, piles))}")
    for seat in seats:
        if missed := position.unseen_in_pile(seat):
            lines.append(f"{names.title(seat)} also got {counted(missed, 'unseen card')}.")
        if position.looked[seat - 1]:
            lines.append(f"{names.title(seat)} saw the double agent.")
    if position.viewer and position.phase is not Phase.OVER:
        suspects = listed((animal.label for animal in position.unseen_agents()), "or")
        lines.append(f"Your rival is the {suspects}.")
    for number, table in reversed(list(enumerate(position.rounds, 1))):
        lines += ["", *_round(number, table, names)]
    return lines


def _row(counts: Iterable[int]) -> str:
    return "".join(f"{count or '·':>3}     " for count in counts).rstrip()


def _cards(cards: Iterable[Card]) -> Line:
    return joined(([(card.label, INKS[card.animal])] for card in cards), ", ")


def _round(number: int, table: Round, names: Names) -> list[Line]:
    lines: list[Line] = [[(f"Round {number}: {names(table.splitter)} split", "accent bold")]]
    for pile in Pile:
        lines.append([(f"  {pile:<6}", "dim"), *_cards(table.laid(pile))])
        if table.hidden_in is pile:
            hidden = table.hidden.label if table.hidden else "one"
            lines.append(f"        and {hidden} face down")
    if table.added:
        added: list[Piece] = [f"  {names.title(table.chooser)} added ", *_cards([table.added])]
        lines.append([*added, f" to the {table.added_to}"])
    if table.taken:
        lines.append(f"  and took the {table.taken} pile")
    return lines


def tally(position: Position, names: Names) -> list[Line]:
    """The score, line by line. The position must show every secret."""
    labels = ["Identity, in own pile", "Spy, in rival's pile", "Double agent, own pile"]
    labels += ["Mole, in rival's pile"] * position.mole + ["Guess", "Total"]
    head: list[Piece] = [" " * _COLUMN]
    for seat in SEATS:
        head += [seat_mark(seat), (f" {padded(names.title(seat), _COLUMN - 3)} ", "bold")]
    columns = [_column(position, seat) for seat in SEATS]
    rows = zip(labels, *columns, strict=True)
    return [head, *([(f"{label:<{_COLUMN}}", "dim"), *one, *other] for label, one, other in rows)]


def _column(position: Position, seat: Seat) -> list[Line]:
    def cell(animal: Animal | None, points: int, note: str = "") -> Line:
        words = f"{animal.label}{note}" if animal else "none made"
        return [(f"{words:<17}", INKS[animal] if animal else "dim"), f"{signed(points):>3}    "]

    cover, score, guess = position.cover(seat), position.score(seat), position.guesses[seat - 1]
    cells = [cell(cover.identity, score.identity), cell(cover.spy, score.spy)]
    cells.append(cell(cover.double, score.double))
    if position.mole:
        cells.append(cell(Animal.MOLE, score.mole))
    result = ", right" if score.guess > 0 else ", wrong" if score.guess else ", sealed"
    cells.append(cell(guess.animal if guess else None, score.guess, result))
    return [*cells, [(f"{figure(score.total):>20}    ", "accent bold")]]


def ending(view: View[Position], names: Names) -> list[Line]:
    position = view.position
    lines = [*tally(position, names), ""]
    lines.append(f"The {position.unseen_agents()[0].label} was no identity, spy or double agent.")
    for seat in SEATS:
        pile = position.pile(seat)
        icons = [f"{a.label} {n}" for a in animals_in(position) if (n := icons_of(a, pile))]
        lines.append(f"Stars in {names.possessive(seat)} pile: {listed(icons) or 'none'}.")
    for seat in SEATS:
        if hid := [t.hidden.label for t in position.rounds if t.hidden and t.splitter == seat]:
            lines.append(sentence(f"{shortened(names(seat), 30)} hid {listed(hid)}."))
    if position.hand:
        lines.append(["Not yet laid: ", *_cards(position.hand)])
    return lines
