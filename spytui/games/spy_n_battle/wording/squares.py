"""What is on a square, and what its action does."""

from collections.abc import Mapping

from spytui.rules.names import Names
from spytui.rules.seats import all_seats
from spytui.rules.spy_n_battle.cards import PEEKS, VALUES
from spytui.rules.spy_n_battle.grid import ACTIONS, NAMES, Action, Square, only
from spytui.rules.spy_n_battle.view import Position

_EFFECTS: Mapping[Action, str] = {
    Action.MOVE: "put anyone's piece elsewhere",
    Action.PEEK: f"see up to {PEEKS} rival cards",
    Action.SWITCH: "swap any two pieces",
}


def action_of(square: Square) -> str:
    return f"Square {NAMES[square]} lets you {ACTIONS[square]}: {_EFFECTS[ACTIONS[square]]}."


def described(position: Position, names: Names, square: Square, fought_on: bool) -> str:
    board, name = position.board, NAMES[square]
    if not (piece := board.at(square)):
        lost = " A card has just been lost here." if fought_on else ""
        return f"{action_of(square)}{lost}"
    if not piece.owner:
        return f"On {name}: a dummy, which cuts its row and column in two."
    card = f"{piece.strength}, worth {VALUES[piece.strength]}" if piece.strength else "unseen card"
    rivals = [seat for seat in all_seats(position.seats) if seat != piece.owner]
    lookers = [seat for seat in rivals if board.known_to(seat) & only(square)]
    seen = f" Seen by {names(*lookers)}." if lookers else ""
    return f"On {name}: {names.possessive(piece.owner)} {card}.{seen}"
