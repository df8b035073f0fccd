"""The notes, and the ending's account."""

from spytui.match.view import View
from spytui.rules.names import Names
from spytui.rules.seats import Seat, all_seats
from spytui.rules.spy_n_battle.cards import STRENGTHS, VALUES
from spytui.rules.spy_n_battle.grid import NAMES, Squares, each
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
        name = padded(names.title(seat), 13)
        lines.append([seat_mark(seat), f" {name} {counts} ", ("left" * (held is not None), "dim")])
    lines += [[("A rival's row counts its cards that you have not seen.", "dim")], ""]
    if viewer := position.viewer:
        lines.append([("Your cards that rivals have seen", "accent bold")])
        for seat in (seat for seat in seats if seat != viewer):
            seen = squares_named(board.own(viewer) & board.known_to(seat))
            lines.append([seat_mark(seat), f" {seen or 'none'}"])
        lines.append("")
    lines.append([("Strengths captured", "accent bold")])
    lines += [[seat_mark(seat), " took ", *_captures(position, seat)] for seat in seats]
    if any(loss.captor is None for loss in position.losses):
        lines.append(["Out after ties: ", *_captures(position, None)])
    lines += [f"Tied, and at peace while alone: {squares_named(cards)}" for cards in board.truces]
    return lines


def ending(view: View[Position], names: Names) -> list[Line]:
    position = view.position
    lines: list[Line] = []
    for seat, score in enumerate(position.scores, 1):
        taken = position.takings(seat)
        total = f": {sum(taken.values())} captured + {min(taken.values())} again = {score}"
        lines.append([seat_mark(seat), (f" {shortened(names.title(seat), 30)}{total}", "bold")])
        sources = listed(f"{value} from {names(rival)}" for rival, value in taken.items())
        lines.append(f"  Value: {sources}")
        lines.append(["  Strengths taken: ", *_captures(position, seat)])
        lines.append(f"  Still on the board: {_standing(position, position.board.own(seat))}")
        if held := position.hand(seat).cards:
            lines.append(f"  In hand: {', '.join(map(str, held))}")
    if any(loss.captor is None for loss in position.losses):
        lines.append(["Out after ties: ", *_captures(position, None)])
    lines.append([("What came from the rival who gave least counts again.", "dim")])
    return lines


def _columns(*cells: object) -> str:
    return "".join(f"{cell:>3}" for cell in cells)


def _captures(position: Position, captor: Seat | None) -> list[tuple[str, str]]:
    losses = sorted(loss[:2] for loss in position.losses if loss.captor == captor)
    cards = [(f"{seat_mark(owner)[0]}{strength} ", seat_ink(owner)) for owner, strength in losses]
    return cards or [("nothing", "dim")]


def _standing(position: Position, squares: Squares) -> str:
    cards = (f"{position.board.strength(square)} on {NAMES[square]}" for square in each(squares))
    return ", ".join(cards) or "nothing"
