"""Which rule forbids a move."""

from spytui.rules.contract import Move
from spytui.rules.crisis_spies import spaces
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.view import Phase, Position

_TARGETS = {
    Influence.HEADHUNTER: "Headhunter needs a kind of employee that is in the bag",
    Influence.OVERTIME: "Overtime needs a company of your own",
    Influence.SMUGGLER: "Smuggler brings food, energy or minerals",
    Influence.STRIKE: "Strike needs a rival's seat and an employee of theirs at work, never a Spy",
}


def refusal(position: Position, move: Move) -> str:
    board, seat = position.board, position.viewer
    assert seat
    if board.phase is Phase.PRODUCTION:
        return (
            "each company needs its required staff and its inputs, and they are named in the order "
            "that they run: produce COMPANY[+EXTRAS]..., or produce nothing"
        )
    if board.phase is Phase.SPYING:
        return "a Spy goes on another player's activated company: spy COMPANY, or pass"
    match move.split():
        case ["place", *words]:
            for space in spaces.spaces(board):
                if str(space).split() == words:
                    return spaces.obstacle(board, seat, space) or "that space is taken"
            return "there is no such space this round"
        case ["play", card, *_] if card not in (position.hands[seat - 1] or ()):
            return "that influence card is not in your hand"
        case ["play", card, *_]:
            return _TARGETS.get(Influence(card), f"{card.title()} takes no target")
    return "a manager must be placed now, after any influence cards: place SPACE, or play CARD"
