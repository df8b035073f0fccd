"""Which rule forbids a move."""

from spytui.rules.contract import Move
from spytui.rules.text import counted, listed, spelled
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.pieces import TOKENS_A_TURN, Spot
from spytui.rules.zoologistics.view import Phase, Position


def refusal(position: Position, move: Move) -> str:
    assert position.viewer
    words = move.split()
    if position.phase is Phase.COPY:
        return (
            "a copy names a rival and a trait a spot: copy SEAT COLOUR COAT FEATURE BODY, or done"
        )
    if not position.dice:
        if words[:1] == ["research"]:
            return (
                f"research takes {spelled(TOKENS_A_TURN)} of the "
                f"board's {listed(position.board)}, in that order"
            )
        return "a turn is research or spying: research LAB LAB, or spy"
    pips = pips_to_reach(position.dice, position.viewer, position.seats)
    for (rival, spot), needed in pips.items():
        if words == ["look", str(rival), spot]:
            points = counted(position.keeper(position.viewer).spy_points, "spy point")
            return f"that is {counted(needed, 'pip')} from the dice, and you have {points}"
    return f"the dice are rolled: look SEAT SPOT at a rival's {listed(Spot, 'or')}, or withdraw"
