"""The rule that forbids a move."""

from collections.abc import Mapping

from spytui.rules.contract import Move
from spytui.rules.spy_n_battle import reach
from spytui.rules.spy_n_battle.cards import STRENGTHS
from spytui.rules.spy_n_battle.grid import (
    ACTIONS,
    CENTRE,
    NAMED,
    NAMES,
    Action,
    Square,
    only,
    touching,
)
from spytui.rules.spy_n_battle.view import Phase, Position
from spytui.rules.text import listed, quoted

_FORMS: Mapping[Phase, tuple[str, ...]] = {
    Phase.PLACE: ("place SQUARE STRENGTH", "dummy SQUARE"),
    Phase.OPTION: ("spy", "attack SQUARE", "peek SQUARE", "lift SQUARE", "pass"),
    Phase.PEEK: ("peek SQUARE", "pass"),
    Phase.DROP: ("drop SQUARE",),
    Phase.SWITCH: ("switch SQUARE",),
}
NO_SUPPORT = "to attack, the new card must touch another of yours"
NO_TARGET = "you may attack only a rival card that touches the new card"


def refusal(position: Position, move: Move) -> str:
    if position.phase is Phase.OVER:
        return "the game is already over"
    forms = _FORMS[position.phase]
    verb, *words = move.split() or [""]
    if not any(form.split()[0] == verb and form.count(" ") == len(words) for form in forms):
        return f"{quoted(move)} is no move now; the step due is {listed(forms, 'or')}"
    if not words:
        return (
            "to spy, a rival card must lie in a stretch between the new card and another of yours"
        )
    if words[0] not in NAMED:
        return f"there is no square {quoted(words[0])}; squares run from a1 to j10"
    square = NAMED[words[0]]
    match verb:
        case "place":
            return _place(position, square, words[1])
        case "dummy":
            return no_dummy(position) or _vacancy(position, square)
        case "attack":
            return NO_TARGET if supported(position) else NO_SUPPORT
        case "drop":
            return _drop(position, square)
        case "peek":
            return _wrong_action(position, Action.PEEK) or _peek(position, square)
    return _wrong_action(position, Action.MOVE, Action.SWITCH) or _shift(position, square)


def no_dummy(position: Position) -> str:
    """Why no dummy may be laid anywhere; empty if one may."""
    if position.turn == 1:
        return "a first turn is only to place a card"
    if position.dummy_laid:
        return "you may lay only one dummy a turn"
    return "" if position.hand(position.active).dummies else "you have no dummies left"


def supported(position: Position) -> bool:
    assert position.focus is not None
    return bool(touching(only(position.focus)) & position.board.own(position.active))


def _vacancy(position: Position, square: Square) -> str:
    if position.board.at(square):
        return f"{NAMES[square]} is taken"
    if position.board.pieces and not touching(only(square)) & position.board.pieces:
        return f"{NAMES[square]} touches no card or dummy, and corners do not count"
    return ""


def _place(position: Position, square: Square, strength: str) -> str:
    board, seat = position.board, position.active
    if position.turn == 1 and not CENTRE & only(square):
        return "a first card goes on a centre square: e5, f5, e6 or f6"
    if rule := _vacancy(position, square):
        return rule
    if position.turn > 1 and not reach.places(board, seat) & only(square):
        return f"{NAMES[square]} shares no row or column with a card of yours"
    if strength in map(str, STRENGTHS):
        return f"you have no card of strength {strength} left"
    return f"a strength is {listed(STRENGTHS, 'or')}, not {quoted(strength)}"


def _wrong_action(position: Position, *wanted: Action) -> str:
    focus = position.focus
    if position.phase is not Phase.OPTION or focus is None or ACTIONS[focus] in wanted:
        return ""
    return f"the action of {NAMES[focus]} is {ACTIONS[focus]}, not {listed(wanted, 'or')}"


def _peek(position: Position, square: Square) -> str:
    if position.peeked & only(square):
        return f"you have just peeked at {NAMES[square]}; the cards must be different"
    return f"there is no rival card on {NAMES[square]} to peek at"


def _shift(position: Position, square: Square) -> str:
    name = NAMES[square]
    if not position.board.at(square):
        return f"there is no piece on {name}"
    if not reach.loose(position.board) & only(square):
        return f"{name} is surrounded on all four sides, so no action may shift it"
    if position.phase is Phase.SWITCH:
        return f"{name} is the piece that you lifted; switch it with another"
    return f"lifting {name} would split the other pieces, and no action may make a gap"


def _drop(position: Position, square: Square) -> str:
    if square == position.focus:
        return "the lifted piece must go to another square"
    if position.board.at(square):
        return f"{NAMES[square]} is taken"
    return f"{NAMES[square]} touches none of the other pieces, and no action may make a gap"
