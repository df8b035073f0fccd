"""The notes, and the ending's account."""

from collections.abc import Iterable

from spytui.match.view import View
from spytui.rules.names import Names
from spytui.rules.seats import Seat, all_seats
from spytui.rules.spy_n_battle.cards import STRENGTHS, VALUES, Strength
from spytui.rules.spy_n_battle.grid import NAMES, each
from spytui.rules.spy_n_battle.narration import squares_named
from spytui.rules.spy_n_battle.view import Position
from spytui.rules.text import counted, listed, signed, spelled
from spytui.wording.sections import Ending, Grid, Section


def notes(view: View[Position], names: Names) -> list[Section]:
    position, board, seats = view.position, view.position.board, all_seats(view.seats)
    unseen = [
        (names.title(seat), *(str(position.unseen(seat).count(s)) for s in STRENGTHS))
        for seat in seats
        if position.hand(seat).cards is None and position.unseen(seat)
    ]
    sections = []
    if unseen:
        counts = Grid(("", *(f"{s}s" for s in STRENGTHS)), unseen)
        sections.append(Section("Unseen, in hand or face down", [], counts))
    for seat in seats:
        held = position.hand(seat).cards
        lines = [] if held is None else [f"In hand: {strengths_named(held)}."]
        if held is None and not position.unseen(seat):
            lines.append(f"You have seen all of {names.possessive(seat)} cards.")
        lines.append(f"Dummies left: {position.hand(seat).dummies}.")
        if position.viewer and position.viewer != seat:
            seen = squares_named(board.own(position.viewer) & board.known_to(seat))
            lines.append(f"Has seen your cards on {seen}." if seen else "Has seen none of yours.")
        lines += _captures(position, seat, names)
        sections.append(Section(names.title(seat), lines, seats=(seat,)))
    worths = Grid(("", "worth"), [(f"Strength {s}", str(VALUES[s])) for s in STRENGTHS])
    return [*sections, *_ties(position), Section("To a captor", [_scoring(position)], worths)]


def ending(view: View[Position], names: Names) -> Ending:
    position, rows, secrets = view.position, [], []
    for seat in all_seats(position.seats):
        cards = sum(loss.captor == seat for loss in position.losses)
        taken = position.takings(seat).values()
        parts = (str(cards), str(sum(taken)), signed(min(taken)), str(position.scores[seat - 1]))
        rows.append((names.title(seat), *parts))
        lines = [*_captures(position, seat, names), f"On the board: {on_board(position, seat)}."]
        if held := position.hand(seat).cards:
            lines.append(f"Still in hand: {strengths_named(held)}.")
        secrets.append(Section(names.title(seat), lines, seats=(seat,)))
    score = Grid(("", "cards captured", "worth", "bonus", "total"), rows)
    return Ending(score, [*secrets, *_ties(position), Section("Scoring", [_scoring(position)])])


def strengths_named(cards: Iterable[Strength]) -> str:
    """'a 10 and four 6s'."""
    held = list(cards)
    counts = ((s, held.count(s)) for s in STRENGTHS if s in held)
    return listed(f"a {s}" if n == 1 else f"{spelled(n)} {s}s" for s, n in counts) or "nothing"


def on_board(position: Position, seat: Seat) -> str:
    """'strength 6 on e5 and f5; unseen on g5'."""
    squares: dict[Strength | None, list[str]] = {kind: [] for kind in (*STRENGTHS, None)}
    for square in each(position.board.own(seat)):
        squares[position.board.strength(square)].append(NAMES[square])
    cards = (
        f"{f'strength {strength}' if strength else 'unseen'} on {listed(where)}"
        for strength, where in squares.items()
        if where
    )
    return "; ".join(cards) or "none"


def _captures(position: Position, captor: Seat, names: Names) -> list[str]:
    lines = []
    for rival, worth in position.takings(captor).items():
        cards = [c.strength for c in position.losses if (c.captor, c.owner) == (captor, rival)]
        if cards:
            taken = f"{counted(len(cards), 'card')} worth {worth} from {names(rival)}"
            lines.append(f"Captured {taken}: {strengths_named(cards)}.")
    return lines or ["Captured nothing."]


def _ties(position: Position) -> list[Section]:
    lines = [f"At peace while alone: {squares_named(cards)}." for cards in position.board.truces]
    if out := [loss.strength for loss in position.losses if loss.captor is None]:
        lines.append(f"Out of the game: {strengths_named(out)}.")
    return [Section("Ties", lines)] if lines else []


def _scoring(position: Position) -> str:
    if position.seats == 2:
        return "With only one rival, what your captures are worth counts twice."
    return "Add up the points captured from each rival; the smallest counts again, as a bonus."
