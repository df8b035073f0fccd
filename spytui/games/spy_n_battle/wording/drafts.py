"""The half-made moves, the things that can be chosen, and the board that a choice would leave."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.grid import NAMED, Square
from spytui.rules.spy_n_battle.view import Phase, Position
from spytui.wording.prompts import Draft


class Step(Enum):
    """Each is a target on the screen, and those that need a square are drafts too."""

    DUMMY = auto()
    SPY = auto()
    ATTACK = auto()
    ACTION = auto()
    PASS = auto()


class Placing(NamedTuple):
    """The draft of a card whose square is chosen."""

    square: Square


def square_of(target: Hashable) -> Square | None:
    """A square's target is its name."""
    return NAMED.get(target) if isinstance(target, str) else None


def foreseen(position: Position, draft: Draft, square: Square | None) -> Board:
    """The board after choosing this legal square, or as the draft has it; before any battle."""
    board, seat = position.board, position.active
    if isinstance(draft, Placing):
        return board.with_card(draft.square, seat, None)
    if square is None:
        return board
    if position.phase is Phase.PLACE:
        dummy = draft is Step.DUMMY
        return board.with_dummy(square) if dummy else board.with_card(square, seat, None)
    if position.phase in (Phase.DROP, Phase.SWITCH) and position.focus is not None:
        return board.swapped(position.focus, square)
    return board
