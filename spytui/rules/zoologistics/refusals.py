"""Which rule forbids a move."""

from spytui.rules.contract import Move
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed, spelled
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.pieces import TOKENS_A_TURN, Spot, missing
from spytui.rules.zoologistics.view import Phase, Position

_A_COPY = "a copy names a rival and a trait a spot: copy SEAT COLOUR COAT FEATURE BODY"


def refusal(position: Position, move: Move) -> str:
    seat, words = position.viewer, move.split()
    assert seat
    if position.phase is Phase.COPY:
        return f"{_A_COPY}, or done"
    if not position.dice:
        return _turn(position, seat, words)
    for (rival, spot), needed in pips_to_reach(position.dice, seat, position.seats).items():
        if words == ["look", str(rival), spot]:
            if position.is_shut(seat, rival, spot):
                return _shut(position, rival)
            points = counted(position.keeper(seat).spy_points, "spy point")
            return f"that is {counted(needed, 'pip')} from the dice, and you have {points}"
    return f"the dice are rolled: look SEAT SPOT at a rival's {listed(Spot, 'or')}, or withdraw"


def _shut(position: Position, rival: Seat) -> str:
    if turns := position.keeper(rival).locked_for:
        return f"they are locked up for {counted(turns, 'turn')} of yours, counting this one"
    most = spelled(position.edition.cards_on_view)
    return f"you may see only {most} of their cards, and must work out the rest"


def _turn(position: Position, seat: Seat, words: list[str]) -> str:
    edition, keeper = position.edition, position.keeper(seat)
    match words:
        case ["research", *_]:
            board = listed(position.board)
            return f"research takes {spelled(TOKENS_A_TURN)} of the board's {board}, in that order"
        case ["lock"] if edition.locks:
            if keeper.has_locked:
                return "you may lock up only once in a game"
            return "you may lock up only once a rival has spied on you"
        case ["copy", *named] if edition.breeding:
            if lacking := missing(tuple(filter(None, position.traits(seat))), keeper.tokens):
                tokens = counted(len(lacking), "more token")
                return f"you may breed copies once your own species is created: it needs {tokens}"
            if named and named[0] in map(str, keeper.matched):
                return "you have already matched that species"
            return _A_COPY
    if edition.breeding:
        return "a turn is one of: research LAB LAB, spy, lock, or copy SEAT and a recipe"
    return "a turn is research or spying: research LAB LAB, or spy"
