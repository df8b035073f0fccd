"""The notes, and the count at the end."""

from collections.abc import Sequence

from spytui.games.animals_in_espionage.wording.worth import animals_in
from spytui.match.view import View
from spytui.rules.animals_in_espionage.cards import Animal, Card, icons_of, labels, walruses
from spytui.rules.animals_in_espionage.rounds import SEATS, Pile, Round, rival_of
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted, figure, listed, signed
from spytui.wording.sections import Ending, Grid, Section


def notes(view: View[Position], names: Names) -> list[Section]:
    position = view.position
    first = position.viewer or 1
    seats = (first, rival_of(first))
    piles = [*map(position.pile, seats), position.unseen()]
    rows = [(a.label, *(str(icons_of(a, pile)) for pile in piles)) for a in animals_in(position)]
    if position.walrus:
        rows.append(("Walrus", *(str(walruses(pile)) for pile in piles)))
    lines = []
    for seat in seats:
        if missed := position.unseen_in_pile(seat):
            lines.append(f"{names.title(seat)} also got {counted(missed, 'unseen card')}.")
        if position.looked[seat - 1]:
            lines.append(f"{names.title(seat)} saw the double agent.")
    if position.viewer and position.phase is not Phase.OVER:
        suspects = listed((animal.label for animal in position.unseen_agents()), "or")
        lines.append(f"Your rival is the {suspects}.")
    icons = Section("Stars collected", lines, Grid(("", *map(names.title, seats), "unseen"), rows))
    rounds = [_round(number, table, names) for number, table in enumerate(position.rounds, 1)]
    return [icons, *reversed(rounds)]


def ending(view: View[Position], names: Names) -> Ending:
    position = view.position
    rest = [f"The {position.unseen_agents()[0].label} was no identity, spy or double agent."]
    if position.hand:
        rest.append(f"Not yet laid: {labels(position.hand)}.")
    secrets = [_secrets(position, seat, names) for seat in SEATS]
    return Ending(tally(position, names), [*secrets, Section("The other cards", rest)])


def tally(position: Position, names: Names) -> Grid:
    """The position must show every secret."""
    rows = []
    for seat in SEATS:
        score = position.score(seat)
        mole = [score.mole] if position.mole else []
        parts = (score.identity, score.spy, score.double, *mole, score.guess)
        rows.append((names.title(seat), *map(signed, parts), figure(score.total)))
    moles = ["Moles"] if position.mole else []
    return Grid(("", "identity", "spy", "double agent", *moles, "guess", "total"), rows)


def icons_named(cards: Sequence[Card]) -> str:
    counts = [f"{n} {animal.label}" for animal in Animal if (n := icons_of(animal, cards))]
    walrus = [counted(n, "walrus", "walruses")] if (n := walruses(cards)) else []
    return listed([*counts, *walrus]) or "none"


def pile_named(table: Round, pile: Pile) -> str:
    hidden = ["a face-down card"] if table.conceals(pile) else []
    return listed([*(card.label for card in table.cards(pile)), *hidden])


def _round(number: int, table: Round, names: Names) -> Section:
    lines = [f"{pile.capitalize()}: {pile_named(table, pile)}." for pile in Pile]
    if table.hidden:
        lines.append(f"{table.hidden.label} was face down.")
    if table.added:
        took = f", and took the {table.taken} pile" if table.taken else ""
        added = f"added {table.added.label} to the {table.added_to}"
        lines.append(f"{names.title(table.chooser)} {added}{took}.")
    return Section(
        f"Round {number}, split by {names(table.splitter)}", lines, seats=(table.splitter,)
    )


def _secrets(position: Position, seat: Seat, names: Names) -> Section:
    roles = zip(("Identity", "Spy", "Double agent"), position.cover(seat), strict=True)
    lines = [" ".join(f"{role}: {animal.label}." for role, animal in roles if animal)]
    if guess := position.guesses[seat - 1]:
        points = position.score(seat).guess
        result = "right" if points > 0 else "wrong" if points else "still sealed"
        lines.append(f"Wagered {guess.wager} on the {guess.animal.label}: {result}.")
    lines.append(f"Stars collected: {icons_named(position.pile(seat))}.")
    if hid := [t.hidden for t in position.rounds if t.hidden and t.splitter == seat]:
        lines.append(f"Hid {labels(hid)}.")
    return Section(names.title(seat), lines, seats=(seat,))
