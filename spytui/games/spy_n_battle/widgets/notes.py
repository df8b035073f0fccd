"""The notes, and the ending's account."""

from spytui.match.view import View
from spytui.rules.names import Names
from spytui.rules.seats import Seat, all_seats
from spytui.rules.spy_n_battle.cards import STRENGTHS, VALUES
from spytui.rules.spy_n_battle.grid import Squares
from spytui.rules.spy_n_battle.narration import squares_named
from spytui.rules.spy_n_battle.view import Position
from spytui.rules.text import listed
from spytui.ui.drawing.palette import seat_ink, seat_mark
from spytui.ui.drawing.text import Line, padded, shortened


def notes(view: View[Position], names: Names) -> list[Line]:
    position, board = view.position, view.position.board
    seats = all_seats(position.seats)
    lines: list[Line] = [
        [(f"{'Strength':<16}{_columns(*STRENGTHS)}", "accent bold")],
        [(f"{'Worth':<16}{_columns(*VALUES.values())}", "dim")],
    ]
    for seat in seats:
        held = position.hand(seat).cards
        cards = position.unseen(seat) if held is None else held
        counts = _columns(*(cards.count(strength) or "·" for strength in STRENGTHS))
        name, where = padded(names.title(seat), 13), "unseen" if held is None else "in hand"
        lines.append([seat_mark(seat), f" {name} {counts} ", (where, "dim")])
    lines += [[("Unseen cards are in hand or face down.", "dim")], ""]
    if viewer := position.viewer:
        lines.append([("Your cards that rivals have seen", "accent bold")])
        for seat in (seat for seat in seats if seat != viewer):
            seen = squares_named(board.own(viewer) & board.known_to(seat))
            lines.append([seat_mark(seat), f" has seen {seen or 'none'}"])
        lines.append("")
    lines.append([("Strengths captured", "accent bold")])
    lines += [[seat_mark(seat), " took ", *_captures(position, seat)] for seat in seats]
    if any(loss.captor is None for loss in position.losses):
        lines.append(["Out after ties: ", *_captures(position, None)])
    lines += [f"Tied, and at peace while alone: {squares_named(cards)}" for cards in board.truces]
    lines += ["", [("Points", "accent bold")]]
    lines += [[seat_mark(seat), f" {_sum(position, seat)}"] for seat in seats]
    lines.append(_scoring(position))
    return lines


def ending(view: View[Position], names: Names) -> list[Line]:
    position = view.position
    lines: list[Line] = []
    for seat in all_seats(position.seats):
        taken = position.takings(seat)
        total = f": {_sum(position, seat)}"
        lines.append([seat_mark(seat), (f" {shortened(names.title(seat), 30)}{total}", "bold")])
        if len(taken) > 1:
            sources = listed(f"{value} from {names(rival)}" for rival, value in taken.items())
            lines.append(f"  Points captured: {sources}")
        lines.append(["  Strengths taken: ", *_captures(position, seat)])
        lines.append(f"  Still on the board: {_standing(position, position.board.own(seat))}")
        if held := position.hand(seat).cards:
            lines.append(f"  In hand: {', '.join(map(str, held))}")
    if any(loss.captor is None for loss in position.losses):
        lines.append(["Out after ties: ", *_captures(position, None)])
    lines.append(_scoring(position))
    return lines


def _sum(position: Position, seat: Seat) -> str:
    taken, score = position.takings(seat).values(), position.scores[seat - 1]
    if len(taken) == 1:
        return f"{sum(taken)} captured × 2 = {score}"
    return f"{' + '.join(map(str, taken))} + {min(taken)} again = {score}"


def _scoring(position: Position) -> Line:
    if position.seats == 2:
        return [("With only one rival, what your captures are worth counts twice.", "dim")]
    return [("Add up the points captured from each rival; the smallest counts again.", "dim")]


def _columns(*cells: object) -> str:
    return "".join(f"{cell:>3}" for cell in cells)


def _captures(position: Position, captor: Seat | None) -> list[tuple[str, str]]:
    losses = sorted(loss[:2] for loss in position.losses if loss.captor == captor)
    cards = [(f"{seat_mark(owner)[0]}{strength} ", seat_ink(owner)) for owner, strength in losses]
    return cards or [("nothing", "dim")]


def _standing(position: Position, squares: Squares) -> str:
    kinds = zip(STRENGTHS, position.board.strengths, strict=True)
    found = (f"{kind} on {squares_named(at & squares)}" for kind, at in kinds if at & squares)
    return "; ".join(found) or "nothing"
